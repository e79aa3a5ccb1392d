import { formatLog, readBattleFile, shipForm, survivorsOf, unwrap } from '@broadside/engine';
import { given, playFixture } from '@broadside/engine/testing';
import { beforeAll, expect, test } from 'vitest';
import { loadPageGames } from '../model/games';
import { setupOf } from './fleet';
import { fleetIn } from './importing';

const { timeline } = given({
  rules: 'd6-capital',
  ships: ['anvil', 'hammer'].map((id) => ({
    id,
    length: 300,
    hull: '4D',
    shields: '2D',
    crewSize: 1000,
  })),
}).when({ do: 'ruling', ship: 'anvil', set: { hull: 1, ion: 2, shields: 0 }, why: 'a mine' });

beforeAll(() => loadPageGames([]));

const survivors = () => fleetIn(formatLog(timeline.events));

test('Restore gives the ships that --restore gives, so lost crew stay lost', () => {
  const ships = survivorsOf(timeline, undefined, ['hull']);
  const restored = setupOf({ ...survivors(), restore: ['hull'] }).ships;
  expect(restored[0].crewSize).toBeLessThan(1000);
  expect(restored).toEqual(unwrap(readBattleFile({ rules: 'd6-capital', ships })).ships);
});

test('Restore keeps what was edited by hand', () => {
  const fleet = survivors();
  const [anvil, hammer] = fleet.ships;
  const values = { ...anvil.values, start: 'hull: 1, ion: 1', move: '7' };
  const edited = { ...fleet, ships: [{ ...anvil, values }, hammer] };
  const [{ start, move }] = setupOf({ ...edited, restore: ['hull'] }).ships;
  expect([start, move]).toEqual([{ ion: 1 }, 7]);
});

test('a damaged log gives no survivors', () => {
  const lines = formatLog(timeline.events).split('\n');
  expect(() => fleetIn(lines.with(1, '{"seq":').join('\n'))).toThrow(/line 2/);
});

test.each([
  ['blockade-run', 'position'],
  ['blockade-run', 'officers.0.skills'],
  ['dogfight', 'position'],
])('in %s, the example that a ship’s form gives for %s can be typed in', (name, key) => {
  const { rules } = playFixture(name);
  const officers = key === 'position' ? undefined : [{ name: 'Vex' }];
  const field = shipForm(rules, { name: 'Gull', officers }).fields.find((one) => one.key === key);
  const [, example] = /^such as (.+)/.exec(field.hint);
  expect(shipForm(rules, field.with(example))).toMatchObject({ ready: true, problems: [] });
});
