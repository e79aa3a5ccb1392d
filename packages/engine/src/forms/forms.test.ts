import { describe, expect, test } from 'vitest';
import { BATTLES, fixture, given, playFixture } from '../../test';
import { formValuesOf, formFor, menuFor, optionsForm, placeOf, pointToward, shipForm } from '.';
import { parseYaml, readBattleFile, GAMES, unwrap } from '..';
import { Draft } from '../log/draft';
import { orderNames } from './menu';
import { pastOrders } from './order-layout';

/** A fixture's ships, before any order. */
const table = (name: string, changes = {}) =>
  given({ ...(unwrap(parseYaml(fixture(`battles/${name}.yaml`))).value as object), ...changes });

const field = (form, key) => form.fields.find((one) => one.key === key);
const reasons = (form, key) =>
  Object.fromEntries(
    field(form, key)
      .choices()
      .map(({ value, whyNot }) => [value, whyNot ?? 'legal']),
  );

/** Fills fields one after another, as a front end does. */
function filled(formOf, start, values) {
  let soFar = start;
  for (const [key, value] of Object.entries(values)) soFar = field(formOf(soFar), key).with(value);
  return formOf(soFar);
}
const order = ({ timeline }, start, values = {}) =>
  filled((soFar) => formFor(timeline, soFar), start, values);

const SHOT = { do: 'fire', ship: 'isd', weapon: 'turbolasers', target: 'nebulon', result: 'miss' };

describe('an order’s form', () => {
  test('suggests the only weapon and the only enemy, and leaves the first range to be said', () => {
    const form = order(table('ambush'), { do: 'fire', ship: 'corvette' });
    expect(form.value).toEqual({
      do: 'fire',
      ship: 'corvette',
      weapon: 'turbolasers',
      target: 'isd',
      from: 'front',
      arc: 'front',
    });
    expect(form.missing.map(({ key }) => key)).toEqual(['range']);
    expect(form.ready).toBe(false);
  });

  test('never suggests an ally, even as the only ship in range', () => {
    const weapons = [{ id: 'gun', arcs: { turret: 1 }, damage: '4D', range: '1-3/12/25' }];
    const at = (id, side, y) => ({
      id,
      side,
      length: 99,
      hull: '3D',
      weapons,
      position: { x: 0, y },
    });
    const ships = [at('lead', 'Red', 0), at('wing', 'Red', 5), at('foe', 'Blue', 26)];
    const form = order(given({ rules: 'd6-capital', ships }), { do: 'fire', ship: 'lead' });
    expect(reasons(form, 'target').wing).toBe('legal');
    expect(form.missing.map(({ key }) => key)).toEqual(['target']);
  });

  test.each([
    ['ambush', { do: 'fire', ship: 'corvette', target: 'isd' }, /shield \d/],
    ['dogfight', { do: 'dogfight', ship: 'hawk', target: 'kite' }, /\d hp/],
  ])('%s: only the game master is given hints from the target’s sheet', (name, shot, figure) => {
    const hints = (role) =>
      formFor(table(name).timeline, shot, { role, ships: [shot.ship] })
        .fields.flatMap((one) => [...one.options, ...one.choices()].map(({ hint }) => hint))
        .join();
    expect(hints('gm')).toMatch(figure);
    expect(hints('player')).not.toMatch(figure);
  });

  test('a reply is at the last range, from the arc that was struck, on the arc that fired', () => {
    const battle = table('ambush').when({
      ...SHOT,
      result: undefined,
      range: 'long',
      from: 'left',
      arc: 'right',
      rolls: { attack: 14 },
    });
    const form = order(battle, { do: 'fire', ship: 'nebulon' });
    expect(form.value).toMatchObject({ target: 'isd', range: 'long', from: 'right', arc: 'left' });
    expect(field(form, 'range').suggested).toBe(true);
    expect(form.ready).toBe(true);
  });

  test('a ship’s shots of the last round are suggested again, in the same order', () => {
    const shots = [
      { ...SHOT, weapon: 'ion-cannons', target: 'liberty', from: 'rear', arc: 'left' },
      { ...SHOT, from: 'left', arc: 'front' },
      { ...SHOT, target: 'corvette', from: 'right', arc: 'rear' },
    ];
    const battle = table('ambush').when(...shots, 'end-round');
    for (const shot of shots) {
      expect(order(battle, { do: 'fire', ship: 'isd', result: 'miss' }).value).toEqual(shot);
      battle.when(shot);
    }
  });

  test('each option is legal, or has the reason that the rules would give', () => {
    const battle = table('ambush').when(SHOT, { do: 'withdraw', ship: 'corvette' });
    const form = order(battle, {
      do: 'fire',
      ship: 'isd',
      weapon: 'turbolasers',
      target: 'liberty',
    });
    expect(reasons(form, 'target')).toEqual({
      liberty: 'legal',
      nebulon: 'legal',
      corvette: 'Corvette Swift is withdrawn',
    });
    expect(reasons(form, 'from')).toEqual({
      front: battle.refusal(SHOT),
      left: 'legal',
      right: 'legal',
      rear: battle.refusal({ ...SHOT, from: 'rear' }),
    });
  });

  test('a weapon is illegal only once no arc has guns left, and `force` makes it legal again', () => {
    const battle = table('ambush').when(SHOT, { ...SHOT, from: 'left' });
    const start = { do: 'fire', ship: 'isd' };
    expect(reasons(order(battle, start), 'weapon').turbolasers).toBe('legal');
    battle.when({ ...SHOT, from: 'right' });
    expect(reasons(order(battle, start), 'weapon').turbolasers).toMatch(/fired this round/);
    const forced = order(battle, start, { force: true });
    expect(reasons(forced, 'weapon').turbolasers).toBe('legal');
    expect(forced.missing.map(({ key }) => key)).toContain('why');
  });

  test('ships join a shot one by one, and leave it without taking the others', () => {
    const battle = table('ambush');
    const start = { do: 'fire', ship: 'liberty', weapon: 'turbolasers', range: 'short' };
    const both = { 'with.0.ship': 'nebulon', 'with.1.ship': 'corvette' };
    const form = order(battle, start, both);
    expect(battle.refusal(form.value)).toBe('accepted');
    expect(reasons(form, 'with.1.ship').nebulon).toBe('Frigate Redemption is named twice');

    expect(formFor(battle.timeline, field(form, 'with.0.ship').with(undefined)).value.with).toEqual(
      [{ ship: 'corvette', weapon: 'turbolasers', from: 'front' }],
    );
  });

  test('a bad entry is kept, and named as the problem', () => {
    const form = order(table('ambush'), { ...SHOT, guns: '21' });
    expect(field(form, 'guns').value).toBe('21');
    expect(form.problems[0].message).toMatch(/only 20 guns/);
    expect(reasons(form, 'weapon').turbolasers).toBe('legal');
  });

  test('a place on the stage becomes the thrust that gets there, or as near as the engines allow', () => {
    const ship = {
      id: 'a',
      length: 100,
      hull: '3D',
      move: 5,
      position: { x: 10, y: 0 },
      velocity: { x: 0, y: 2 },
    };
    const battle = given({ rules: 'd6-capital', ships: [ship] });
    const thrust = field(order(battle, { do: 'move', ship: 'a' }), 'thrust');
    expect(pointToward(thrust, { x: 12.2, y: 0.9 })).toEqual({ x: 2, y: -1 });
    expect(pointToward(thrust, { x: 40, y: 42 })).toEqual({ x: 3, y: 4 });
    const form = order(battle, thrust.with({ x: 3, y: 4 }));
    expect(placeOf(field(form, 'thrust'))).toEqual({ x: 13, y: 6 });
    expect(battle.when(form.value).ship('a').position).toEqual({ x: 13, y: 6 });
  });

  test('d10: the last distance is suggested, and a missile can be ruled away', () => {
    const battle = table('dogfight').when({
      do: 'long-range',
      ship: 'kite',
      target: 'hawk',
      weapon: 'railgun',
      distance: 90,
      result: 'miss',
    });
    const reply = order(battle, { do: 'long-range', ship: 'hawk' }, { weapon: 'launcher' });
    expect(reply.value).toMatchObject({ target: 'kite', distance: '90' });
    battle.when({ ...reply.value, result: 'hit' }, { do: 'launch', ship: 'hawk', result: 'miss' });
    const ruling = order(battle, { do: 'ruling', ship: 'hawk' }, { missile: 'm1', why: 'a dud' });
    expect(ruling.value).toEqual({ do: 'ruling', missile: 'm1', why: 'a dud' });
    expect(battle.when(ruling.value).state.missiles).toEqual([]);
  });

  const GUNS = { 'd6-capital': { damage: '4D' }, 'd10-dogfight': { damage: 8, range: 100 } };

  test.each(GAMES)('$id: every key of every order has a field', (rules) => {
    const officers = [{ id: 'vex', skills: { gunnery: '5D' }, characterPoints: 1 }];
    const extra = rules.id === 'd6-capital' ? { officers } : { crew: [{ id: 'a' }, { id: 'b' }] };
    const ships = ['a', 'b', 'c'].map((id) => ({
      ...shipForm(rules, {
        name: id,
        side: 'Blue',
        weapons: [{ name: 'gun', ...GUNS[rules.id] }],
      }).value,
      ...extra,
    }));
    const craft = { scale: 'starfighter', hull: '2D', copilot: true, officers };
    if (rules.id === 'd6-capital')
      ships.push({ id: 'craft', ...craft }, { id: 'placed', ...craft, position: { x: 0, y: 0 } });
    const { timeline } = given({ rules: rules.id, ships });
    const lacking = [...rules.orders.values()].flatMap((kind) => {
      const keys = ships
        .flatMap(({ id: ship, scale }) => {
          const what = scale === 'starfighter' ? 'weapon' : 'shields';
          return formFor(timeline, { do: kind.do, ship, target: 'b', what }).fields;
        })
        .map(({ path }) => path[0]);
      // A host fills in `waitFor`.
      return Object.keys(kind.schema.shape)
        .filter((key) => !['do', 'adjust', 'force', 'waitFor', ...keys].includes(key))
        .map((key) => `${kind.do} ${key}`);
    });
    // Points are refused on initiative, only a pilot moves, and no missile is in flight to rule on.
    expect(lacking).toEqual(
      rules.id === 'd6-capital' ? ['initiative characterPoints'] : ['move crew', 'ruling missile'],
    );
  });

  test.each(BATTLES)(
    '%s: each order, handed to its form, loses no field, and was on the menu',
    (name) => {
      const timeline = playFixture(name);
      for (const { seq, order } of pastOrders(timeline)) {
        const form = formFor(timeline, { do: 'amend', seq });
        const fields = form.fields.filter(({ key }) => key.startsWith('set.'));
        expect(fields.filter(({ required, value }) => required && value === undefined)).toEqual([]);
        const kept = fields.filter(({ value }) => value !== undefined).map(({ path }) => path[1]);
        expect(['do', ...kept]).toEqual(expect.arrayContaining(Object.keys(order)));
        const menu = [
          ...menuFor(new Draft(timeline, { length: seq }), order.ship as string),
          ...menuFor(new Draft(timeline, { length: seq })),
        ];
        if (!order.force && !order.result)
          expect(menu.find((item) => item.do === order.do)?.whyNot).toBeUndefined();
      }
    },
  );
});

describe('the menu', () => {
  test.each(['ambush', 'dogfight'])('%s: every order is a ship’s or no one’s', (name) => {
    // Version 1 has no order that only some of its ships are offered.
    const { timeline } = table(name, { rulesVersion: 1 });
    const items = [...menuFor(timeline, timeline.fold.battle.ships[0].id), ...menuFor(timeline)];
    expect(items.map((item) => item.do).toSorted()).toEqual(orderNames(timeline).toSorted());
  });

  test('says why an order cannot be given, and suggests the likeliest', () => {
    const { timeline } = table('ambush');
    const items = [...menuFor(timeline, 'liberty'), ...menuFor(timeline)];
    expect(
      Object.fromEntries(
        items.filter(({ whyNot }) => whyNot).map((item) => [item.do, item.whyNot]),
      ),
    ).toEqual({
      reverse: expect.stringContaining('there is no amendment to reverse'),
      move: 'Cruiser Liberty has no position to move from',
      repair: 'Cruiser Liberty has nothing to mend on its hull',
      command: 'every department is commanded, unless the option "departments" is on',
      undo: 'there is no order to undo',
      amend: 'there is no order to amend',
      resolve: 'there is no open dispute to choose',
      phrase: 'a phrase can be added only while the dice are sealed',
    });
    expect(items.filter(({ suggested }) => suggested).map((item) => item.do)).toEqual(['fire']);
  });
});

describe('an amendment’s form', () => {
  const shot = {
    ...SHOT,
    result: undefined,
    range: 'short',
    guns: 12,
    rolls: { attack: 14, damage: 30, resistance: 20 },
  };

  test('sets only what differs, and judges options as the battle then stood', () => {
    const battle = table('ambush').when(shot, { do: 'withdraw', ship: 'corvette' });
    const form = order(
      battle,
      { do: 'amend' },
      { seq: 1, 'set.range': 'long', 'set.guns': undefined, why: 'it was further' },
    );
    expect(form.value).toEqual({
      do: 'amend',
      seq: 1,
      set: { range: 'long', guns: null },
      why: 'it was further',
    });
    expect(reasons(form, 'set.target').corvette).toBe('legal');
    // 30 against 20 took 2 of the 6 points; an attack of 14 misses at long range.
    expect(battle.ship('nebulon').shields.front).toBe(4);
    expect(battle.when(form.value).ship('nebulon').shields.front).toBe(6);
  });

  test('retypes dice, drops an order, and is not ready while nothing is changed', () => {
    const battle = table('ambush').when(shot);
    const start = { do: 'amend', seq: 1, why: 'misread' };
    expect(order(battle, start).problems).toEqual([{ message: 'nothing is changed yet' }]);
    expect(order(battle, start, { drop: true }).value).toEqual({ ...start, drop: true });
    battle.when(order(battle, start, { 'set.rolls.damage': '40' }).value);
    expect(battle.ship('nebulon').shields.front).toBe(2);
  });
});

describe('setting up', () => {
  const [d6, d10] = GAMES;

  test('options show their defaults, and hold only what is changed', () => {
    const form = filled(
      (soFar) => optionsForm(d6, soFar),
      {},
      { wildOne: 'ask', 'difficulties.long': '25' },
    );
    expect(field(form, 'difficulties.short').hint).toBe('10');
    expect(form.value).toEqual({ wildOne: 'ask', difficulties: { long: '25' } });
    expect(optionsForm(d6, { disorientation: 'lots' }).problems[0].message).toMatch(
      /^Penalty for rolling over: expected a die code/,
    );
  });

  test.each(GAMES)('$id: a name is enough for a new ship, and gives its id', (rules) => {
    const form = shipForm(rules, { name: 'Réd Five' });
    expect(form.ready).toBe(true);
    expect(unwrap(readBattleFile({ rules: rules.id, ships: [form.value] })).ships[0].id).toBe(
      'red-five',
    );
  });

  test('guns by arc and a missile are typed on one line', () => {
    const cruiser = filled(
      (soFar) => shipForm(d6, soFar),
      { name: 'A' },
      { 'weapons.0.name': 'Big guns', 'weapons.0.arcs': 'front:2, left/right: 1' },
    );
    expect(cruiser.value.weapons).toEqual([
      { name: 'Big guns', id: 'big-guns', arcs: { front: '2', 'left/right': '1' }, damage: '4D' },
    ]);
    const fighter = filled(
      (soFar) => shipForm(d10, soFar),
      { name: 'B' },
      {
        'weapons.0.name': 'Rack',
        'weapons.0.kind': 'launcher',
        'weapons.0.missile': 'damage: 20, speed: 9, range: 120',
      },
    );
    expect([cruiser.problems, fighter.problems]).toEqual([[], []]);
  });

  test.each(BATTLES)('%s: a ship that is opened in its form comes out the same', (name) => {
    const { rules, start } = playFixture(name);
    const ships = start.ships.map((spec) => shipForm(rules, formValuesOf(rules.spec, spec)).value);
    expect(unwrap(readBattleFile({ rules: rules.id, ships })).ships).toEqual(start.ships);
  });

  test('a reinforcement is the same form', () => {
    const battle = table('dogfight');
    battle.when(
      order(battle, { do: 'join' }, { 'ship.name': 'Late Arrival', 'ship.hp': '12' }).value,
    );
    expect(battle.ship('late-arrival').hp).toBe(12);
  });
});
