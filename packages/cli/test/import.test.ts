import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { workplace } from './terminal';

test('an example is written with -o, and import --into adds ships to it once', async () => {
  const { ok, run, read, write } = workplace();
  await ok('examples', 'ambush', '-o', 'battle.yaml');
  expect(read('battle.yaml')).toBe(fixture('battles/ambush.yaml'));
  expect((await run('examples', 'convoy', '-o', 'battle.yaml')).err).toContain('--force');

  write('pasted.txt', 'Craft: Tern\nScale: Capital\nLength: 100 meters\nHull: 2D\n');
  expect(await ok('import', 'pasted.txt', '--into', 'battle.yaml')).toContain('Added 1 ship');
  const added = read('battle.yaml');
  await ok('new', 'battle.yaml', '-o', 'log');
  expect(read('log')).toContain('"name":"Tern"');

  const again = await run('import', 'pasted.txt', '--into', 'battle.yaml');
  expect(again).toMatchObject({
    status: 2,
    err: expect.stringContaining('"tern" is already used'),
  });
  expect(read('battle.yaml')).toBe(added);

  await ok('import', 'pasted.txt', '--json', '-o', 'ships.json');
  expect(JSON.parse(read('ships.json'))).toMatchObject([{ id: 'tern', hull: '2D' }]);
});

test('odds says that a pool which names six sides has no wild die', async () => {
  const { run } = workplace();
  const named = await run('odds', '9+2d6', '--at-least', 21, '--json');
  expect(JSON.parse(named.out).probability).toBeCloseTo(1 / 36, 12);
  expect(named.err).toContain('no wild die. For a D6 pool with one, write 2D+9');
  expect((await run('odds', '2D+9', '--at-least', 21)).err).toBe('');
});

const HERON = 'id: heron\n    scale: starfighter\n    length: 27 # metres\n    hull: 4D';
const TUG = '{id: tug, length: 100, hull: 2D}';

function withCrew(ships, top = '') {
  const place = workplace();
  place.write('crew.txt', fixture('imports/crew.txt'));
  place.write('battle.yaml', `# Tonight\nrules: d6-capital\n${top}ships:\n${ships}\n# The end\n`);
  const aboard = (...more) => place.run('import', 'crew.txt', '--into', 'battle.yaml', ...more);
  return { ...place, aboard };
}

test.each([
  [`  - ${HERON}\n  - ${TUG}`, 'heron', '6D'],
  [`  - ${HERON}\n    officers:\n      - id: ana # the owner\n  - ${TUG}`, 'Heron', '6D'],
  [`  - ${HERON}\n  - ${TUG} # slow`, 'tug', '4D+1'],
])('characters go aboard in %j, and every comment stays', async (ships, id, piloting) => {
  const { aboard, read, ok } = withCrew(ships);
  const comments = read('battle.yaml').match(/#.*/g);
  expect((await aboard('--ship', id)).out).toContain('Put 2 characters aboard');
  expect(read('battle.yaml').match(/#.*/g)).toEqual(comments);
  await ok('new', 'battle.yaml', '-o', 'log');
  expect(read('log')).toContain(`"piloting":"${piloting}"`);
  expect((await aboard('--ship', id)).err).toContain('"vexa-orrin" is aboard this ship already');
});

test.each([
  [
    `  - ${HERON}\n  - ${TUG}`,
    [],
    'say with --ship which ship they go aboard; its ships are heron and tug',
  ],
  [`  - ${TUG}`, ['--ship', 'tog'], 'it has no ship "tog"'],
  [`  - &tug ${TUG}\n  - {<<: *tug, id: twin}`, ['--ship', 'tug'], 'a ship that no other copies'],
  [`  - ${TUG}`, [], 'nothing was added', 'rulesVersion: 1\n'],
])(
  'characters are refused by %j with %j, and the file stays',
  async (ships, flags, message, top) => {
    const { aboard, read } = withCrew(ships, top);
    const before = read('battle.yaml');
    expect(await aboard(...flags)).toMatchObject({
      status: 2,
      err: expect.stringContaining(message),
    });
    expect(read('battle.yaml')).toBe(before);
  },
);
