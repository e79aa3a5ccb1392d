import { rmSync } from 'node:fs';
import { finish, readLog, runStudy, simulationOf, unwrap } from '@broadside/engine';
import { expect, test } from 'vitest';
import { workplace } from './terminal';

const fighter = (id, side) => ({
  id,
  side,
  size: 'small',
  hp: 20,
  locations: { '2-12': 'hull' },
  weapons: [{ id: 'gun', damage: 10, range: 10 }],
  crew: [{ id: 'pilot', effort: 0 }],
});

function skirmish(ships = [fighter('hawk', 'Red'), fighter('kite', 'Blue')]) {
  const place = workplace();
  place.write('fight.yaml', JSON.stringify({ title: 'A fight', rules: 'd10-dogfight', ships }));
  return place;
}

test('simulate gives on every core what one thread gives, and keeps a run that review can read', async () => {
  const { json, ok, read } = skirmish();
  const shared = await json('simulate', 'fight.yaml', '--runs', 6000, '--keep', 5999, '-o', 'kept');
  const { timeline } = unwrap(readLog(read('kept')));
  expect(shared).toEqual(finish(runStudy(unwrap(simulationOf(timeline, { at: 0, runs: 6000 })))));

  const { winner } = shared.results[5999];
  expect(timeline.fold.battle.winner).toBe(winner);
  const { chances } = await json('review', 'kept', '--runs', 30);
  expect(chances.at(-1)).toMatchObject({ seq: timeline.length - 1, sides: { [winner]: 1 } });
  expect(await ok('review', 'kept', '--runs', 30)).toMatch(
    /At the start[^]*An estimate, which assumes/,
  );
});

test('auto plays one side with the log’s sealed dice, and writes nothing without the secret', async () => {
  const { json, ok, path, read, run } = skirmish();
  await ok('new', 'fight.yaml', '-o', 'log');
  const { events, pending } = await json('auto', 'log', '--side', 'red');
  expect(events[0]).toMatchObject({ by: 'autopilot', data: { order: { ship: 'hawk' } } });
  const orders = events.filter(({ type }) => type === 'order-given');
  expect(orders.map(({ data }) => data.order.do)).toEqual(['dogfight', 'done']);
  expect(pending).toBeNull();

  const before = read('log');
  rmSync(path('home'), { recursive: true });
  expect(await run('auto', 'log', '--rounds', 1, '--side', 'Blue')).toMatchObject({ status: 2 });
  expect(read('log')).toBe(before);
});

test.each([
  [[], 'every ship is on one side, Red'],
  [['--keep', 0], '--keep and -o go together'],
  [['--runs', 100_001], 'from 1 to 100,000'],
])('simulate %j is refused in words', async (options, message) => {
  const { run } = skirmish([fighter('hawk', 'Red'), fighter('kite', 'Red')]);
  expect(await run('simulate', 'fight.yaml', ...options)).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('a battle file is simulated under the newest rules, whatever its orders need', async () => {
  const { ok, read } = workplace();
  await ok('simulate', 'duel.yaml', '--runs', 1, '--rounds', 1, '--keep', 0, '-o', 'kept');
  expect(unwrap(readLog(read('kept'))).timeline.start.rulesVersion).toBe(3);
});
