import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { DUEL, duel, shot } from '../../test';
import { dogfight, longRange, skirmish } from '../../test/vessels';
import { audit, formFor, menuFor } from '..';
import { checkAllowed } from '../hosting';
import { GAMES } from '../rule-sets';
import { versionsUpTo } from '../rules/rule-set';
import { fieldsIn, player, rightOf, statementsIn } from '../schema/rights';
import { LOG_ORDERS } from './log-orders';

const seatOf = (...ships) => ({ role: 'player', name: 'Ana', ships });
const refusal = ({ timeline }, ship, order) => {
  const result = checkAllowed(timeline, seatOf(ship), order);
  return result.ok ? undefined : `${result.problems[0].code}: ${result.problems[0].message}`;
};
const offered = ({ timeline }, order) =>
  formFor(timeline, order, seatOf(order.ship)).fields.map(({ key }) => key);
const rulingsIn = ({ timeline }) => audit({ timeline }).unvouched.rulings;

/** The fields that do not say who may state them, among those that a player could reach. */
const silentIn = (schema, at) =>
  Object.entries(fieldsIn(schema)).flatMap(([key, field]) => {
    const right = rightOf(field);
    if (!right) return key === 'do' ? [] : `${at}.${key}`;
    return right.is === 'player' ? silentIn(field, `${at}.${key}`) : [];
  });

test.each(GAMES.flatMap(versionsUpTo))(
  'in $id $version each order says who may give it, and each field who may state it',
  ({ orders }) => {
    const silent = [...orders.values()].flatMap(({ do: name, givenBy, schema }) =>
      givenBy === 'gm' ? [] : givenBy === 'player' ? silentIn(schema, name) : name,
    );
    expect(silent).toEqual([]);
  },
);

test('so does each field of a player’s order about the log', () => {
  const theirs = Object.entries(LOG_ORDERS).filter(([, schema]) => rightOf(schema));
  expect(theirs.map(([name]) => name)).toEqual(['undo', 'dispute', 'phrase']);
  expect(theirs.flatMap(([name, schema]) => silentIn(schema, name))).toEqual([]);
});

test('a field that does not say is the game master’s, however deep it lies', () => {
  const schema = z.object({ guns: player(z.array(z.object({ bonus: z.number() }))) });
  expect(silentIn(schema, 'fire')).toEqual(['fire.guns.bonus']);
  expect(statementsIn(schema, { guns: [{ bonus: 9 }] }).at(-1)).toMatchObject({
    path: ['guns', 0, 'bonus'],
    right: { is: 'gm' },
  });
});

describe('on a D6 map', () => {
  const [cruiser, corvette] = DUEL.ships;
  const guns = { ...cruiser.weapons[0], range: '3-15/35/75' };
  /** The corvette lies dead ahead, and faces the cruiser. */
  const apart = (y) =>
    duel({
      ships: [
        { ...cruiser, weapons: [guns], position: { x: 0, y: 0 } },
        { ...corvette, position: { x: 0, y }, heading: 180 },
        { ...cruiser, id: 'escort', name: 'Escort', weapons: [guns], position: { x: 0, y: 1 } },
      ],
    });
  const { range: _range, ...plain } = shot();

  test.each([{ range: 'point-blank' }, { arc: 'rear' }, { from: 'left' }, { range: 'short' }])(
    'a player cannot state %j',
    (stated) =>
      expect(refusal(apart(10), 'cruiser', { ...plain, ...stated })).toMatch(/^forbidden: the map/),
  );

  test('nor the firing arc of a ship that joins in', () => {
    const joint = (more) => ({ ...plain, with: [{ ship: 'escort', weapon: 'guns', ...more }] });
    const allowed = (order) =>
      checkAllowed(apart(10).timeline, seatOf('cruiser', 'escort'), order).ok;
    expect([joint(), joint({ from: 'left' })].map(allowed)).toEqual([true, false]);
  });

  test('a player states the range of a weapon that has no range bands', () => {
    expect(
      refusal(apart(10), 'corvette', shot({ ship: 'corvette', target: 'cruiser' })),
    ).toBeUndefined();
  });

  test('a player’s form offers only what a host would take', () => {
    expect(offered(apart(10), plain)).toEqual(['ship', 'weapon', 'target', 'guns', 'why']);
    expect(offered(duel(), plain)).toEqual([
      ...['ship', 'weapon', 'target', 'range', 'from', 'arc', 'guns', 'why'],
    ]);
    const { ready, problems } = formFor(apart(10).timeline, shot(), seatOf('cruiser'));
    expect([ready, problems[0].code]).toEqual([false, 'forbidden']);
  });

  test('the game master overrules it by a ruling, which the story and the audit show', () => {
    const table = apart(200).when({ ...plain, range: 'point-blank', arc: 'rear', from: 'front' });
    expect(table.story).toContain(
      'A ruling overrules the map: arc rear, not front; range point-blank, not out of reach.',
    );
    expect(rulingsIn(table)).toBe(1);
  });

  test('to agree with it is no ruling', () => {
    const table = apart(10).when(shot({ arc: 'front' }));
    expect([table.story.includes('ruling'), rulingsIn(table)]).toEqual([false, 0]);
  });
});

describe('on a d10 map', () => {
  const apart = (x) => skirmish({ position: { x: 0, y: 0 } }, { position: { x, y: 0 } });
  const { distance: _distance, ...fromAfar } = longRange();

  test('a player cannot state the distance, nor dogfight from more than 5 km', () => {
    expect(refusal(apart(500), 'a', longRange({ distance: 0 }))).toMatch(/^forbidden: the map/);
    expect(refusal(apart(500), 'a', dogfight())).toMatch(/^forbidden: .* from 500 km/);
    expect(refusal(apart(5), 'a', dogfight())).toBeUndefined();
    expect(refusal(apart(50), 'a', fromAfar)).toBeUndefined();
  });

  test('a player is offered neither, nor the target’s defence or effort', () => {
    expect(offered(apart(50), fromAfar)).toEqual([
      ...['ship', 'weapon', 'target', 'crew', 'module', 'effort.attack', 'why'],
    ]);
    const menu = menuFor(apart(50).timeline, 'a', seatOf('a'));
    expect(menu.map((item) => item.do)).not.toContain('dogfight');
    expect(menu.find((item) => item.suggested).do).toBe('long-range');
    expect(menu.map((item) => item.do)).not.toContain('ruling');
  });

  test.each([
    [dogfight(), 'a dogfight from 500 km, which is more than 5 km'],
    [longRange({ distance: 0 }), 'distance 0, not 500'],
  ])('the game master’s %j is a ruling', (order, told) => {
    const table = apart(500).when(order);
    expect(table.story).toContain(`A ruling overrules the map: ${told}.`);
    expect(rulingsIn(table)).toBe(1);
  });
});
