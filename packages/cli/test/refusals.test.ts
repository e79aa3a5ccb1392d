import { expect, test } from 'vitest';
import { workplace } from './terminal';

test.each([
  [['simulate', 'duel.yaml', '--runs', '1000000000'], 'from 1 to 100,000'],
  [['simulate', 'duel.yaml', '--rounds', '99999999999'], 'from 1 to 200'],
  [['state', 'http://127.0.0.1:1/'], 'ends in #seat='],
])('%j is told: %s', async (args, message) => {
  expect(await workplace().run(...args)).toMatchObject({
    status: 2,
    err: expect.stringContaining(message),
  });
});

test('a link given in the wrong place is not printed with its token', async () => {
  const { err } = await workplace().run(
    'state',
    'log',
    '--at',
    'http://table.example/%23seat=c0ffee',
  );
  expect([err.includes('table.example'), err.includes('c0ffee')]).toEqual([true, false]);
});
