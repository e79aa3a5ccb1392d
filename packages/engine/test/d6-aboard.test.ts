import { describe, expect, test } from 'vitest';
import {
  exportBattle,
  formatReport,
  formFor,
  ordersDue,
  odds,
  parseBattleFile,
  previewOrder,
  readBattleFile,
  reportOf,
  survivorsOf,
  unwrap,
} from '../src';
import { given, parseShortForm, playFixture } from '.';
import { CREW, crewed, cross, forcePoint, freighter, injure, take } from './d6-crew';
import { blue, dogfight, END, fire, red, ruling, ship } from './d6-duel';

/** The people aboard and hazards, as they reach the parts of Broadside around the rules. */

const read = ({ timeline }, line) => {
  const order = parseShortForm(timeline, line);
  return order.ok ? order.value : order.problems[0].message;
};
const hitRed = (margin) =>
  blue('fire', { weapon: 'guns', target: 'red', result: { margin }, rolls: { effect: 4 } });

describe('short forms', () => {
  test.each([
    ['pell force point', forcePoint('pell')],
    ['red force point pell', forcePoint('pell')],
    ['red pell force point', forcePoint('pell')],
    ['force point Pell', forcePoint('pell')],
    ['dorn take pilot', take('dorn', 'pilot')],
    ['injure ilsa 3D', red('injure', { officer: 'ilsa', damage: '3D' })],
    ['pell fire blue short', fire({ officer: 'pell' })],
    ['pell fire quad blue short force why heroics', fire({ officer: 'pell', force: true })],
    ['pell declare 3', red('declare', { station: 'guns', actions: 3 })],
    ['red fire blue hit', red('fire', { result: 'hit' })],
    ['ilsa move 20 high', red('move', { terrain: '20', speed: 'high' })],
    [
      'red hazard 4D+1 rear a tumbling rock',
      red('hazard', { damage: '4D+1', arc: 'rear', why: 'a tumbling rock' }),
    ],
    [
      'red contest piloting blue a chase',
      red('contest', { skill: 'piloting', target: 'blue', why: 'a chase' }),
    ],
    ['mott repair moves', red('repair', { what: 'moves', officer: 'mott' })],
  ])('%s', (line, order) => {
    expect(read(crewed(), line)).toMatchObject(order);
  });

  test('a name that two ships share needs its ship', () => {
    const table = crewed({}, CREW, { blue: freighter() });
    expect(read(table, 'pell force point')).toBe('"pell" could be pell of red or pell of blue');
    expect(read(table, 'blue pell force point')).toEqual({ ...forcePoint('pell'), ship: 'blue' });
  });
});

test('after damage to a craft, injure is offered for each character in turn, with the book’s code', () => {
  const table = crewed({}, { ilsa: CREW.ilsa, pell: CREW.pell });
  const offered = () => {
    const [due] = ordersDue(table.timeline);
    return due !== undefined && formFor(table.timeline, due).value;
  };
  expect(offered()).toBe(false);
  table.when(hitRed(9), { do: 'end-round' });
  for (const officer of ['ilsa', 'pell']) {
    expect(offered()).toEqual(red('injure', { officer, damage: '3D' }));
    table.when(offered());
  }
  expect(offered()).toBe(false);
});

test('a sheet says who is where, and how they are', () => {
  const { rules, fold } = crewed().when(
    cross(4),
    injure('pell', 4),
    injure('pell', 1),
    forcePoint('pell'),
  ).timeline;
  expect(Object.fromEntries(rules.sheetLines(fold.battle.ships[0], fold.battle))).toMatchObject({
    Ilsa: 'pilot',
    Pell: 'Quad gunner, wounded and stunned, dice doubled this round, 1 Force Point',
    Slipping: '3D off the pilot’s actions, and 1D next round',
  });
});

test('the odds of terrain, a contest, an injury, a hazard and a stated hit are those of their pools', () => {
  const preview = (order) => unwrap(previewOrder(crewed().timeline, order));
  const meets = (pool, other) => expect.closeTo(1 - unwrap(odds(other, { beats: pool })), 6);
  expect(preview(red('move', { terrain: 25 })).rolls[0].chance).toBeCloseTo(
    unwrap(odds('7D', { atLeast: 25 })),
    6,
  );
  expect(
    preview(red('contest', { skill: 'piloting', target: 'blue', why: 'a chase' })).rolls[0].chance,
  ).toEqual(meets('7D', '5D'));
  expect(preview(red('injure', { officer: 'ilsa', damage: '3D' })).rolls[1].chance).toEqual(
    meets('2D', '3D'),
  );
  expect(preview(red('hazard', { damage: '5D', why: 'a rock' })).harm.chance).toEqual(
    meets('5D', '4D'),
  );
  expect(preview(fire({ result: 'hit' })).harm.chance).toEqual(meets('4D', '6D'));
});

test('an amendment that takes a wound back gives a later pool its die again', () => {
  const table = crewed().when(injure('ilsa', 4));
  const seq = table.timeline.heads.at(-1);
  expect(table.when(red('evade')).pool('evasion')).toBe('6D');
  table.when({ do: 'amend', seq, drop: true, why: 'she wore armour' });
  expect([table.pool('evasion'), table.faults]).toEqual(['7D', []]);
});

test('the report tells what each character did, and counts harm from hazards', () => {
  const text = formatReport(reportOf([playFixture('asteroid-run')]));
  // A piloting roll, a contest, two evasions and two rolls of strength.
  expect(text).toContain('Ilsa (Magpie): 6 rolls; incapacitated');
  expect(text).toContain('Dorn (Magpie): 2 rolls, spent 2 Character Points');
  expect(text).toContain('Pell (Magpie): 1 roll, 1 of 1 hit, dealt 4, 1 kill, spent 1 Force Point');
  expect(text).toContain('Jackal (Patrol): 1 of 1 hit, dealt 2, took 1');
});

test('another side hears no name, wound or slip from aboard', () => {
  const { text } = unwrap(
    exportBattle({ timeline: playFixture('asteroid-run') }, 'text', { side: 'Patrol' }),
  );
  expect(text).toContain('Magpie moves through terrain');
  expect(text).not.toMatch(/Ilsa|Dorn|Pell|Mott|wounded|incapacitated|slips/);
});

test('those who are not killed carry their health and points into the next battle', () => {
  const table = crewed().when(
    injure('ilsa', 16),
    injure('dorn', 4),
    injure('mott', 1),
    forcePoint('pell'),
    take('dorn', 'pilot'),
  );
  const { officers } = given({ rules: 'd6-capital', ships: survivorsOf(table.timeline) }).ship(
    'red',
  );
  expect(Object.keys(officers).toSorted()).toEqual(['dorn', 'mott', 'pell']);
  expect(officers).toMatchObject({
    dorn: { health: 'wounded', station: 'copilot' },
    mott: { stunned: false },
    pell: { forcePoints: 1, doubled: false },
  });
});

describe('a log of version 2', () => {
  const officers = [{ id: 'vex', skills: { piloting: '6D', gunnery: '5D' } }, { id: 'bo' }];
  const old = () => dogfight({ rulesVersion: 2, red: { officers, start: { shieldPool: 0 } } });
  const ADVICE = /^this battle began under rules version 2, which has no .*--format ships/;

  test.each([
    forcePoint('vex'),
    cross(0),
    fire({ result: 'hit' }),
    red('repair', { what: 'shields' }),
    red('repair', { what: 'moves' }),
    red('declare', { station: 'engineer', actions: 2 }),
    ruling({ officers: { vex: { health: 'wounded' } } }),
    { do: 'join', ship: ship('late', freighter()) },
  ])('says why it refuses %j, and how to go on', (order) => {
    expect(old().refusal(order)).toMatch(ADVICE);
  });

  test.each(['vex force point', 'red hazard 4D a rock', 'red move terrain=20'])(
    'says the same of "%s"',
    (line) => {
      expect(read(old(), line)).toMatch(ADVICE);
    },
  );

  test('still calls a mistake a mistake', () => {
    expect(old().refusal(red('move', { terain: 20 }))).toContain('unknown key "terain"');
  });

  test('seats nobody, and its ships are seated in the next battle', () => {
    const table = old().when(END);
    expect(table.ship('red').officers.vex.station).toBeNull();
    const next = given({ rules: 'd6-capital', ships: survivorsOf(table.timeline) });
    expect(next.ship('red').officers.vex.station).toBe('pilot');
  });

  test('is exported as a battle file that is pinned to it', () => {
    const { text } = unwrap(exportBattle(old(), 'yaml'));
    expect(unwrap(parseBattleFile(text)).rules.version).toBe(2);
  });

  test('a file that is pinned to it, and needs more, is told to drop the pin', () => {
    const { problems } = readBattleFile({
      rules: 'd6-capital',
      rulesVersion: 2,
      ships: [ship('red', freighter())],
    });
    expect(problems.map(({ message }) => message).join()).toContain('delete this line');
  });
});
