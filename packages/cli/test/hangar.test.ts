import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { started, workplace } from './terminal';

const tern = (hull) => `Craft: Tern\nScale: Capital\nLength: 100 meters\nHull: ${hull}\n`;
const keysIn = async ({ json }) =>
  (await json('hangar')).filter(({ stock }) => !stock).map(({ key }) => key);
const shipsIn = async ({ json }) => Object.keys((await json('state', 'log')).ships);

test('what is imported is kept, namesakes too, and an export reads back elsewhere', async () => {
  const [here, there] = [workplace(), workplace()];
  await here.pipe(tern('2D'), 'import');
  expect((await here.pipe(tern('3D'), 'import')).err).toContain('both are kept: Tern (tern-2)');
  await here.ok('hangar', 'export', '-o', 'mine.json');
  await there.ok('hangar', 'add', here.path('mine.json'));
  expect(await keysIn(there)).toEqual(['tern-2', 'tern']);

  expect((await there.run('hangar', 'remove', 'ter')).err).toContain('has the key "ter"');
  expect((await there.run('hangar', 'remove', 'tern', 'gnat')).err).toContain('cannot be removed');
  await there.ok('hangar', 'remove', 'tern');
  expect(await there.ok('hangar', 'copy', 'tern')).toContain('hull: 3D');
});

test('a battle file gets numbered copies and a character', async () => {
  const { ok, write, read } = workplace();
  write('battle.yaml', '# Tonight\nrules: d6-capital\nships: []\n');
  write('sheet.txt', fixture('imports/player-sheet.txt'));
  await ok('hangar', 'add', 'sheet.txt');
  const copy = (...words) => ok('hangar', 'copy', ...words, '--into', 'battle.yaml');
  await copy('tinker', '--side', 'Friends');
  await copy('tam');
  await copy('gnat', '--count', 2, '--side', 'Pirates');
  await copy('gnat', '--side', 'Pirates');
  await ok('new', 'battle.yaml', '-o', 'log');
  const { ships } = JSON.parse(read('log')).data;
  expect(ships.map(({ name }) => name)).toEqual(['Tinker', 'Gnat 1', 'Gnat 2', 'Gnat 3']);
  expect(ships[0].officers).toMatchObject([{ name: 'Tam Quell' }]);
});

test('reinforcements join from the command line and the prompt, and survivors are kept', async () => {
  const place = await started();
  const before = await shipsIn(place);
  expect((await place.run('hangar', 'copy', 'gnat', '--into', 'log')).err).toContain('which side');
  await place.ok('hangar', 'copy', 'gnat', '--count', 2, '--side', 'Rebel', '--into', 'log');
  expect((await place.pipe('reinforce gnat for Rebl\n', 'play', 'log')).err).toContain(
    'for new side Rebl',
  );
  const typed =
    'hangar corvette\nreinforce 2 gnat for rebel\nreinforce bomber for new side Pirates\n';
  expect((await place.pipe(typed, 'play', 'log')).out).toContain('Lurcher');
  expect(await shipsIn(place)).toEqual([...before, 'gnat-1', 'gnat-2', 'gnat-3', 'gnat-4', 'maul']);

  await place.ok('order', 'log', { do: 'ruling', ship: 'gnat-3', set: { ion: 1 }, why: 'a mine' });
  expect(await keysIn(place)).toEqual([]);
  await place.ok('order', 'log', 'end-battle');
  expect((await keysIn(place)).toReversed()).toEqual([...before, 'gnat-3']);
  expect(await place.ok('hangar', 'copy', 'gnat-3')).toContain('ion: 1');
  expect(await place.ok('hangar', 'copy', 'gnat-3', '--restore', 'ion')).not.toContain('ion: 1');
});

test('processes that write at once lose nothing', async () => {
  const place = workplace();
  const hulls = ['2D', '3D', '4D'];
  for (const hull of hulls) place.write(hull, tern(hull));
  await Promise.all(hulls.map((hull) => place.finished(place.start('hangar', 'add', hull))));
  const kept = await place.json('hangar', 'tern');
  expect(kept.map(({ definition }) => definition.hull).sort()).toEqual(hulls);
});

test('a damaged hangar is left as it is, and does not stop an import', async () => {
  const { pipe, read, write } = workplace();
  await pipe(tern('2D'), 'import');
  const torn = read('home/hangar.json').slice(0, -9);
  write('home/hangar.json', torn);
  const { status, out, err } = await pipe(tern('3D'), 'import');
  expect([status, read('home/hangar.json')]).toEqual([0, torn]);
  expect(out).toContain('hull: 3D');
  expect(err).toMatch(/Nothing was kept in the hangar: .*hangar.json: this hangar is damaged/);
});
