import { expect, test } from 'vitest';
import { formatProblem, unwrap } from '../base/result';
import { formatShips } from '../export';
import { parseBattleFile } from './battle-file';
import { GAMES } from '../rule-sets';
import { boarded, withShipsAdded } from './battle-file-ships';

const NEW = [{ id: 'tern', name: 'Tern #2', length: 100, hull: '2D', crew: { gunnery: '4D' } }];
const adding = (text) => withShipsAdded(text, NEW, formatShips(NEW), ['d6-capital']);
const TUG = '{id: tug, length: 100, hull: 2D}';

test.each([
  ['a list', `ships:\n  - ${TUG} # slow\n\n# The fight\norders: [end-round]\n`],
  [
    'a list that is not indented',
    'ships:\n- id: tug\n  length: 100\n  hull: 2D # thin\norders: []',
  ],
  ['a list at the very end', `ships:\n    - ${TUG}`],
  ['Windows line ends', `# Ours\r\nShips:\r\n  - ${TUG}\r\norders:\r\n  - end-round\r\n`],
  ['a list in brackets', `ships: [${TUG}, ] # one\n`],
  [
    'a ship that ends in a block of text',
    'ships:\n  - id: tug\n    length: 9\n    hull: 2D\n    name: |\n      Tug\nseed: a\n',
  ],
])('ships are added after %s, and every line of the file is kept', (_name, rest) => {
  const before = `rules: d6-capital${rest.includes('\r') ? '\r' : ''}\n${rest}`;
  const after = unwrap(adding(before));
  const { ships } = unwrap(parseBattleFile(after));
  expect([ships.map(({ id }) => id), ships[1].name]).toEqual([['tug', 'tern'], 'Tern #2']);
  const changed = before.split('\n').filter((line) => !after.split('\n').includes(line));
  expect(changed).toEqual(rest.includes('ships: [') ? [rest.trimEnd()] : []);
});

test.each([
  'rules: d6-capital\n',
  'rules: d6-capital # no ships yet',
  'rules: d6-capital\nships:\norders: []\n',
  'rules: d6-capital\nships: # none yet\norders: []\n',
  'rules: d6-capital\nships: [] # none yet\n',
  '{"rules": "d6-capital", "ships": []}',
  '{"rules": "d6-capital"}',
])('the first ship is added to %j', (before) => {
  const after = unwrap(adding(before));
  expect(unwrap(parseBattleFile(after)).ships.map(({ id }) => id)).toEqual(['tern']);
  expect(after).toContain(/#.*/.exec(before)?.[0] ?? '');
  if (before.startsWith('{')) expect(JSON.parse(after).ships).toEqual(NEW);
});

test.each([
  ['rules: d6-capital\nships:\n  - {id: Tern}\n', 'line 3: the id "tern" is already used'],
  ['rules: d6-capital\norders:\n  - {do: join, ship: {id: tern}}', 'line 3: the id "tern"'],
  ['rules: d10-dogfight\n', 'ships for d6-capital'],
  [`rules: d6-capital\nships: ${TUG}\n`, 'make it a list'],
  ['Hull: 4D', 'not a battle file'],
])('%j is refused', (before, message) => {
  expect(formatProblem(adding(before).problems[0])).toContain(message);
});

test('two characters whose names give one id can share a ship, but nobody boards twice', () => {
  const [ivan, olga] = ['Иван', 'Ольга'].map((name) => ({ id: 'character', name }));
  const board = (who, ...officers) => boarded(GAMES[0], who, { ...NEW[0], officers }).character;
  expect(board(olga, ivan).id).toBe('character-2');
  expect(() => board(olga, ivan, board(olga, ivan))).toThrow('is aboard this ship already');
});
