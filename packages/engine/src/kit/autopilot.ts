import { attempt, unwrap } from '../base/result';
import { sum } from '../dice/pool';
import { type AnyOrder, type Autopilot, Best } from '../rules/autopilot';
import { type BattleState, isGone, type Ship } from '../rules/battle';
import { isCaptured } from '../rules/goals/captures';
import { kindOf, planOf } from '../rules/plan';
import type { RuleSet } from '../rules/rule-set';
import { type Strategy, strategist } from '../rules/strategy';
import { forgive } from '../schema/forgive';
import { fieldsIn, rightOf } from '../schema/rights';
import { type Policy, resolve } from '../simulation/resolve';
import { isFault } from './fault';
import { valuesOf } from './schemas';
import { hasUsed, type PlainOrder, type Setting, turnOf } from './plain-order';

/** A plain game says only how much a ship can take, which has to stand for what it deals out too. */
const PACE_OF_EQUALS = 0.05;

/** A game's own autopilot and, once that has no order to give, the plain order that gains most. */
export function plainAutopilot(
  orders: Readonly<Record<string, PlainOrder>>,
  { base, rules }: Setting,
): Autopilot {
  // A free order could be given for ever.
  const added = Object.entries(orders).filter(
    ([name, { uses, givenBy }]) => givenBy !== 'gm' && !base.orders.has(name) && uses !== null,
  );
  const sizeOf = (spec: Ship['spec']): number =>
    Number(Reflect.get(base.sheetOf(spec), base.health ?? '')) || 1;
  const strategyFor = strategist({
    fitness: base.fitness,
    healthOf: (ship) => base.healthOf(ship),
    threatOf: () => 1,
    paceOf: (attacker, target) => (PACE_OF_EQUALS * sizeOf(attacker)) / sizeOf(target),
    // If the game has an order that leaves the battle, trying each order finds it.
    hasWayOut: () => true,
  });
  return {
    ...base.autopilot,
    captain(briefing) {
      const captain = base.autopilot.captain(briefing);
      return {
        answer: (...asked) => captain.answer(...asked),
        nextOrder(battle, ship, lot, opening = battle) {
          const usual = captain.nextOrder(battle, ship, lot, opening);
          if (usual && isLegal(rules(), battle, usual)) return usual;
          if (briefing.person !== undefined || isCaptured(battle, ship)) return undefined;
          const strategy = strategyFor(briefing.aims, opening);
          const fleeing = strategy.stanceOf(ship, battle) === 'flee';
          const standing = standingFor(rules(), strategy, battle, ship, fleeing);
          const best = new Best<AnyOrder>(lot);
          for (const [name, plain] of added) {
            if (hasUsed(ship, plain.uses ?? 'action', battle)) continue;
            for (const order of candidates(rules(), battle, ship, name, plain)) {
              const worth = plain.worth?.({ ...turnOf(battle, order), fleeing });
              if ((worth ?? 1) <= 0 || !isLegal(rules(), battle, order)) continue;
              best.offer(worth ?? gainOf(rules(), battle, order, standing), order);
            }
          }
          return best.choice;
        },
      };
    },
  };
}

function isLegal(rules: RuleSet, battle: BattleState, order: AnyOrder): boolean {
  const plan = attempt(() => planOf(rules, battle, order, { asked: true, typed: {} }));
  if (!plan.ok && isFault(plan)) unwrap(plan);
  return plan.ok;
}

const MOST_CANDIDATES = 200;

/** The order on each other ship, with each of its choices that can be listed. */
function candidates(
  rules: RuleSet,
  { ships }: BattleState,
  ship: Ship,
  name: string,
  { target, choices = {} }: PlainOrder,
): AnyOrder[] {
  const others = ships.filter((other) => other !== ship && !isGone(other)).map(({ id }) => id);
  const fields = Object.entries(fieldsIn(kindOf(rules, name).schema))
    .filter(([key, field]) => key in choices && rightOf(field)?.is === 'player')
    .map(
      ([key, field]) => [key, valuesOf(field).length > 0 ? valuesOf(field) : [undefined]] as const,
    );
  const orders = [...(target ? [['target', others] as const] : []), ...fields].reduce<object[]>(
    (some, [key, values]) =>
      some
        .flatMap((order) => values.map((value) => ({ ...order, [key]: value })))
        .slice(0, MOST_CANDIDATES),
    [{ do: name, ship: ship.id }],
  );
  return orders.flatMap((order) => {
    const read = forgive(kindOf(rules, name).schema, order);
    return read.ok ? (read.value as AnyOrder) : [];
  });
}

/** Throws from the worst to the best. In each, every die shows the same share of its sides. */
const LUCK = [0.25, 0.6, 1];
/** An order that does no harm either way still beats doing nothing. */
const BETTER_THAN_NOTHING = 1e-9;

/** A ship in the fight counts for 1, and its health for as much again. One that has got away counts for more. */
const SAFE = 3;

type Standing = (battle: BattleState) => number;

/** How well a battle stands for this ship's side, with each ship weighed by what the goals make of it. */
function standingFor(
  rules: RuleSet,
  strategy: Strategy,
  { ships: present }: BattleState,
  own: Ship,
  fleeing: boolean,
): Standing {
  const { side } = own.spec;
  const worths = present.map(
    (ship) => (ship.spec.side === side ? 1 : -1) * strategy.worthOf(own, ship),
  );
  const stakes = sum(worths.map(Math.abs));
  function valueOf(ship: Ship): number {
    if (ship.status === 'withdrawn') return ship.id === own.id && fleeing ? SAFE : 0;
    if (ship.status === 'destroyed' && strategy.wantsWhole(own, ship)) return SAFE;
    return rules.healthOf(ship) + Number(ship.status === 'active');
  }
  return ({ ships, winner }) =>
    sum(ships.map((ship, index) => (worths[index] ?? 0) * valueOf(ship))) +
    (winner === null ? 0 : winner === side ? stakes : -stakes);
}

function gainOf(rules: RuleSet, battle: BattleState, order: AnyOrder, standing: Standing): number {
  const gains = LUCK.map(
    (luck) => standing(resolve(rules, battle, order, throwing(luck))) - standing(battle),
  );
  return sum(gains) / LUCK.length + BETTER_THAN_NOTHING;
}

const throwing = (luck: number): Policy => ({
  roll({ dice, sides, modifier }) {
    const faces = Array<number>(dice).fill(Math.ceil(luck * sides));
    return { faces, total: sum(faces) + modifier };
  },
  choose: ({ fallback }) => fallback,
});
