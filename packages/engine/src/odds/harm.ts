import {
  atLeast,
  difference,
  type Distribution,
  distributionOf,
  formatChance,
} from '../dice/distribution';
import type { Order } from '../events/order';
import { type BattleState, shipIn } from '../rules/battle';
import type { HarmMeasure } from '../rules/game';
import { type OrderKind, type PossibleRoll, possibleRolls, rollFor } from '../rules/order-kind';
import { kindOf, planOf } from '../rules/plan';
import type { RollRequest } from '../rules/procedure';
import type { RuleSet } from '../rules/rule-set';
import { own } from '../schema/input-hints';
import { resolve } from '../simulation/resolve';
import { chanceToLand } from './chance';

/**
 * The odds that a shot does anything. It plays the order itself, with a hit forced and each margin
 * of damage tried, so that no rule of damage is written here.
 */

export interface Harm extends Pick<HarmMeasure, 'effect' | 'feat'> {
  /** That the shot hits, and has some effect. */
  readonly chance: number;
  /** The average amount in `unit`, misses included. */
  readonly expected: number;
  readonly unit: string;
  /** That it puts the target out of the battle. */
  readonly kill: number;
}

/**
 * What a legal attack can be expected to do, if the target makes only the reaction that the order
 * names. `knownHit` replaces the chance that it lands, for a caller that knows more.
 */
export function harmOf(
  rules: RuleSet,
  battle: BattleState,
  order: Order,
  knownHit?: number,
): Harm | undefined {
  const measure = rules.measureHarm(battle, order);
  if (!measure) return undefined;
  const rolls = possibleRolls(planOf(rules, battle, order, { asked: false, typed: {} }));
  const kind = kindOf(rules, order.do);
  const attack = rollFor('hit', kind, rolls);
  if (!attack && !rollFor('harm', kind, rolls)) return undefined;
  // Harm that is rolled with no roll to hit is sure to land.
  const hit = knownHit ?? (attack ? chanceToLand(attack, rolls) : 1);
  const play = (margin: number, tableRoll?: number): Result =>
    forcedHit({ rules, battle, order, measure }, margin, tableRoll);

  let [chance, expected, kill] = [0, 0, 0];
  for (const step of stepsOf(marginsOf(kind, rolls), (margin) => play(margin).amount)) {
    const { table } = play(step.margin);
    const { least, chances } = table ? distributionOf(table) : ONE_RESULT;
    chances.forEach((share, index) => {
      const { amount, out } = play(step.margin, least + index);
      const weight = hit * step.chance * share;
      expected += weight * amount;
      if (amount > 0) chance += weight;
      if (out) kill += weight;
    });
  }
  return {
    effect: measure.effect,
    ...(measure.feat && { feat: measure.feat }),
    chance: Math.min(1, chance),
    expected,
    unit: measure.unit,
    kill: Math.min(1, kill),
  };
}

const ONE_RESULT: Distribution = { least: 0, chances: [1] };

/** Damage less resistance. In a game where damage is a flat number there is only one case. */
function marginsOf(kind: OrderKind, rolls: readonly PossibleRoll[]): Distribution {
  const [damage, resistance] = [rollFor('harm', kind, rolls), rollFor('resistance', kind, rolls)];
  if (!damage) return ONE_RESULT;
  return difference(distributionOf(damage), resistance ? distributionOf(resistance) : ONE_RESULT);
}

/** Groups the margins that do the same amount. A greater margin never does less, so halving finds them. */
function stepsOf(
  margins: Distribution,
  amountAt: (margin: number) => number,
): { margin: number; chance: number }[] {
  const end = margins.least + margins.chances.length;
  const steps = [];
  for (let margin = margins.least; margin < end;) {
    const amount = amountAt(margin);
    let [same, next] = [margin, end];
    while (next - same > 1) {
      const middle = Math.floor((same + next) / 2);
      if (amountAt(middle) === amount) same = middle;
      else next = middle;
    }
    const beyond = atLeast(margins, next);
    steps.push({ margin, chance: atLeast(margins, margin) - beyond });
    margin = beyond < NEGLIGIBLE ? end : next;
  }
  return steps;
}

const NEGLIGIBLE = 1e-12;

interface Attack {
  readonly rules: RuleSet;
  readonly battle: BattleState;
  readonly order: Order;
  readonly measure: HarmMeasure;
}

interface Result {
  readonly amount: number;
  readonly out: boolean;
  /** The first roll on a table, such as that of locations, which the hit called for. */
  readonly table: RollRequest | undefined;
}

/** Higher than any difficulty, so that the attack hits and every defence fails. */
const UNBEATABLE = 1e12;

function forcedHit(
  { rules, battle, order, measure }: Attack,
  margin: number,
  tableRoll?: number,
): Result {
  let harm = 0;
  let table: RollRequest | undefined;
  const { roles } = kindOf(rules, order.do);
  const totals = { prerequisite: UNBEATABLE, hit: UNBEATABLE, harm: margin, resistance: 0 };
  const after = resolve(rules, battle, order, {
    roll(request) {
      const role = own(roles, request.name);
      if (role !== 'table') return { total: role ? totals[role] : request.dice };
      table ??= request;
      return { total: (table === request ? tableRoll : undefined) ?? request.dice };
    },
    choose: ({ fallback }) => fallback,
    observe(type, data) {
      harm += rules.outcomes.get(type)?.harm?.(data) ?? 0;
    },
  });
  const [was, target] = [shipIn(battle, measure.target), shipIn(after, measure.target)];
  return { amount: measure.amount(target, harm), out: target.status !== was.status, table };
}

/** `Expected damage: 0.82 points.` */
export function expectedInWords({ effect, expected, unit }: Harm): string {
  const figure =
    expected > 0 && expected < 0.005
      ? 'under 0.01'
      : `${Number(expected.toFixed(expected < 10 ? 2 : 1))}`;
  return `Expected ${effect}: ${figure} ${unit}.`;
}

/** `Chance of harm: 41%. Expected damage: 0.82 points.` */
export function harmInWords(harm: Harm): string {
  const { feat, chance, kill } = harm;
  if (feat) return `Chance to ${feat}: ${formatChance(chance)}.`;
  const killing = kill >= 0.005 ? ` Chance to take it out: ${formatChance(kill)}.` : '';
  return `Chance of harm: ${formatChance(chance)}. ${expectedInWords(harm)}${killing}`;
}
