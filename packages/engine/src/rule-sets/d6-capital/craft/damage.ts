import * as z from 'zod';
import { sentences } from '../../../base/words';
import { current, currentBattle, type Procedure } from '../../../rules/procedure';
import { Figure, Id, type Infer } from '../../../schema/values';
import { noteAftermath } from '../aftermath';
import { alter } from '../derive';
import { has } from '../features';
import { ionise } from '../ion';
import { changeOfficers, sheetOfOfficer } from '../officers';
import { type Craft, Now, outcome } from '../sheet';
import type { Blow } from '../spec';
import { Arc, type Condition, CONDITIONS } from '../terms';
import { rollEffect } from './effects';
import { formatPips, resizePool } from './shields';

/** d6.craft-damage: what a hit does to a craft, by the margin of damage over resistance. */

const RULE = 'd6.craft-damage';

/** The least margin of each column of the damage chart. */
const MARGINS = [0, 4, 9, 13, 16];
const DAMAGE = ['shields-blown', 'light', 'heavy', 'severe', 'destroyed'] as const;
const ION_DICE = [1, 2, 3, 4, 4];
const BLOWN_PIPS = 3;

/** The column of the chart, from 0 to 4, that a margin is in; -1 for a margin below 0. */
export const columnOf = (margin: number): number =>
  MARGINS.findLastIndex((least) => margin >= least);

const Result = z.enum(['nothing', ...DAMAGE, 'ion', 'controls-dead']);
type Result = Infer<typeof Result>;

/** Each result in words, what it counts as where damage is added up, and the damage to those aboard. */
const RESULTS: Record<Result, { words: string; harm: number; aboard?: string }> = {
  nothing: { words: 'No harm done.', harm: 0 },
  'shields-blown': { words: 'Its shields are blown', harm: 1 },
  light: { words: 'Light damage.', harm: 1, aboard: '1D' },
  heavy: { words: 'Heavy damage.', harm: 2, aboard: '3D' },
  severe: { words: 'Severe damage.', harm: 3, aboard: '6D' },
  destroyed: { words: '', harm: 4, aboard: '12D' },
  ion: { words: '', harm: 0 },
  'controls-dead': { words: '', harm: 0 },
};

export const CraftHit = outcome({
  type: 'craft-hit',
  fields: {
    ship: Id,
    arc: Arc,
    margin: Figure,
    result: Result,
    /** Absent where the margin was stated. */
    roll: z.strictObject({ damage: Figure, resistance: Figure }).optional(),
    now: Now,
  },
  tell({ ship, margin, result, roll, now: { condition, shieldPool } }, say) {
    const { words, aboard } = RESULTS[condition === 'destroyed' ? condition : result];
    const worse = condition !== result && (condition === 'heavy' || condition === 'severe');
    return sentences(
      roll
        ? `Damage ${say.roll('damage', roll.damage)} against ${say.roll('resistance', roll.resistance)}.`
        : `The margin of damage over resistance is ${margin}.`,
      result === 'shields-blown' ? `${words}, leaving ${formatPips(shieldPool ?? 0)}.` : words,
      worse &&
        `With what it had, ${say.name(ship)} is now ${condition === 'heavy' ? 'heavily' : 'severely'} damaged.`,
      aboard && `Those aboard may take ${aboard}.`,
    );
  },
  harm: ({ result }) => RESULTS[result].harm,
});

/** A hit on a craft, with its margin rolled or stated. */
export interface CraftDamage {
  readonly weapon: Blow;
  readonly arc: Arc;
  readonly margin: number;
  readonly roll?: { readonly damage: number; readonly resistance: number };
}

export function* damageCraft(ship: Craft, { weapon, arc, margin, roll }: CraftDamage): Procedure {
  const hit = (result: Result, change: Now = {}): Procedure =>
    alter(RULE, CraftHit, ship, change, { arc, margin, result, roll });
  const column = columnOf(margin);
  const damage = DAMAGE[column];

  if (damage === undefined) {
    yield* hit('nothing');
  } else if (weapon.kind === 'ion' || (damage === 'shields-blown' && ship.shieldPool === 0)) {
    const controlsDead = damage === 'destroyed';
    yield* hit(controlsDead ? 'controls-dead' : 'ion');
    yield* ionise(ship, ION_DICE[column] ?? 0, controlsDead);
  } else if (damage === 'shields-blown') {
    yield* hit(damage, resizePool(ship, Math.max(0, ship.shieldPool - BLOWN_PIPS), arc));
  } else {
    const condition = conditionAfter(ship.condition, damage);
    const { aboard } = RESULTS[condition === 'destroyed' ? condition : damage];
    yield* hit(damage, { condition, ...(yield* expose(ship, aboard)) });
    if (condition !== 'destroyed') yield* rollEffect(yield* current(ship), arc);
    yield* noteAftermath(ship);
  }
}

/** d6.wounds: notes the book's damage to those aboard, so that it can be offered to the game master. */
function* expose(ship: Craft, damage: string | undefined): Procedure<Now> {
  const living = ship.spec.officers.filter(
    ({ id }) => sheetOfOfficer(ship, id).health !== 'killed',
  );
  const battle = yield* currentBattle();
  if (damage === undefined || !has(battle, 'characters')) return {};
  const exposedTo = { damage, round: battle.round };
  // A reaction may have cost one of them Character Points since the shot was aimed.
  return changeOfficers(
    yield* current(ship),
    living.map(({ id }) => [id, { exposedTo }]),
  );
}

/** A craft that is already heavily or severely damaged gets a step worse with any further damage. */
export function conditionAfter(had: Condition, damage: Condition): Condition {
  const least = had === 'heavy' ? 'severe' : had === 'severe' ? 'destroyed' : had;
  return CONDITIONS.indexOf(damage) > CONDITIONS.indexOf(least) ? damage : least;
}
