import { expect, test } from 'vitest';
import { fixture } from '../../../test';
import { imported, whyNotImported } from '../../../test/importing';
import { parseBattleFile, readBattleFile, unwrap } from '../..';

const BOOK = fixture('imports/vessels.md');

test('vessels as the book prints them', () => {
  const { rules, ships, warnings } = imported(BOOK);
  const [wasp, tallow] = unwrap(readBattleFile({ rules: rules.id, ships })).ships;
  // Small Armour MK II stops 6 and costs 2 of speed, which the printed 5 has lost already.
  expect(wasp).toMatchObject({
    ...{ name: 'Wasp Mk-3', size: 'small', hp: 30, moduleHp: 15, speed: 7, speedModifier: -2 },
    ...{ armour: 6, shield: 30, recharge: 3, modules: ['fuel-tank'], crew: [{ id: 'pilot' }] },
    weapons: [
      { id: 'pd-mk-ii', kind: 'point-defence', damage: 6, range: 0.5 },
      { id: 'pd-mk-ii-2' },
      { kind: 'launcher', ammo: 4, missile: { damage: 20, range: 120 } },
    ],
  });
  expect(ships[0].locations).toEqual({
    ...{ 2: 'engine', '3-4': 'fuel-tank', '5-7': 'hull', '8-9': 'bridge' },
    ...{ 10: 'pd-mk-ii', 11: 'shield-generator', 12: 'core' },
  });
  expect(tallow).toMatchObject({ moduleHp: 40, speed: 4, armour: 0, shield: 50, recharge: 3 });
  expect([tallow.crew.length, tallow.weapons[0].damage]).toEqual([3, 12]);
  expect(warnings).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^line 13: Wasp Mk-3: Spike Thrower MK I: there are no figures/),
      expect.stringMatching(/^line 13: .*PD MK II: 2 weapons with the figures/),
      expect.stringMatching(/^line 21: .*Fuel Tank: .*only takes hits/),
      expect.stringMatching(/^line 31: Tallow: crew: .*every skill is 0/),
    ]),
  );
});

test('text that was copied from the book’s pages gives the same vessels', () => {
  const copied = BOOK.replace(/^(?:#+|-) |<.*> |^\|-.*\n|^\| /gm, '').replace(/ +\| /g, '\t');
  expect(imported(copied).ships).toEqual(imported(BOOK).ships);
});

test('a vessel with a gap in its table is left out, with its line', () => {
  const tallow = BOOK.slice(BOOK.indexOf('## Tallow')).replace('9, 10', '9');
  expect(whyNotImported(tallow)).toEqual([
    expect.stringMatching(/^line 14: Tallow .*nothing is hit on 10/),
  ]);
});

test('the book’s spellings work in a battle file', () => {
  const file = `rules: d10-dogfight
ships:
  - id: tallow
    Size: Medium
    HP: 90
    Module HP: 40
    Armour: None
    Shields: Medium Shield Generator MK I
    Crew: 2
    weapons: [{ id: flak, damage: 6, range: 500m }, { id: rail, damage: 9, range: 100 km }]
    locations:
      2: Warp FTL
      3, 4: Sublight Engine MK II
      5, 6, 7, 12: Hull
      8: Fuel Tank
      9, 10: Driver Seat
      11: Flak
`;
  const [tallow] = unwrap(parseBattleFile(file)).ships;
  expect(tallow).toMatchObject({
    ...{ moduleHp: 40, armour: 0, shield: 50, recharge: 3, modules: ['fuel-tank'] },
    ...{ weapons: [{ range: 0.5 }, { range: 100 }], crew: [{ id: 'pilot' }, { id: 'crew-2' }] },
  });
  expect(tallow.locations.map(({ from, to, place }) => `${from}-${to} ${place}`)).toEqual([
    ...[
      '2-2 ftl',
      '3-4 engine',
      '5-7 hull',
      '8-8 fuel-tank',
      '9-10 bridge',
      '11-11 flak',
      '12-12 hull',
    ],
  ]);
  expect(parseBattleFile(file.replace('Fuel Tank', 'Engnie')).problems[0].message).toContain(
    'did you mean "engine"',
  );
});
