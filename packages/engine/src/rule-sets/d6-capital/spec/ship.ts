import * as z from 'zod';
import { matchKeyword } from '../../../base/keywords';
import { LIMITS } from '../../../base/limits';
import { codeOf, DieCode } from '../../../dice/code';
import { SPEC_FIELDS } from '../../../rules/spec-fields';
import { byDefault, hintsOf, isMapping, withHints } from '../../../schema/input-hints';
import { oneOf } from '../../../schema/scalars';
import { Count, Decimal, type Infer, listWithIds, Positive } from '../../../schema/values';
import { addedIn, widenedIn } from '../../../schema/versions';
import {
  type Arc,
  ARCS,
  each,
  FIRST_SKILLS,
  Heading,
  type Kind,
  KIND_NAMES,
  Scale,
  SCALES,
  StatedPoint,
} from '../terms';
import { withBookSkills } from './book-skills';
import { Officer } from './officer';
import { everyArc, SETTINGS } from './setting';
import { craftOnly, CraftWeapon, SquadronWeapon, Weapon } from './weapon';

const MOST_FIGHTERS = 100;

export function pipsOf(code: string): number {
  const { dice, pips } = codeOf(code);
  return 3 * dice + pips;
}

const CrewCode = byDefault(DieCode, '3D');
const Crew = z.strictObject({
  ...each(FIRST_SKILLS, () => CrewCode),
  astrogation: addedIn(2, CrewCode),
});

const Hull = withHints(
  DieCode.refine((code) => codeOf(code).dice >= 1 && pipsOf(code) >= 3, 'a hull is at least 1D'),
  hintsOf(DieCode),
);

const CodesByArc = z.strictObject(each(ARCS, () => byDefault(DieCode, '0D')));
const byArc = (codes: Record<Arc, string>): object => each(ARCS, (arc) => codes[arc]);

/** One code covers every arc of a capital ship. */
const CapitalShields = withHints(CodesByArc, {
  fallback: {},
  tidy: everyArc,
  brief: (codes: Record<Arc, string>) =>
    ARCS.every((arc) => codes[arc] === codes.front) ? codes.front : byArc(codes),
  also: { type: 'string' },
});

/** One code is a craft's whole pool, which starts in front. */
const CraftShields = withHints(CodesByArc, {
  fallback: {},
  tidy: (raw) => (isMapping(raw) ? raw : { front: raw }),
  brief: (codes: Record<Arc, string>) =>
    ARCS.every((arc) => arc === 'front' || codes[arc] === '0D') ? codes.front : byArc(codes),
  also: { type: 'string' },
});

const Length = Decimal.positive();
const Fighters = z.number().int().min(1).max(MOST_FIGHTERS);

const FLIGHT_AND_CREW = {
  maneuverability: byDefault(DieCode, '0D'),
  move: byDefault(Count, 0),
  hyperdrive: addedIn(2, byDefault(z.boolean(), true)),
  crew: byDefault(Crew, {}),
};

const OFFICERS_AND_PLACE = {
  officers: byDefault(listWithIds(Officer), []),
  position: StatedPoint.optional(),
  heading: byDefault(Heading, 0),
};

export const CapitalSpec = z.strictObject({
  ...SPEC_FIELDS,
  // Any scale but starfighter is read here, so a misspelt one is told of both.
  scale: withHints(addedIn(2, z.literal('capital')), {
    fallback: 'capital',
    tidy: (raw) => oneOf(SCALES, raw),
  }),
  length: Length,
  hull: Hull,
  shields: CapitalShields,
  ...FLIGHT_AND_CREW,
  crewSize: addedIn(2, Positive.optional()),
  copilot: addedIn(2, craftOnly('a copilot')),
  weapons: byDefault(listWithIds(Weapon), []),
  bands: z
    .array(Positive.max(LIMITS.number / 4))
    .length(4)
    .optional(),
  repairTeams: byDefault(Count, 2),
  zeroG: byDefault(z.boolean(), false),
  ...OFFICERS_AND_PLACE,
  velocity: byDefault(StatedPoint, { x: 0, y: 0 }),
  start: SETTINGS.capital.optional(),
});
export type CapitalSpec = Infer<typeof CapitalSpec>;

const CraftSpec = z.strictObject({
  ...SPEC_FIELDS,
  scale: z.literal('starfighter'),
  length: Length.optional(),
  hull: Hull,
  shields: CraftShields,
  ...FLIGHT_AND_CREW,
  copilot: byDefault(z.boolean(), false),
  weapons: byDefault(listWithIds(CraftWeapon), []),
  ...OFFICERS_AND_PLACE,
  start: SETTINGS.craft.optional(),
});
export type CraftSpec = Infer<typeof CraftSpec>;

const SquadronSpec = z.strictObject({
  ...SPEC_FIELDS,
  scale: z.literal('starfighter'),
  count: Fighters,
  length: Length.optional(),
  hull: Hull,
  shields: byDefault(DieCode, '0D'),
  ...FLIGHT_AND_CREW,
  copilot: craftOnly('a copilot'),
  weapons: byDefault(listWithIds(SquadronWeapon), []),
  ...OFFICERS_AND_PLACE,
  start: SETTINGS.squadron.optional(),
});
export type SquadronSpec = Infer<typeof SquadronSpec>;

export type Spec = CapitalSpec | CraftSpec | SquadronSpec;

/** The kind of ship that a definition is, whether it has been read yet or is still as typed. */
export function kindOf(definition: unknown): Kind {
  const keys = isMapping(definition) ? definition : {};
  const valueOf = (key: string): unknown => keys[matchKeyword(key, Object.keys(keys)) ?? key];
  const scale = valueOf('scale');
  if (typeof scale !== 'string' || matchKeyword(scale, SCALES) !== 'starfighter') return 'capital';
  return (valueOf('count') ?? undefined) === undefined ? 'craft' : 'squadron';
}

const ofKind = <S extends z.ZodType>(kind: Kind, spec: S): S =>
  withHints(spec, { title: KIND_NAMES[kind], tidy: (raw) => withBookSkills(kind, raw) });

const SPECS = {
  capital: ofKind('capital', CapitalSpec),
  craft: ofKind('craft', CraftSpec),
  squadron: ofKind('squadron', SquadronSpec),
};

const AnyKind: z.ZodType<Spec> = withHints(z.union(Object.values(SPECS)), {
  variants: {
    keys: { scale: byDefault(Scale, 'capital'), count: Fighters.optional() },
    pick: (raw) => SPECS[kindOf(raw)],
  },
});
export const Spec = widenedIn(2, SPECS.capital, AnyKind);
