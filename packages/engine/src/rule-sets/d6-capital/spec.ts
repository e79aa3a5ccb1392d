import * as z from 'zod';
import { codeOf, DieCode } from '../../dice/code';
import { WildOne } from '../../dice/pool';
import { plainSigns } from '../../input/scalars';
import { byDefault, isMapping, typed, typingOf } from '../../input/typing';
import { LIMITS } from '../../limits';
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
} from '../../log/values';
import { NAMED, SPEC_FIELDS } from '../../rules/spec-fields';
import { quoted } from '../../story/words';
import {
  Arc,
  ARCS,
  Bearing,
  each,
  Heading,
  inDice,
  Skill,
  SKILLS,
  StatedPoint,
  System,
} from './terms';

/** A ship and the options, as a battle file defines them. */

export const Options = z.strictObject({
  wildOne: byDefault(WildOne, 'count'),
  carryPips: byDefault(z.boolean(), false),
  shieldDice: byDefault(z.enum(['remaining', 'full']), 'remaining'),
  evasion: byDefault(z.enum(['replaces', 'higher']), 'replaces'),
  departments: byDefault(z.boolean(), false),
  disorientation: byDefault(DieCode, '2D'),
  difficulties: byDefault(
    z.strictObject({
      'point-blank': byDefault(Count, 5),
      short: byDefault(Count, 10),
      medium: byDefault(Count, 15),
      long: byDefault(Count, 20),
    }),
    {},
  ),
  repairCosts: byDefault(
    z.strictObject({
      shields: byDefault(Positive, 20),
      ion: byDefault(Positive, 20),
      hull: byDefault(Positive, 200),
    }),
    {},
  ),
});
export type Options = Infer<typeof Options>;

/** Guns that share a bearing. People write `{front: 3}`; the log keeps their order in a list. */
const Mount = z.strictObject({ bearing: Bearing, guns: Count });
const Mounts = typed(
  list(Mount)
    .min(1)
    .refine(
      (mounts) => new Set(mounts.map(({ bearing }) => bearing)).size === mounts.length,
      'an arc is given twice',
    ),
  {
    tidy: (raw) =>
      isMapping(raw) ? Object.entries(raw).map(([bearing, guns]) => ({ bearing, guns })) : raw,
    brief: (mounts: Infer<typeof Mount>[]) =>
      Object.fromEntries(mounts.map(({ bearing, guns }) => [bearing, guns])),
    also: { type: 'object', additionalProperties: { type: 'integer' } },
  },
);

/** The four numbers of `3-15/35/75`: where point-blank ends, then short, medium and long. */
export const limitsOf = (range: string): number[] => range.split(/[-/]/).map(Number);

const NUMBER = String.raw`\d{1,7}(\.\d{1,3})?`;
const RANGE = new RegExp(`^${NUMBER}-${NUMBER}/${NUMBER}/${NUMBER}$`);
const RangeBands = typed(
  z
    .string()
    .regex(RANGE, {
      abort: true,
      error: ({ input }) => `expected ranges such as 3-15/35/75; found ${quoted(input)}`,
    })
    .refine(
      (range) => limitsOf(range).every((limit, band, all) => limit >= (all[band - 1] ?? 0)),
      'each range must reach at least as far as the one before',
    ),
  {
    tidy: (raw) => (typeof raw === 'string' ? plainSigns(raw).replace(/\s*([-/])\s*/g, '$1') : raw),
  },
);

export const Weapon = z.strictObject({
  ...NAMED,
  kind: byDefault(z.enum(['normal', 'ion', 'tractor']), 'normal'),
  scale: byDefault(z.enum(['capital', 'starfighter']), 'capital'),
  arcs: Mounts,
  fireControl: byDefault(DieCode, '0D'),
  damage: DieCode,
  range: RangeBands.optional(),
});
export type Weapon = Infer<typeof Weapon>;

const Officer = z.strictObject({
  ...NAMED,
  player: Name.optional(),
  skills: byDefault(z.partialRecord(Skill, DieCode), {}),
  characterPoints: byDefault(Count, 0),
});
export type Officer = Infer<typeof Officer>;

const everyArc = (raw: unknown): unknown => (isMapping(raw) ? raw : each(ARCS, () => raw));

const ShieldCodes = typed(z.strictObject(each(ARCS, () => byDefault(DieCode, '0D'))), {
  tidy: everyArc,
  brief: (codes: Record<Arc, string>) =>
    new Set(Object.values(codes)).size === 1 ? codes.front : each(ARCS, (arc) => codes[arc]),
  also: { type: 'string' },
});

/** What a ruling sets, and what a ship's `start` does. */
export const Setting = z
  .strictObject({
    hull: Count,
    shields: typed(z.partialRecord(Arc, Count), { tidy: everyArc, also: { type: 'integer' } }),
    ion: inDice(Count),
    power: z.partialRecord(System, inDice(Whole)),
    position: StatedPoint.nullable(),
    heading: Heading,
    velocity: StatedPoint,
    crew: z.partialRecord(Skill, DieCode),
    guns: z.record(Id, z.record(Bearing, Count)),
    characterPoints: z.record(Id, Count),
    evasion: z.null('an evasion can only be cleared, with null'),
    disoriented: z.literal(false),
    withdrawn: z.boolean(),
  })
  .partial();
export type Setting = Infer<typeof Setting>;

export const pipsOf = (code: string): number => 3 * codeOf(code).dice + codeOf(code).pips;

const Hull = typed(
  DieCode.refine((code) => codeOf(code).dice >= 1 && pipsOf(code) >= 3, 'a hull is at least 1D'),
  typingOf(DieCode),
);

export const Spec = z.strictObject({
  ...SPEC_FIELDS,
  length: Decimal.positive(),
  hull: Hull,
  shields: byDefault(ShieldCodes, {}),
  maneuverability: byDefault(DieCode, '0D'),
  move: byDefault(Count, 0),
  crew: byDefault(z.strictObject(each(SKILLS, () => byDefault(DieCode, '3D'))), {}),
  weapons: byDefault(listWithIds(Weapon), []),
  officers: byDefault(listWithIds(Officer), []),
  bands: z
    .array(Positive.max(LIMITS.number / 4))
    .length(4)
    .optional(),
  repairTeams: byDefault(Count, 2),
  zeroG: byDefault(z.boolean(), false),
  position: StatedPoint.optional(),
  heading: byDefault(Heading, 0),
  velocity: byDefault(StatedPoint, { x: 0, y: 0 }),
  start: Setting.optional(),
});
export type Spec = Infer<typeof Spec>;
