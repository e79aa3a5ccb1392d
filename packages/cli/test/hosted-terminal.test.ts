import { verifiedRolls } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { SEATS, startHost } from './hosting';
import { started } from './terminal';

const SHOT = 'cruiser fire corvette short';

test('a sealed log is hosted with cut dice, and its terminal asks as the game master’s page does', async () => {
  const place = await started();
  await place.ok('order', 'log', 'initiative');
  const host = await startHost(place, 'log', '--port', 0, ...SEATS);
  const { Ana, Ben } = host.links.seats;
  const kinds = () => [...new Set(verifiedRolls(place.events()))];
  expect(host.said()).toContain('its seal is revealed, and its dice are cut');

  expect(await place.ok('order', 'log', SHOT)).toContain('Waiting for Ben. Does Corvette evade');
  await place.ok('order', 'log', 'undo');
  expect((await place.run('standing', Ben, 'evade=maybe')).err).toContain('evade=yes');
  expect(await place.ok('standing', Ben, 'evade=yes')).toMatch(/evade +yes/);

  // No player's device is there yet, so the autopilot's first roll waits for one.
  expect(await place.ok('auto', 'log', '--side', 'Rebel')).toContain('can cut the dice');
  expect(kinds()).toEqual(['sealed']);
  expect((await place.run('auto', Ana)).err).toContain('only the game master');
  const witness = place.start('witness', Ben);
  await expect
    .poll(() => place.read('log'), { timeout: 60_000 })
    .toContain('"by":"standing answer"');
  await expect.poll(async () => (await host.gm('log')).pending, { timeout: 60_000 }).toBeNull();
  expect(kinds()).toEqual(['sealed', 'cut']);
  witness.kill();
  await host.kill();

  await place.ok('order', 'log', 'end-round');
  const before = place.read('log');
  for (const words of [
    ['order', 'log', 'initiative'],
    ['auto', 'log'],
    ['play', 'log'],
  ])
    expect(await place.run(...words)).toMatchObject({
      status: 2,
      err: expect.stringMatching(/broadside host.*--uncut/),
    });
  expect(place.read('log')).toBe(before);
  await place.ok('order', 'log', 'initiative', '--uncut');
  expect(kinds()).toEqual(['sealed', 'cut', 'uncut']);
});

test('with no device there, the game master’s answer rolls uncut, and says so', async () => {
  const place = await started();
  await startHost(place, 'log', '--port', 0, ...SEATS);
  expect(await place.ok('order', 'log', 'initiative')).toContain('can cut the dice');
  expect((await place.run('answer', 'log', 'engine')).err).toContain('2 rolls were made uncut');
});

test('a log that no device has joined still rolls while its host is stopped', async () => {
  const place = await started();
  await (await startHost(place, 'log', '--port', 0, ...SEATS)).kill();
  await place.ok('order', 'log', 'initiative');
  expect(verifiedRolls(place.events())).toEqual(['uncut', 'uncut']);
});
