import { describe, expect, test } from 'vitest';
import { DUEL, duel, shot } from '../../test';
import { dogfight, launch, LOCK, longRange, skirmish } from '../../test/vessels';
import { checkAllowed, checkSeat, standingChoices } from '.';

const verdict = (table, seat, order) => {
  const result = checkAllowed(table.timeline, seat, order);
  return result.ok ? 'allowed' : (result.problems[0].code ?? 'refused');
};
const player = (...ships) => ({ role: 'player', name: 'Ana', ships });

describe('common.seats in D6', () => {
  const escort = { ...DUEL.ships[0], id: 'escort', name: 'Escort' };
  const table = duel({ ships: [...DUEL.ships, escort] });
  const joint = shot({ with: [{ ship: 'escort', weapon: 'guns' }] });

  test.each([
    shot(),
    shot({ rolls: { attack: 20, Damage: 20 } }),
    shot({ from: 'front', arc: 'rear' }),
    { do: 'check', ship: 'cruiser', skill: 'sensors', why: 'a scan' },
    { do: 'evade', ship: 'cruiser' },
    { do: 'note', text: 'Hello' },
    { do: 'dispute', seq: 0, text: 'Really?' },
    { do: 'phrase', text: 'mine' },
  ])('a player may give %j', (order) =>
    expect(verdict(table, player('cruiser'), order)).toBe('allowed'),
  );

  test.each([
    shot({ ship: 'corvette', target: 'cruiser' }),
    shot({ adjust: { attack: '+1D' } }),
    shot({ force: true, why: 'I want to' }),
    shot({ result: 'miss' }),
    shot({ evade: false }),
    shot({ rolls: { resistance: 6 } }),
    shot({ rolls: { evasion: 2 } }),
    shot({ rolls: { attack: { total: 20, wildOne: 'count' } } }),
    shot({ characterPoints: { evasion: 0 } }),
    joint,
    { do: 'jump', ship: 'cruiser', difficulty: 0 },
    { do: 'check', ship: 'cruiser', skill: 'sensors', difficulty: 1, why: 'a scan' },
    { do: 'check', ship: 'cruiser', pool: '20D', why: 'a scan' },
    'initiative',
    'end-round',
    'end-battle',
    'undo',
    { do: 'withdraw', ship: 'cruiser' },
    { do: 'ruling', ship: 'cruiser', set: { hull: 1 }, why: 'mine' },
    { do: 'join', ship: { ...escort, id: 'third' } },
    { do: 'amend', seq: 1, drop: true, why: 'no' },
    { do: 'reverse', why: 'no' },
    { do: 'resolve', dispute: 1, verdict: 'stands', why: 'no' },
  ])('only the game master may give %j', (order) => {
    expect(verdict(table, player('cruiser'), order)).toBe('forbidden');
    expect(verdict(table, { role: 'gm', ships: [] }, order)).toBe('allowed');
  });

  test('a player with both ships decides for both, and a watcher for none', () => {
    const both = shot({ evade: true, rolls: { resistance: 6 } });
    expect(verdict(table, player('cruiser', 'corvette'), both)).toBe('allowed');
    expect(verdict(table, { role: 'watcher', ships: [] }, { do: 'note', text: 'Hi' })).toBe(
      'forbidden',
    );
  });

  test('a mistake is refused as a mistake', () => {
    expect(verdict(table, player('cruiser'), shot({ weapon: 'lance' }))).toBe('refused');
    expect(verdict(table, player('cruiser'), shot({ ship: 'crusier' }))).toBe('refused');
  });

  test('a seat names sides and ships in any letter case, and never takes a reserved name', () => {
    const seat = (name, ...what) => checkSeat(table.timeline, name, what);
    expect(seat('Ana', 'rebel', 'CORVETTE').value.what).toEqual(['Rebel', 'corvette']);
    expect(seat('Ana', 'Rebbel').problems[0].message).toContain('Rebel');
    expect(
      ['game master', 'Autopilot', '', 'A\nB'].map((name) => seat(name, 'Rebel').ok),
    ).not.toContain(true);
    expect(standingChoices(table.timeline.rules).map(({ name }) => name)).toEqual([
      'evade',
      'characterPoints',
    ]);
  });
});

describe('common.seats in d10', () => {
  test.each([
    [dogfight({ effort: { attack: 0 }, rolls: { attack: 5 } }), 'allowed'],
    [dogfight({ effort: { defence: 0 } }), 'forbidden'],
    [longRange(), 'allowed'],
    [{ do: 'check', ship: 'a', difficulty: 1, why: 'a scan' }, 'forbidden'],
    [launch(), 'allowed'],
    [launch({ defend: 'none' }), 'forbidden'],
    [launch({ rolls: { dodge: 1 } }), 'forbidden'],
  ])('%j is %s', (order, expected) => {
    const table = skirmish().when(LOCK, 'end-round');
    expect(verdict(table, player('a'), order)).toBe(expected);
  });

  test.each([
    [-5, 'allowed'],
    [50, 'allowed'],
    [51, 'forbidden'],
    [99, 'forbidden'],
    [-200, 'allowed'],
    [-201, 'forbidden'],
  ])('with the enemy at 100 km, a pilot’s move to %i km is %s', (x, expected) => {
    const table = skirmish({ position: { x: 0, y: 0 } }, { position: { x: 100, y: 0 } });
    const move = { do: 'move', ship: 'a', to: { x, y: 0 } };
    expect(verdict(table, player('a'), move)).toBe(expected);
    expect(verdict(table, { role: 'gm', ships: [] }, move)).toBe('allowed');
  });

  test('a missile’s next attack is for the player who launched it', () => {
    const dodged = launch({ defend: 'dodge', rolls: { attack: 1, dodge: 10 } });
    const table = skirmish().when(LOCK, dodged, 'end-round');
    while (table.refusal('missile') !== 'accepted') table.when('end-round');
    expect(['a', 'b'].map((ship) => verdict(table, player(ship), 'missile'))).toEqual([
      'allowed',
      'forbidden',
    ]);
  });
});

describe('a seat’s allowance', () => {
  const ana = player('cruiser');
  const note = (text) => ({ do: 'note', text, by: 'Ana' });

  test('is 30,000 characters a round, and running out stops no shot and no other seat', () => {
    const table = duel().when(...Array(3).fill(note('x'.repeat(10_000))));
    expect(verdict(table, ana, note('x'))).toBe('forbidden');
    expect(verdict(table, ana, shot({ why: 'x' }))).toBe('forbidden');
    expect(verdict(table, ana, shot())).toBe('allowed');
    expect(verdict(table, { ...ana, name: 'Ben' }, note('x'))).toBe('allowed');
    expect(verdict(table.when('end-round'), ana, note('x'))).toBe('allowed');
  });

  test('counts a control character as the six that the log holds', () => {
    expect(verdict(duel(), ana, note('\u0001'.repeat(5000)))).toBe('allowed');
    expect(verdict(duel(), ana, note('\u0001'.repeat(5001)))).toBe('forbidden');
  });

  test('is 100 orders a round for each ship', () => {
    const table = duel().when(...Array(99).fill(note('x')));
    expect(verdict(table, ana, shot())).toBe('allowed');
    expect(verdict(table.when(note('x')), ana, shot())).toBe('forbidden');
    expect(verdict(table, player('cruiser', 'corvette'), shot())).toBe('allowed');
  });

  test('is 10 open disputes', () => {
    const dispute = { do: 'dispute', seq: 0, text: 'No', by: 'Ana' };
    const table = duel().when(...Array(10).fill(dispute), 'end-round');
    expect(verdict(table, ana, dispute)).toBe('forbidden');
    table.when({ do: 'resolve', dispute: 1, verdict: 'stands', why: 'Yes' });
    expect(verdict(table, ana, dispute)).toBe('allowed');
  });
});
