import * as z from 'zod';
import { didYouMean } from '../../base/keywords';
import { byDefault, type Siblings, withHints } from '../../schema/input-hints';
import {
  Count,
  Decimal,
  Id,
  type Infer,
  list,
  listWithIds,
  Name,
  Positive,
  Whole,
} from '../../schema/values';
import { NAMED, SPEC_FIELDS } from '../../rules/spec-fields';
import { withBookSpellings } from './book-spellings';
import { problemsOfTable, LocationDice, Locations, spanOf } from './locations';
import { HULL_PLACES, isHullPlace, knownPlace, Place, Point, Size, SYSTEMS } from './terms';

/** A vessel and the options, as a battle file defines them. */

export const Options = z.strictObject({
  checkDie: byDefault(z.enum(['d10', '2d6']), 'd10'),
  dogfightTie: byDefault(z.enum(['defender', 'attacker']), 'defender'),
});
export type Options = Infer<typeof Options>;

/** In km, which people also write as `100km` or `500m`. */
const Range = withHints(Decimal.positive(), {
  tidy(raw) {
    const [, figure, unit] =
      /^\s*(\d{1,9}(?:\.\d+)?)\s*(k?m)\s*$/i.exec(typeof raw === 'string' ? raw : '') ?? [];
    return unit ? Number(`${figure}e${unit.length === 1 ? -3 : 0}`) : raw;
  },
});

const MissileType = z.strictObject({
  damage: Count,
  speed: Whole,
  piloting: byDefault(Whole, 0),
  range: Range,
  attacks: byDefault(Positive, 2),
  penetrates: Count.optional(),
});
export type MissileType = Infer<typeof MissileType>;

const Weapon = z
  .strictObject({
    ...NAMED,
    kind: byDefault(z.enum(['gun', 'point-defence', 'launcher']), 'gun'),
    damage: Count.optional(),
    range: Range.optional(),
    missile: MissileType.optional(),
    turret: byDefault(z.boolean(), false),
    interceptable: byDefault(z.boolean(), false),
    ammo: Count.optional(),
    reload: byDefault(Count, 0),
    penetrates: Count.optional(),
  })
  .superRefine((weapon, context) => {
    const problem = (message: string, ...path: string[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if (knownPlace(weapon.id))
      problem(`"${weapon.id}" is a part of the vessel, so a weapon needs another id`, 'id');

    const launcher = weapon.kind === 'launcher';
    if (launcher && !weapon.missile) problem('"missile" is missing, which a launcher needs');
    if (!launcher && weapon.missile) problem('only "kind: launcher" has a missile', 'missile');
    for (const key of ['damage', 'range'] as const) {
      if (!launcher && !weapon.missile && weapon[key] === undefined) problem(`"${key}" is missing`);
      if (launcher && weapon[key] !== undefined)
        problem(`a launcher’s ${key} goes in its "missile"`, key);
    }
  });
export type Weapon = Infer<typeof Weapon>;

const Station = withHints(z.enum(['bridge', 'elsewhere']), {
  tidy: (raw) => knownPlace(raw) ?? raw,
  also: { const: 'cockpit' },
});

const Member = z.strictObject({
  ...NAMED,
  player: Name.optional(),
  piloting: byDefault(Whole, 0),
  heavyWeapons: byDefault(Whole, 0),
  repair: byDefault(Whole, 0),
  dexterity: byDefault(Whole, 0),
  hp: byDefault(Positive, 35),
  effort: byDefault(Count, 10),
  actions: byDefault(Count, 1),
  station: byDefault(Station, 'bridge'),
});
export type Member = Infer<typeof Member>;

/** What a ruling sets, and what a vessel's `start` does. */
export const Setting = z
  .strictObject({
    hp: Whole,
    shield: Count,
    modules: z.record(Place, Whole),
    crew: z.record(Id, z.strictObject({ hp: Whole, effort: Count }).partial()),
    ammo: z.record(Id, Count),
    position: Point.nullable(),
    lock: z.null('a lock can only be cleared, with null'),
    charging: z.boolean(),
    withdrawn: z.boolean(),
  })
  .partial();
export type Setting = Infer<typeof Setting>;

const MODULE_SHARE = { small: 2, medium: 4, large: 8, capital: 12 };

/** d10.module-hp */
function usualModuleHp({ size, hp }: Siblings): number {
  const share = MODULE_SHARE[Size.safeParse(size).data ?? 'small'];
  return Math.max(5, 5 * Math.round(Number(hp) / (5 * share)));
}

const Vessel = z
  .strictObject({
    ...SPEC_FIELDS,
    size: Size,
    hp: Positive,
    moduleHp: byDefault(Positive, usualModuleHp),
    speed: byDefault(Count, 0),
    speedModifier: byDefault(Whole, 0),
    armour: byDefault(Count, 0),
    armourClass: byDefault(Count, 0),
    shield: byDefault(Count, 0),
    recharge: byDefault(Count, 0),
    locationDice: byDefault(LocationDice, '2d6'),
    locations: Locations,
    modules: byDefault(list(Place), []),
    weapons: byDefault(listWithIds(Weapon), []),
    crew: listWithIds(Member).min(1, 'a vessel needs at least a pilot'),
    position: Point.optional(),
    start: Setting.optional(),
  })
  .superRefine(({ locations, locationDice, modules, weapons }, context) => {
    const problem = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    for (const { message, path } of problemsOfTable(locations, locationDice))
      problem(message, 'locations', ...path);

    const known = [...SYSTEMS, ...HULL_PLACES, ...weapons.map(({ id }) => id), ...modules];
    for (const row of locations.filter(({ place }) => !known.includes(place))) {
      const cause = `"${row.place}" is not a known module, a weapon, or listed in "modules"`;
      problem(cause + didYouMean(row.place, [...known, 'cockpit']), 'locations', spanOf(row));
    }
    modules.forEach((id, index) => {
      if (isHullPlace(id))
        problem(`"${id}" has no hit points, so it goes only in "locations"`, 'modules', index);
    });
  });
export const Spec = withHints(Vessel, { tidy: withBookSpellings });
export type Spec = Infer<typeof Spec>;
