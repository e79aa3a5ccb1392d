import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startHost } from './hosting';
import { workplace } from './terminal';

const AMBUSH = readFileSync(
  new URL('../../../fixtures/tables/freighter.yaml', import.meta.url),
  'utf8',
).replace('    id: jackal\n', '    id: jackal\n    reserve: true\n');

function ambush() {
  const place = workplace();
  place.write('ambush.yaml', AMBUSH);
  return place;
}

test.each(['new', 'run'])('%s keeps a reserve out of the log until it joins', async (command) => {
  const place = ambush();
  const { err } = await place.run(command, 'ambush.yaml', '-o', 'log');
  expect(err).toContain('1 ship is in reserve');
  expect(place.read('log')).not.toMatch(/jackal/i);
  for (const source of ['ambush.yaml', 'log'])
    expect((await place.run('simulate', source, '--runs', 1)).err).toContain(
      'leaves out the reserves, Jackal',
    );
  expect((await place.run('order', 'log', 'join wolf')).err).toContain('only jackal');
  expect(await place.ok('order', 'log', 'join jackal')).toContain('Jackal joins the battle');
});

test('a host seats each named player, and tells only the game master of a reserve', async () => {
  const place = ambush();
  const host = await startHost(place, 'ambush.yaml', '-o', 'log', '--port', 0);
  expect(Object.keys(host.links.seats)).toEqual(['Ana', 'Ben', 'Cleo']);
  const replies = await Promise.all([host.Cleo('log'), host.watcher('log')]);
  expect(replies[0].seat.characters).toEqual([{ ship: 'magpie', person: 'pell' }]);
  expect(JSON.stringify(replies) + host.said()).not.toMatch(/jackal/i);

  const { seat } = await host.gm('order', { after: 0, order: { do: 'join', ship: 'jackal' } });
  expect([seat.ships, seat.reserves]).toEqual([['magpie', 'hound', 'jackal'], []]);

  // A seat that the game master has removed does not come back with the host.
  await host.gm('remove-seat', { name: 'Ben' });
  await host.kill();
  const again = await startHost(place, 'log', '--port', 0);
  expect(Object.keys(again.links.seats)).toEqual(['Ana', 'Cleo']);
});
