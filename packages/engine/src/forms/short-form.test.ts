import { expect, test } from 'vitest';
import { DUEL, fixture, given, parseShortForm } from '../../test';
import { formFor, parseYaml, shipForm, unwrap } from '..';

const table = (name: string) => given(unwrap(parseYaml(fixture(`battles/${name}.yaml`))).value);
const read = ({ timeline }, line: string) => {
  const order = parseShortForm(timeline, line);
  return order.ok ? order.value : order.problems[0].message;
};

const FIRE = {
  do: 'fire',
  ship: 'isd',
  weapon: 'turbolasers',
  target: 'nebulon',
  range: 'medium',
  from: 'front',
  arc: 'front',
};

test.each([
  ['isd fire turbo neb medium front', FIRE],
  ['FIRE relentless redemption med', FIRE],
  [
    'isd f ion lib long port aft 4 evade',
    {
      ...FIRE,
      weapon: 'ion-cannons',
      target: 'liberty',
      range: 'long',
      from: 'left',
      arc: 'rear',
      guns: '4',
      evade: true,
    },
  ],
  ['isd fire turbo neb med arc=rear evade=no', { ...FIRE, arc: 'rear', evade: false }],
  [
    'isd fire turbo neb med adjust.att=+1D force why a last  effort',
    { ...FIRE, adjust: { attack: [{ amount: '+1D' }] }, force: true, why: 'a last  effort' },
  ],
  ['isd fire turbo neb med result.points=3', { ...FIRE, result: { points: '3' } }],
  [
    'lib fire turbo isd med with=neb',
    {
      ...FIRE,
      ship: 'liberty',
      target: 'isd',
      with: [{ ship: 'nebulon', weapon: 'turbolasers', from: 'front' }],
    },
  ],
  [
    'lib shift rear front 4',
    { do: 'shift-shields', ship: 'liberty', from: 'rear', to: 'front', points: '4' },
  ],
  [
    'lib power eng weap 2',
    { do: 'power', ship: 'liberty', from: 'engines', to: 'weapons', dice: 2 },
  ],
  ['isd repair shields rear', { do: 'repair', ship: 'isd', what: 'shields', arc: 'rear' }],
  ['corv evade full', { do: 'evade', ship: 'corvette', full: true }],
  ['corv move 2,-1 90', { do: 'move', ship: 'corvette', thrust: { x: '2', y: '-1' }, heading: 90 }],
  [
    'corv command gun pilot gun',
    { do: 'command', ship: 'corvette', priorities: ['gunnery', 'pilot', 'gunnery'] },
  ],
  [
    'isd check sens 15 a scan of the wreck',
    { do: 'check', ship: 'isd', skill: 'sensors', difficulty: '15', why: 'a scan of the wreck' },
  ],
  [
    'isd ruling hull=3 shields.front=0 rammed',
    { do: 'ruling', ship: 'isd', set: { hull: '3', shields: { front: '0' } }, why: 'rammed' },
  ],
  ['note why not fire = 3?', { do: 'note', text: 'why not fire = 3?' }],
  ['end-r', { do: 'end-round' }],
  ['end-battle emp', { do: 'end-battle', winner: 'Empire' }],
  ['undo', { do: 'undo' }],
  ['undo wrong ship', { do: 'undo', why: 'wrong ship' }],
  ['dispute 0 the hull is wrong', { do: 'dispute', seq: '0', text: 'the hull is wrong' }],
])('d6: %s', (line, order) => {
  expect(read(table('ambush'), line)).toEqual(order);
});

test.each([
  [
    'hawk dog can kite effort.attack=5',
    { do: 'dogfight', ship: 'hawk', weapon: 'cannon', target: 'kite', effort: { attack: '5' } },
  ],
  [
    'kite long frei 90 engine dodge',
    {
      do: 'long-range',
      ship: 'kite',
      weapon: 'railgun',
      target: 'freighter',
      distance: '90',
      module: 'engine',
      defend: 'dodge',
    },
  ],
  ['hawk move 1.5,2', { do: 'move', ship: 'hawk', to: { x: '1.5', y: '2' } }],
  ['frei charge', { do: 'charge-ftl', ship: 'freighter' }],
])('d10: %s', (line, order) => {
  const battle = table('dogfight');
  expect(read(battle, line)).toEqual(order);
  expect(battle.refusal(order)).toBe('accepted');
});

test.each([
  ['', /^expected an order/],
  ['end', /^"end" could be end-round or end-battle$/],
  ['isd', /^say what "isd" does: fire, evade/],
  ['isd fier', /^there is no order for a ship called "fier"; did you mean "fire"\?$/],
  ['nebulin fire', /^there is no order or ship called "nebulin"; did you mean "nebulon"\?$/],
  [
    'isd fire turbo nebulin',
    /^nothing in this order is called "nebulin"; did you mean "nebulon"\?$/,
  ],
  ['isd fire turbo neb med r', /^"r" could be right or rear$/],
  ['isd fire gnus=3', /^there is no field of this order called "gnus"; did you mean "guns"\?$/],
  ['isd fire adjust=+1D', /^"adjust" could be adjust.coordination.amount, /],
  ['isd ruling shields=3', /^"shields" could be shields.front, /],
  ['corv move thrust=3', /^expected a point such as 3,-4/],
])('%j is refused in words', (line, message) => {
  expect(read(table('ambush'), line)).toMatch(message);
});

test('a repeat shot takes two words, and an amendment names its fields', () => {
  const battle = table('ambush').when({ ...FIRE, arc: 'left', rolls: { attack: 14 } }, 'end-round');
  expect(read(battle, 'isd fire')).toEqual({ ...FIRE, arc: 'left' });
  expect(read(battle, 'amend 1 range=short long was wrong')).toEqual({
    do: 'amend',
    seq: 1,
    set: { range: 'short' },
    why: 'long was wrong',
  });
});

const crowd = () =>
  given({
    rules: 'd6-capital',
    ships: [
      { id: 'heron', side: 'Blue', weapons: [{ id: 'guns', arcs: { front: 6 }, damage: '4D' }] },
      { id: 'tern', name: 'Tern' },
      { id: 'tern-2', name: 'Tern 2' },
      { id: 's1', name: "K'tarr Dawn" },
      { id: 's2', name: 'Sh’val Dusk' },
      { id: 's3', name: 'Étoile Noire' },
      { id: 's4', name: 'Imperial Star Destroyer Søk', shortName: 'Big One' },
      { id: 's5', name: 'Звезда Смерти' },
    ].map((ship) => ({ side: 'Red', length: 300, hull: '4D', ...ship })),
  });

test.each([
  ['Tern 2 short', 'tern-2', undefined],
  ['"Tern 2" short', 'tern-2', undefined],
  ['“Tern 2” 3 short', 'tern-2', '3'],
  ['target=Tern 2 short', 'tern-2', undefined],
  ['Tern ２ short', 'tern-2', undefined],
  ['Tern 2 2 short', 'tern-2', '2'],
  ['"Tern" 2 short', 'tern', '2'],
  ['Tern guns=2 short', 'tern', '2'],
  ['Tern 3 short', 'tern', '3'],
  ['Étoile Noire short', 's3', undefined],
  ['E\u0301toile short', 's3', undefined],
  ['etoile short', 's3', undefined],
  ['K’tarr short', 's1', undefined],
  ["'K'tarr Dawn' short", 's1', undefined],
  ["sh'val dusk short", 's2', undefined],
  ['star destroyer short', 's4', undefined],
  ['sok short', 's4', undefined],
  ['big one short', 's4', undefined],
  ['звезда смерти short', 's5', undefined],
])('"heron fire %s" fires at %s with %s guns', (words, target, guns) => {
  const order = read(crowd(), `heron fire ${words}`);
  expect([order.target, order.guns, order.range]).toEqual([target, guns, 'short']);
});

test.each([
  ['heron fire tern point blank', { range: 'point-blank' }],
  ['heron fire tern short rolls.attack=5,4,6', { rolls: { attack: '5,4,6' } }],
  ['Tern 2 evade', { do: 'evade', ship: 'tern-2' }],
  ['Étoile Noire axis roll', { do: 'axis-roll', ship: 's3' }],
  ['withdraw "Tern 2"', { do: 'withdraw', ship: 'tern-2' }],
  ['end round', { do: 'end-round' }],
  ['tern ruling hull=3 2 mines', { set: { hull: '3' }, why: '2 mines' }],
  ['note “ｆｕｌｌ” — as typed', { text: '“ｆｕｌｌ” — as typed' }],
])('%s', (line, order) => expect(read(crowd(), line)).toMatchObject(order));

test.each([
  ['heron plot', { do: 'plot' }],
  ['heron jump 10', { do: 'jump', difficulty: '10' }],
  ['heron set shields front=1D rear=1D', { do: 'set-shields', arcs: { front: '1D', rear: '1D' } }],
  ['heron declare quad 2', { do: 'declare', station: 'quad' }],
  ['heron move 0,4', { do: 'move', to: { x: '0', y: '4' } }],
  ['patrol fire heron', { do: 'fire', weapon: 'lasers', target: 'heron' }],
  ['picket tractor heron', { do: 'tractor', weapon: 'beam', target: 'heron' }],
  ['picket ruling add.hull=-2 a mine', { add: { hull: '-2' }, why: 'a mine' }],
  ['picket ruling add hull=-2 ion=1 a mine', { add: { hull: '-2', ion: '1' } }],
  ['picket ruling hull-=2 a mine', { add: { hull: '-2' } }],
  ['picket ruling position=none lost', { set: { position: null } }],
  [
    'picket ruling guns.turbolasers.rear=1 refit',
    { set: { guns: { turbolasers: { rear: '1' } } } },
  ],
])('small craft and rulings: %s', (line, fields) => {
  const battle = table('blockade-run');
  const order = read(battle, line);
  expect(order).toMatchObject(fields);
  expect(battle.refusal(order)).toBe('accepted');
});

test('a count set with a plus is refused in the words of the line, and of the form', () => {
  const battle = table('blockade-run');
  const order = read(battle, 'picket ruling hull=+1 mended');
  expect(battle.refusal(order)).toContain('use "add.hull" in place of "set.hull"');
  expect(formFor(battle.timeline, order).problems[0].message).toMatch(
    /^Hull points: .* use "Hull points: add" in place of "Hull points"$/,
  );
});

test('an order that a log’s rules version lacks says so', () => {
  expect(given({ ...DUEL, rulesVersion: 1 }).refusal({ do: 'jump', ship: 'red' })).toContain(
    'under rules version 1',
  );
});

test('emptying a weapon’s name keeps its figures until the weapon is removed', () => {
  const { rules } = table('ambush').timeline;
  const named = (form) => form.fields.find(({ key }) => key === 'weapons.0.name');
  const typed = { name: 'Tern', length: '1.200', weapons: [{ name: 'Guns', damage: '7D' }] };
  const nameless = shipForm(rules, named(shipForm(rules, typed)).with(''));
  expect(nameless.missing.map(({ key }) => key)).toEqual(['weapons.0.name']);
  expect(nameless.warnings).toEqual([expect.stringContaining('1.200 is read as 1.2')]);
  expect(shipForm(rules, named(nameless).with('Lasers')).value.weapons).toMatchObject([
    { id: 'lasers', damage: '7D' },
  ]);
  expect(named(nameless).remove().weapons).toEqual([]);
});
