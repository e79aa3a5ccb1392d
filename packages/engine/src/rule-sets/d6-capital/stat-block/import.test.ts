import { describe, expect, test } from 'vitest';
import { fixture, given } from '../../../../test';
import { formatProblem, GAMES, importShips, LIMITS, unwrap } from '../../..';

const block = (name) => fixture(`stat-blocks/${name}.txt`);
const read = (text) => {
  const { ships, warnings } = unwrap(importShips(text, GAMES));
  return { ships, ship: ships[0], warnings: warnings.map((warning) => formatProblem(warning)) };
};
const refusal = (text) =>
  importShips(text, GAMES).problems?.map((problem) => formatProblem(problem));
const gun = (id, name, arcs, fireControl, damage, range, other = {}) => ({
  ...{ id, name, kind: 'normal', scale: 'capital', arcs, fireControl, damage, range },
  ...other,
});

const HALBERD = {
  id: 'halberd-class-picket',
  name: 'Halberd-class Picket',
  length: 210,
  hull: '3D+1',
  shields: '2D',
  maneuverability: '1D+2',
  move: 7,
  crewSize: 140,
  crew: { piloting: '4D', gunnery: '4D+2', shields: '3D+1', sensors: '3D+2', astrogation: '3D' },
  weapons: [
    gun(
      'light-turbolasers',
      'Light Turbolasers',
      { 'front/left': 4, 'front/right': 4, rear: 2 },
      '2D+1',
      '3D+2',
      '2-12/30/60',
    ),
    gun('quad-lasers', 'Quad Lasers', { front: 4, turret: 2 }, '3D', '4D', '1-3/12/25', {
      scale: 'starfighter',
    }),
  ],
};

describe('layouts', () => {
  test('wiki markup', () => {
    expect(read(block('wiki'))).toMatchObject({ ships: [HALBERD], warnings: [] });
  });

  test.each([
    ['one line', (text) => text.replace(/<br \/>|\n/g, ' ')],
    ['Markdown', (text) => text.replaceAll("'''", '**').replaceAll('<br />', '\n- ')],
    ['BBCode', (text) => text.replace(/'''(.*?)'''/g, '[b]$1[/b]')],
    ['HTML', (text) => text.replace(/'''(.*?)''': /g, '<strong>$1:</strong>&nbsp;')],
    ['Windows text', (text) => `\ufeff${text.replace(/<br \/>|\n/g, '\r\n')}`],
    ['a table', (text) => text.replace(/<br \/>'''(Hull|Shields|Space|Length)''': /g, '\n$1\t')],
  ])('the same ship as %s', (_layout, change) => {
    expect(read(change(block('wiki')))).toMatchObject({ ships: [HALBERD], warnings: [] });
  });

  test('text from a PDF, with broken words, wrapped lines and a footnote', () => {
    const { ship, warnings } = read(block('pdf'));
    expect(ship).toEqual({
      id: 'bastion-heavy-cruiser',
      name: 'Bastion Heavy Cruiser',
      length: 1100,
      hull: '6D+1',
      shields: '2D+2',
      maneuverability: '1D',
      move: 5,
      hyperdrive: false,
      crewSize: 4100,
      crew: { piloting: '4D+2', gunnery: '5D', shields: '4D+1', astrogation: '4D' },
      weapons: [
        gun(
          'heavy-turbolaser-batteries',
          'Heavy Turbolaser Batteries',
          { front: 12, left: 10, right: 10, rear: 4 },
          '3D',
          '5D+1',
          '3-15/35/75',
        ),
        gun(
          'ion-cannons',
          'Ion Cannons',
          { front: 4, left: 1, right: 1 },
          '2D',
          '3D',
          '1-10/25/50',
          { kind: 'ion' },
        ),
      ],
    });
    expect(warnings).toEqual([
      expect.stringMatching(
        /^line 17: Bastion Heavy Cruiser: shields: read as 2D\+2, without "\* A/,
      ),
      expect.stringContaining('hyperdrive: not given, so it has none'),
      expect.stringMatching(/^line 38: .*Ion Cannons: arcs: .* 6, not to the 8 guns/),
      expect.stringMatching(/^line 48: .*Signal Jammers: damage: .*left out/),
      expect.stringMatching(/^line 17: .*shields: backup shields are not modelled/),
    ]);
  });

  test('fields that run on, with the next weapon straight after the damage', () => {
    const { ship, warnings } = read(block('run-on'));
    expect(ship).toMatchObject({ name: 'Marrow Fleet Tender', length: 1250, move: 3 });
    expect(ship.crew).toEqual({ gunnery: '3D+1' });
    expect(ship.weapons).toEqual([
      gun('laser-cannons', 'Laser Cannons', { turret: 4 }, '1D', '2D+2', '2-10/20/40'),
      gun(
        'tractor-beam-projectors',
        'Tractor Beam Projectors',
        { front: 1, rear: 2 },
        '2D',
        '5D',
        '1-5/15/30',
        { kind: 'tractor' },
      ),
    ]);
    expect(warnings).toEqual([
      'line 1: Marrow Fleet Tender: maneuverability: not given, so it is 0D',
      expect.stringContaining('crew: no capital ship piloting or shields skill'),
    ]);
  });
});

describe('several blocks', () => {
  test('each is read as it is alone, has its own id, and is taken by a battle', () => {
    const texts = ['pdf', 'wiki', 'run-on', 'wiki'].map(block);
    const { ships } = read(texts.join('\n'));
    expect(ships).toEqual([
      ...texts.slice(0, 3).map((text) => read(text).ship),
      { ...HALBERD, id: 'halberd-class-picket-2' },
    ]);
    expect(Object.keys(given({ rules: 'd6-capital', ships }).state.ships)).toHaveLength(4);
  });

  test('a block that opens with its scale is not a weapon of the one before', () => {
    const { ships } = read(`${block('wiki')}\nDrover\nScale: Capital\nLength: 120 m\nHull: 2D`);
    expect(ships).toMatchObject([HALBERD, { name: 'Drover', hull: '2D', weapons: [] }]);
  });
});

describe('refusals', () => {
  test.each([
    ['Craft: Strider\nScale: Walker\nHull: 3D', /^line 1: Strider is not imported: .*"Walker"/],
    ['Craft: Hulk\nScale: Capital', /Hulk is not imported: hull: not given/],
    ['Craft: Hulk\nHull: strong', /hull: cannot read "strong"/],
    ['Craft: Hulk\nHull: 0D', /a hull is at least 1D/],
    ['Dear diary', /found no ship or character/],
    ['', /found no ship or character/],
    ['Hull: 1D\n'.repeat(LIMITS.ships + 1), /at most 100 ships/],
    [`Hull: 1D\n${'Damage: 1D\n'.repeat(LIMITS.list + 1)}`, /at most 100 weapons/],
  ])('%#', (text, why) => expect(refusal(text)).toEqual([expect.stringMatching(why)]));
});

const PLAIN = {
  Craft: 'Drover',
  Scale: 'Capital',
  Length: '200 meters',
  'Crew Skill': 'Capital ship piloting 4D, capital ship gunnery 4D, capital ship shields 4D',
  Maneuverability: '1D',
  Space: '4',
  Hull: '3D',
  Shields: '1D',
  Weapons: '\n6 Lasers',
  'Fire Arc': 'Front',
  'Fire Control': '2D',
  'Space Range': '3-15/35/75',
  Damage: '4D',
};
const varied = (fields) =>
  read(
    Object.entries({ ...PLAIN, ...fields })
      .flatMap(([label, text]) => (text === undefined ? [] : `${label}: ${text}`))
      .join('\n'),
  );
const warned = (about) => (about ? [expect.stringContaining(about)] : []);

test.each([
  [{ Length: '1,600 meters' }, { length: 1600 }],
  [{ Length: '1 600 m' }, { length: 1600 }],
  [{ Length: '1.600 Metres' }, { length: 1600 }, '"1.600 Metres" is read as 1600'],
  [{ Length: '1,6 km' }, { length: 1600 }],
  [{ Length: '2.2 kilometers long' }, { length: 2200 }],
  [{ Length: '126.5m' }, { length: 126.5 }],
  [{ Length: '150-200 meters' }, { length: 150 }, 'length: read as 150'],
  [{ Length: 'Unknown' }, { length: 100 }, 'length: cannot read "Unknown"'],
  [{ Hull: '4d6 + 2' }, { hull: '4D+2' }],
  [{ Hull: '4D²' }, { hull: '4D' }, 'hull: read as 4D'],
  [{ Shields: 'None' }, { shields: '0D' }],
  [{ Shields: undefined }, { shields: '0D' }, 'shields: not given'],
  [{ Shields: '2D (front only)' }, { shields: '2D' }, 'without "(front only)"'],
  [{ Shields: '2D\nBackup Shields: 4D' }, { shields: '2D' }, 'backup shields'],
  [{ Maneuverability: '+2' }, { maneuverability: '0D+2' }],
  [{ Maneuverability: undefined, Manoeuvrability: '2D' }, { maneuverability: '2D' }],
  [{ Space: '6 (3 when towing)' }, { move: 6 }, 'Space): read as 6'],
  [{ Scale: undefined }, { hull: '3D' }, 'scale: not given'],
  [{ 'Crew Skill': 'All skills 4D+1' }, { crew: { piloting: '4D+1', gunnery: '4D+1' } }],
  [
    { 'Crew Skill': 'Piloting 3D+1 Gunnery 4D Capital Ship Shields: 5D Sensors: 2D' },
    { crew: { piloting: '3D+1', gunnery: '4D', shields: '5D', sensors: '2D' } },
  ],
  [{ 'Crew Skill': 'Varies' }, { crew: {} }, 'piloting, gunnery or shields'],
  [
    { 'Crew Skill': 'Usually 5D in the relevant skills' },
    { crew: { piloting: '5D', shields: '5D' } },
  ],
  [
    { Scale: 'Capital Ship', Length: undefined, Space: '4\nDimensions: 350 meters' },
    { length: 350 },
  ],
  [{ Length: '200 m\nCrew: 5,156, gunners 246, skeleton: 1,230/+10' }, { crewSize: 5156 }],
  [{ Length: '200 m\nCrew: 30 to 165' }, { crewSize: 30 }, 'given as a span'],
  [{ Craft: 'Long Patience\nModel: Basilisk-class' }, { name: 'Long Patience', hull: '3D' }],
  [{ Craft: 'Kestrel-class Fleet \n\nTender\n' }, { name: 'Kestrel-class Fleet Tender' }],
  [{ Craft: 'Étoile Noire' }, { id: 'etoile-noire' }],
  [{ Craft: '巡洋艦' }, { id: 'ship', name: '巡洋艦' }],
])('a ship with %j', (fields, ship, about = undefined) => {
  expect(varied(fields)).toMatchObject({ ship, warnings: warned(about) });
});

test.each([
  ['Turret', { turret: 6 }],
  ['Front/Left/Right', { 'front/left/right': 6 }],
  ['3 port, 3 starboard', { left: 3, right: 3 }],
  ['front: 4, back: 2', { front: 4, rear: 2 }],
  ['2 left turrets, 4/Front/Right', { left: 2, 'front/right': 4 }],
  ['2 each front, left and right', { front: 2, left: 2, right: 2 }],
  ['4 front/2 aft', { front: 4, rear: 2 }],
  ['Front, left, right', { front: 2, left: 2, right: 2 }, 'shared evenly'],
  ['3 dorsal, 3 ventral', { turret: 6 }, 'taken as turrets'],
  ['2 batteries front, 1 battery back', { front: 4, rear: 2 }, 'count 3 batteries'],
  ['4 front, 4 back', { front: 4, rear: 4 }, 'add up to 8, not to the 6 guns'],
  ['2front,2left,2right', { front: 2, left: 2, right: 2 }],
  ['Turret (front, left, right)', { 'front/left/right': 6 }],
  ['Sides', { left: 3, right: 3 }, 'shared evenly'],
  ['2 front, 4 sides', { front: 2, left: 2, right: 2 }, 'shared evenly'],
  ['2 front, 2 sides', { front: 2, left: 2, right: 2 }, 'are 2 on each'],
  ['3 per side', { left: 3, right: 3 }],
  ['3 left side, 3 right side', { left: 3, right: 3 }],
  ['Lef/front', { 'front/left': 6 }, '"lef" is read as left'],
  ['3 (front, left), 3 (rigth, rear)', { 'front/left': 3, 'right/rear': 3 }, 'read as right'],
  ['Front/below', { front: 6 }, '"below" is no arc'],
  ['Special', { front: 6 }, 'arcs: cannot read "special"'],
  [undefined, { front: 6 }, 'arcs: not given'],
])('six guns with the fire arc %j', (text, arcs, about = undefined) => {
  const { ship, warnings } = varied({ 'Fire Arc': text });
  expect(ship.weapons[0].arcs).toEqual(arcs);
  expect(warnings).toEqual(warned(about));
});

test.each([
  [{ Weapons: 'Two Ion Cannons' }, { name: 'Ion Cannons', kind: 'ion', arcs: { front: 2 } }],
  [
    { Weapons: '\nConcussion Missiles x4' },
    { name: 'Concussion Missiles', kind: 'missile', arcs: { front: 4 } },
    'is taken as the number of guns',
  ],
  [{ Weapons: '\nSpinal Laser' }, { name: 'Spinal Laser', arcs: { front: 1 } }],
  [{ Weapons: '\n2 Lasers (fire-linked)' }, { arcs: { front: 1 } }],
  [{ Damage: '4D\nScale: Starfighter' }, { scale: 'starfighter' }],
  [{ Damage: '4D\nSkill: Starship gunnery' }, { scale: 'capital' }, 'Lasers: scale: not given'],
  [{ Damage: '6D/4D/2D' }, { damage: '6D' }, 'damage: read as 6D'],
  [{ Damage: '4D\nAmmo: 12' }, { ammo: 12 }],
  [{ 'Fire Control': undefined }, { fireControl: '0D' }, 'fireControl: not given'],
  [{ 'Space Range': '1/3/7' }, { range: '0-1/3/7' }],
  [{ 'Space Range': '3-15/16-35/36-75' }, { range: '3-15/35/75' }],
  [{ 'Space Range': '3-15/75/35' }, { damage: '4D' }, 'range: cannot read'],
  [{ 'Space Range': '6-30/70/150 km' }, { damage: '4D' }, 'range: cannot read'],
])('a weapon with %j', (fields, weapon, about = undefined) => {
  expect(varied(fields)).toMatchObject({ ship: { weapons: [weapon] }, warnings: warned(about) });
});

test('a weapon of a scale that the rules lack is left out', () => {
  const { ship, warnings } = varied({ Damage: '4D\nScale: Walker' });
  expect(ship.weapons).toEqual([]);
  expect(warnings).toEqual(warned('no "Walker" scale'));
});
