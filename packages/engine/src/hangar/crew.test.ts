import { expect, test } from 'vitest';
import { GAMES } from '../rule-sets';
import {
  characterForm,
  seatingOf,
  withCharacter,
  withFirst,
  withoutCharacter,
  withSeated,
} from '.';

const [D6, D10] = GAMES;
const FREIGHTER = {
  id: 'gull',
  scale: 'starfighter',
  hull: '4D',
  weapons: [{ id: 'quad', name: 'Quad', arcs: { turret: 1 }, damage: '5D', gunner: true }],
  officers: [
    { id: 'pell', skills: { gunnery: '6D' } },
    { id: 'ilsa', skills: { piloting: '5D' } },
    { id: 'mott' },
  ],
};
const seats = (ship) => seatingOf(D6, ship).people.map(({ station }) => station);

test('characters are shown where the rules would seat them, and a mover swaps places', () => {
  expect(seatingOf(D6, FREIGHTER).stations.map(({ name }) => name)).toEqual([
    'Pilot',
    'Quad gunner',
    'Engineer',
  ]);
  expect(seats(FREIGHTER)).toEqual(['quad', 'pilot', null]);
  expect(seats(withSeated(D6, FREIGHTER, 'pell', 'pilot'))).toEqual(['pilot', 'quad', null]);
  expect(seats(withSeated(D6, FREIGHTER, 'mott', 'pilot'))).toEqual(['quad', null, 'pilot']);
  expect(seats(withSeated(D6, FREIGHTER, 'pell', null))).toEqual([null, 'pilot', null]);
});

test('a gunner whose weapon is taken off has no station', () => {
  const seated = withSeated(D6, FREIGHTER, 'mott', 'engineer');
  expect(seats({ ...seated, weapons: [] })).toEqual([null, 'pilot', 'engineer']);
});

test('a character who leaves takes their wounds along, and nobody is aboard twice', () => {
  const start = { officers: { pell: { health: 'wounded' }, ilsa: { health: 'wounded' } } };
  const { people } = seatingOf(D6, withoutCharacter(D6, { ...FREIGHTER, start }, 0));
  expect(people.map(({ id, hurt }) => [id, hurt])).toEqual([
    ['ilsa', 'wounded'],
    ['mott', undefined],
  ]);
  expect(() => withCharacter(D6, FREIGHTER, { id: 'mott' })).toThrow(
    'mott is aboard this ship already',
  );
});

test('in d10 the first player aboard becomes the pilot, and anyone can be made it', () => {
  const joining = [{ id: 'droid' }, { id: 'ace', player: 'Ana' }, { id: 'bo', player: 'Ben' }];
  const vessel = joining.reduce((ship, who) => withCharacter(D10, ship, who), {
    crew: [{ id: 'hand' }],
  });
  const ids = ({ crew }) => crew.map(({ id }) => id);
  expect(ids(vessel)).toEqual(['ace', 'hand', 'droid', 'bo']);
  expect(ids(withFirst(D10, vessel, 3))).toEqual(['bo', 'ace', 'hand', 'droid']);
});

test('a character’s form has a box for each skill, in either game', () => {
  const fill = (rules, label, text) => {
    const { fields } = characterForm(rules, FREIGHTER, { name: 'Tam Quell' });
    return characterForm(rules, FREIGHTER, fields.find((one) => one.label === label).with(text));
  };
  expect(fill(D6, 'Gunnery', '5D+1')).toMatchObject({
    ready: true,
    value: { id: 'tam-quell', skills: { gunnery: '5D+1' } },
  });
  expect(fill(D6, 'Strength', 'lots').problems[0].message).toMatch(/^Strength: /);
  expect(fill(D10, 'Heavy weapons', '3')).toMatchObject({
    ready: true,
    value: { heavyWeapons: '3' },
  });
});
