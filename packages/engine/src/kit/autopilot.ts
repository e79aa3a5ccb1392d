import { attempt, unwrap } from '../base/result';
import { sum } from '../dice/pool';
import { type AnyOrder, type Autopilot, Best } from '../rules/autopilot';
import { type BattleState, isGone, type Ship } from '../rules/battle';
import { kindOf, planOf } from '../rules/plan';
import type { RuleSet } from '../rules/rule-set';
import { forgive } from '../schema/forgive';
import { fieldsIn, rightOf } from '../schema/rights';
import { type Policy, resolve } from '../simulation/resolve';
import { isFault } from './fault';
import { valuesOf } from './schemas';
import { type PlainOrder, type Setting, turnOf } from './plain-order';

/** A game's own autopilot and, once that has no order to give, the plain order that gains most. */
export function plainAutopilot(
  orders: Readonly<Record<string, PlainOrder>>,
  { base, rules }: Setting,
): Autopilot {
  // A free order could be given for ever.
  const added = Object.entries(orders).filter(
    ([name, { uses, givenBy }]) => givenBy !== 'gm' && !base.orders.has(name) && uses !== null,
  );
  return {
    ...base.autopilot,
    captain(briefing) {
      const captain = base.autopilot.captain(briefing);
      return {
        answer: (...asked) => captain.answer(...asked),
        nextOrder(battle, ship, lot) {
          const usual = captain.nextOrder(battle, ship, lot);
          if (usual && isLegal(rules(), battle, usual)) return usual;
          const best = new Best<AnyOrder>(lot);
          for (const [name, plain] of added) {
            for (const order of candidates(rules(), battle, ship, name, plain)) {
              if (!isLegal(rules(), battle, order)) continue;
              best.offer(
                plain.worth?.(turnOf(battle, order)) ?? gainOf(rules(), battle, ship, order),
                order,
              );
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
const LUCK = [0.1, 0.3, 0.45, 0.55, 0.7, 0.9, 1];
/** An order that does no harm either way still beats doing nothing. */
const BETTER_THAN_NOTHING = 1e-9;

function gainOf(
  rules: RuleSet,
  battle: BattleState,
  { spec: { side } }: Ship,
  order: AnyOrder,
): number {
  const standing = ({ ships, winner }: BattleState): number =>
    sum(
      ships.map(
        (ship) =>
          (ship.spec.side === side ? 1 : -1) *
          (rules.healthOf(ship) + Number(ship.status === 'active')),
      ),
    ) + (winner === null ? 0 : winner === side ? ships.length : -ships.length);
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
