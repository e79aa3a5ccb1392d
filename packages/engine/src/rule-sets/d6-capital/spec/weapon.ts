import * as z from 'zod';
import { memoisedByText } from '../../../base/memoised';
import { DieCode } from '../../../dice/code';
import { reject } from '../../../base/result';
import { asBoolean, plainSigns } from '../../../schema/scalars';
import { byDefault, isMapping, withHints } from '../../../schema/input-hints';
import { Count, type Infer, list } from '../../../schema/values';
import { NAMED } from '../../../rules/spec-fields';
import { quoted } from '../../../base/words';
import { addedIn, widenedIn } from '../../../schema/versions';
import { Bearing, Scale } from '../terms';

/** Guns that share a bearing. People write `{front: 3}`; the log keeps their order in a list. */
const Mount = z.strictObject({ bearing: Bearing, guns: Count });
const Mounts = withHints(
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
export const limitsOf = memoisedByText((range): readonly number[] =>
  range.split(/[-/]/).map(Number),
);

const NUMBER = String.raw`\d{1,7}(\.\d{1,3})?`;
const RANGE = new RegExp(`^${NUMBER}-${NUMBER}/${NUMBER}/${NUMBER}$`);
const RangeBands = withHints(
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
    tidy: (raw) => (typeof raw === 'string' ? tidyRange(raw) : raw),
    also: { type: 'string', pattern: `^${NUMBER}/${NUMBER}/${NUMBER}$` },
  },
);

/** A missile's `1/3/7` has no point-blank band, and means `0-1/3/7`. */
function tidyRange(text: string): string {
  const range = plainSigns(text)
    .replace(/\s+/g, ' ')
    .replace(/ ?([-/]) ?/g, '$1');
  return RANGE.test(`0-${range}`) ? `0-${range}` : range;
}

/** A yes-or-no key that only a craft can turn on. */
export const craftOnly = (what: string): z.ZodLiteral<false> =>
  withHints(z.literal(false), {
    fallback: false,
    tidy: (raw) => (asBoolean(raw) === true ? reject(`only a single craft has ${what}`) : raw),
  });

const Kind = z.enum(['normal', 'ion', 'tractor', 'missile']);

/** A capital ship's weapon. */
export const Weapon = z.strictObject({
  ...NAMED,
  kind: byDefault(widenedIn(2, Kind.exclude(['missile']), Kind), 'normal'),
  scale: byDefault(Scale, 'capital'),
  arcs: Mounts,
  fireControl: byDefault(DieCode, '0D'),
  damage: DieCode,
  range: RangeBands.optional(),
  ammo: addedIn(2, Count.optional()),
  gunner: addedIn(2, craftOnly('gunners')),
});

export const SquadronWeapon = Weapon.extend({ scale: byDefault(Scale, 'starfighter') });

/** A weapon with a gunner is a station named by its id, so it cannot take another station's name. */
export const CraftWeapon = SquadronWeapon.extend({ gunner: byDefault(z.boolean(), false) }).refine(
  ({ id, gunner }) => !gunner || (id !== 'pilot' && id !== 'copilot'),
  { path: ['id'], error: 'a weapon with a gunner needs an id other than pilot or copilot' },
);

export type Weapon = Infer<typeof CraftWeapon>;

/** All that matters of a weapon, or of a hazard, once its damage is rolled. */
export type Blow = Pick<Weapon, 'kind' | 'scale'>;
