import { describe, expect, test } from 'vitest';
import { fixture, given } from '../../../../test';
import { formatProblem, GAMES, importShips, unwrap } from '../../..';

const FREIGHTER = fixture('stat-blocks/freighter.txt');
const read = (text) => {
  const { ships, warnings } = unwrap(importShips(text, GAMES));
  return { ships, ship: ships[0], warnings: warnings.map((warning) => formatProblem(warning)) };
};

const MUDLARK = {
  id: 'mudlark-light-freighter',
  name: 'Mudlark Light Freighter',
  scale: 'starfighter',
  length: 28.4,
  hull: '4D+1',
  shields: '1D+2',
  maneuverability: '1D',
  move: 5,
  hyperdrive: true,
  copilot: true,
  crew: { piloting: '4D+2', gunnery: '4D+1', shields: '3D+2', astrogation: '4D' },
  weapons: [
    {
      ...{ id: 'laser-cannons', name: 'Laser Cannons', kind: 'normal', scale: 'starfighter' },
      ...{ arcs: { turret: 1 }, fireControl: '2D', damage: '5D', range: '1-3/12/25', gunner: true },
    },
    {
      ...{ id: 'concussion-missile-tube', name: 'Concussion Missile Tube', kind: 'missile' },
      ...{ scale: 'starfighter', arcs: { front: 1 }, fireControl: '1D+1', damage: '8D' },
      ...{ range: '0-1/3/7', ammo: 8, gunner: false },
    },
  ],
};

const labelled = (as) => (text) => text.replace(/^([A-Z][\w ]+):/gm, as);
const ROWS = [
  ['Name', 'Fire Arc', 'Crew', 'Fire Control', 'Space Range', 'Atmo Range', 'Damage'],
  ['2 Laser Cannons (fire-linked)', 'Turret', '1', '2D', '1-3/12/25', '2.5 km', '5D'],
  ['Concussion Missile Tube (8 carried)', 'Front', '', '1D+1', '1/3/7', '700 m', '8D'],
];
const tabled = (row) => (text) =>
  `${text.slice(0, text.indexOf('Weapons:'))}Weapons\n${ROWS.map(row).join('\n')}\n`;

const LAYOUTS = {
  plain: (text) => text,
  'one line': (text) => text.replaceAll('\n', ' '),
  'lost line breaks': (text) => text.replace(/\n(?=[A-Z][\w ]+:)(?!Passive|Scan)/g, ''),
  'a PDF with blank lines': (text) => text.replaceAll('\n', ' \n\n'),
  'a narrow column': (text) => text.replace(/(?<=^(?:Crew Skill|2 Laser).{8,}?) (?=\(|st)/gm, '\n'),
  'capital labels': labelled((label) => label.toUpperCase()),
  'no spaces after colons': (text) => text.replaceAll(': ', ':'),
  'values on the next line': labelled('$1:\n'),
  'wiki markup': (text) => labelled("'''$1''':")(text).replaceAll('\n', '<br />'),
  'a wiki with a picture': (text) => text.replace('Weapons:', '$&[[File:M.jpg|300px|thumb|right]]'),
  'curled wiki quotes': labelled('‘’’$1’’’:'),
  'a blog’s wiki quotes': labelled('”’$1:”’'),
  'an infobox': (text) => text.replace(/^(Scale|Length|Hull|Shields|Space): /gm, '| $1 = '),
  Markdown: (text) => `## ${labelled('- **$1:**')(text)}`,
  'Markdown italics': labelled('_$1:_'),
  BBCode: labelled('[color=red][b]$1:[/b][/color]'),
  HTML: (text) => labelled('<b>$1</b>:&#160;')(text).replace(/.+/g, '<li>$&</li>'),
  'two columns': (text) => text.replace(/^(Scale|Length|Crew|Hull|Shields|Damage): /gm, '$1\t'),
  'a Markdown table': tabled((row, at) => `| ${row.join(' | ')} |${at ? '' : '\n|---|---|---|'}`),
  'a spreadsheet': tabled((row) => row.join('\t')),
  'a wiki table': tabled((row, at) => `|-\n${at ? '|' : '!'} ${row.join(at ? ' || ' : ' !! ')}`),
  'a wiki table of a cell to a line': tabled((row) => `|-\n| ${row.join('\n| ')}`),
  'an HTML table': tabled((row) => `<tr>\n<td>${row.join('</td>\n<td>')}</td>\n</tr>`),
  'labelled weapon names': (text) => text.replace(/^(2 Laser|Concussion)/gm, 'Weapon: $1'),
  'a weapon’s Name and Type': (text) =>
    text.replace(/^(2 Laser|Concussion).*/gm, 'Name: $&\nType: Gun'),
  'a source at the end': (text) => `${text}Source: Fan Guide (page 3)\nEra: Rebellion\n`,
  'other labels at the end': (text) => `${text}Support Craft: 1 pod\nNotes: Its hull: tough.\n`,
  'prose at the end': (text) =>
    `${text}\nThe Mudlark is slow, but it once outran 3 missiles in a single afternoon.\n`,
};

describe.each(Object.entries(LAYOUTS))('%s', (name, layout) => {
  test('gives the same craft, without a warning', () => {
    const { ships, warnings } = read(layout(FREIGHTER));
    expect([ships, warnings]).toEqual([[MUDLARK], []]);
  });

  test('gives each ship of a page', () => {
    const page =
      [FREIGHTER, FREIGHTER].map(layout).join('\n\n') + `\n\n${fixture('stat-blocks/wiki.txt')}`;
    const { ships, warnings } = read(page);
    expect(ships.slice(0, 2), name).toEqual([MUDLARK, { ...MUDLARK, id: `${MUDLARK.id}-2` }]);
    expect([ships.length, ships[2].weapons.length, warnings]).toEqual([3, 2, []]);
  });
});

test('imported craft are taken by a battle, and each warning knows its ship', () => {
  const speeder = 'Craft: Dustdevil\nScale: Speeder\nBody Strength: 2D\n';
  const text = [FREIGHTER, speeder, fixture('stat-blocks/starfighter.txt')].join('\n');
  const { ships, warnings } = unwrap(importShips(text, GAMES));
  expect(Object.values(given({ rules: 'd6-capital', ships }).state.ships)).toMatchObject([
    {
      scale: 'starfighter',
      shieldPool: 5,
      hyperdrive: 'working',
      ammo: { 'concussion-missile-tube': 8 },
    },
    { scale: 'starfighter', shieldPool: 0, hyperdrive: 'none' },
  ]);
  expect(warnings[0].message).toMatch(/^Dustdevil is not imported: its scale is "Speeder"/);
  expect(warnings.map(({ path }) => path)).toEqual([undefined, [1], [1], [1]]);
});

const changed = (from, to) => {
  expect(FREIGHTER).toMatch(from);
  return read(FREIGHTER.replace(from, to));
};
const warned = (about) => (about ? [expect.stringContaining(about)] : []);
const CREW = /(?<=Crew: )2.*/;
const SKILLS = /(?<=Crew Skill: ).*/;

test.each([
  [CREW, '1', { copilot: false }],
  [CREW, '1, gunners: 2', { copilot: false }],
  [CREW, '1 and astromech droid', { copilot: false }],
  [CREW, '2 (pilot and gunner)', { copilot: false }],
  [CREW, '1 (a co-pilot’s seat is optional)', { copilot: false }],
  [CREW, 'Pilot and co-pilot', { copilot: true }],
  [CREW, 'Three', { copilot: true }],
  [CREW, '1 to 2', { copilot: true }, 'taken to include a copilot'],
  [CREW, '1 (1 can coordinate)', { copilot: true }, 'taken to include a copilot'],
  [
    SKILLS,
    'SF piloting 5D, SS gunnery 4D, SS shields: 2D',
    { crew: { piloting: '5D', gunnery: '4D', shields: '2D' }, shields: '1D+2' },
  ],
  [SKILLS, 'Starfighter piloting 6D, $&', { crew: { piloting: '4D+2' } }],
  [
    SKILLS,
    'Space transports repair 6D, missile weapons: 2D, $&',
    { crew: { repair: '6D', piloting: '4D+2' } },
  ],
  [
    SKILLS,
    '5D piloting, 4D gunnery, 2D shields',
    { crew: { piloting: '5D', gunnery: '4D', shields: '2D' } },
  ],
  [
    SKILLS,
    'Piloting, gunnery 5D; shields 2D',
    { crew: { piloting: '5D', gunnery: '5D', shields: '2D' } },
  ],
  [
    SKILLS,
    'Varies, but typically 4D in the relevant skills',
    { crew: { piloting: '4D', astrogation: '4D' } },
  ],
  ['Multiplier: x2', 'Multiplier: None', { hyperdrive: false }],
  ['Multiplier: x2', 'Rating: x0.5', { hyperdrive: true }],
  ['Multiplier: x2', 'Multiplier: None (x1 with a ring)', { hyperdrive: false }, 'read as none'],
  [/Hyperdrive.*\n/g, '', { hyperdrive: false }, 'hyperdrive: not given'],
  ['Shields: 1D+2\n', '', { shields: '0D' }, 'shields: not given'],
  ['Shields:', 'Sheilds:', { shields: '1D+2' }, 'its label is written "Sheilds"'],
  ['Maneuverability: 1D', 'Maneuverability: ID', { maneuverability: '1D' }, '"ID" is read as 1D'],
  ['Space: 5', 'Speed: 5', { move: 5 }],
  ['Space: 5', 'Sublight Speed: 2D+1', { move: 5 }, '"2D+1" is read as 5'],
  ['28.4 meters', '28.400 meters', { length: 28.4 }],
  ['Scale: Starfighter', 'Scale: Star Fighter', { scale: 'starfighter' }],
  ['Scale: Starfighter', 'Scale: Space Transport', { scale: 'starfighter' }],
  ['Scale: Starfighter', 'Scale: Starfigher', { scale: 'starfighter' }, 'read as starfighter'],
  ['Scale: Starfighter\n', '', { scale: 'starfighter' }, 'taken to be starfighter'],
])('a craft with %s as %j', (from, to, ship, about = undefined) => {
  expect(changed(from, to)).toMatchObject({ ships: [ship], warnings: warned(about) });
});

const LINK = ' (fire-linked)';
const MISSILES = 'Concussion Missile Tube (8 carried)';
const [one, two] = [{ arcs: { turret: 1 } }, { arcs: { turret: 2 } }];
const tube = (fields) => ({ name: 'Concussion Missile Tube', kind: 'missile', ...fields });

test.each([
  ...[
    '(fire linked)',
    '(Firelinked)',
    '[Fire–Linked]',
    '(linked)',
    '- fire-link',
    '(fire-liked)',
  ].map((words) => [LINK, ` ${words}`, [{ ...one, name: 'Laser Cannons' }, {}]]),
  ['2 Laser Cannons (fire-linked)', 'Two Fire-Linked Lasers', [one, {}]],
  ['2 Laser Cannons (fire-linked)', '4 Lasers (fire-linked in pairs)', [two, {}]],
  ['2 Laser Cannons (fire-linked)', '2Laser Cannons', [{ ...two, name: 'Laser Cannons' }, {}]],
  ['2 Laser Cannons', '2 Light Ions', [{ kind: 'ion' }, {}]],
  [LINK, ' (fire separately)', [two, {}]],
  [LINK, ' (can be fire-linked)', [two, {}]],
  [`${LINK}\nFire Arc: Turret`, '\nFire Arc: Turret (fire-linked)', [one, {}]],
  ['Arc: Turret', 'Arc: 1 left, 1 right', [{ arcs: { left: 1, right: 1 } }, {}]],
  ['Arc: Turret', 'Arc: Turret (may be fixed to the front)', [one, {}], 'the remark'],
  ['Crew: 1\n', 'Crew: 1 (pilot)\n', [{ gunner: false }, {}]],
  ['Crew: 1\n', 'Crew: Co-pilot\n', [{ gunner: true }, {}]],
  ['Crew: 1\n', 'Crew: 1\nScale: Capital\n', [{ scale: 'capital' }, {}]],
  ['Crew: 1\n', 'Crew: 1\nScale: Captial\n', [{ scale: 'capital' }, {}], 'read as capital'],
  ['Crew: 1\n', 'Crew: 1\nScale: Huge\n', [{ scale: 'starfighter' }, {}], 'cannot read "Huge"'],
  ['Crew: 1\n', 'Crew: 1\nScale: Speeder\n', [tube()], 'no "Speeder" scale'],
  [LINK, ' (speeder-scale)', [tube()], 'no "speeder" scale'],
  ['Damage: 5D\n', 'Damage: 5D\nStarship gunnery\n', [{}, tube()]],
  ['Damage: 5D\n', 'Damage: 5D\n200 shots carried\n', [{ ammo: 200 }, tube({ ammo: 8 })]],
  [' (8 carried)', '\n12 missiles carried', [{}, tube({ ammo: 12 })]],
  [' (8 carried)', '\n12 missiles', [{}, tube({ ammo: 12 })]],
  [' (8 carried)', '\nMissile weapons', [{}, tube()]],
  [' (8 carried)', '\nAmmo: 12', [{}, tube({ ammo: 12 })]],
  [' (8 carried)', ' (twelve missiles)', [{}, tube({ ammo: 12 })]],
  [' (8 carried)', ' (ammo 12)', [{}, tube({ ammo: 12 })]],
  [' (8 carried)', ', 12-missile magazine', [{}, tube({ ammo: 12 })]],
  [' (8 carried)', '\nAmmo: Plenty', [{}, tube()], 'cannot read "Plenty"'],
  [
    MISSILES,
    '2 Proton Torpedo Launchers (3 torpedoes\neach)',
    [{}, { kind: 'missile', arcs: { front: 2 }, ammo: 3 }],
    '3 shots for the whole weapon',
  ],
  ['Damage: 8D', 'Damage: 8D\nRate of Fire: 1/2', [{}, tube()], 'fires every round'],
])('weapons with %j as %j', (from, to, weapons, about = undefined) => {
  expect(changed(from, to)).toMatchObject({ ship: { weapons }, warnings: warned(about) });
});

test('a count in a weapon’s name is of launchers, and not of ammunition', () => {
  const [, launchers] = changed(MISSILES, '2 Concussion Missiles').ship.weapons;
  expect([launchers.arcs, launchers.ammo]).toEqual([{ front: 2 }, undefined]);
});

test.each([
  ['Weapons after the refit:', 2, 'only the first armament'],
  ['Weapons (Mark II):', 2, 'only the first armament'],
  ['Upgraded armament:', 2, 'only the first armament'],
  ['Secondary Weapons:', 3],
  ['Weapons (continued):', 3],
])('under %j a further weapon leaves %i', (label, count, about = undefined) => {
  const more = 'Blaster\nFire Arc: Back\nFire Control: 1D\nSpace Range: 1-5/10/17\nDamage: 3D';
  const { ship, warnings } = read(`${FREIGHTER}${label}\n${more}`);
  expect([ship.weapons.length, warnings]).toEqual([count, warned(about)]);
});
