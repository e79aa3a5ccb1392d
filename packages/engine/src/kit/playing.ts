import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { attempt, Refusal, refuse, unwrap } from '../base/result';
import { spaced } from '../base/words';
import { Adjustment, type Order } from '../events/order';
import { type BattleState, shipInPlay, targetOf } from '../rules/battle';
import { CheckResolved } from '../rules/common-outcomes';
import { evolve } from '../rules/evolve';
import type { CheckOptions, Plan } from '../rules/order-kind';
import { planOf } from '../rules/plan';
import { conclude, currentBattle, type Effect, type Procedure } from '../rules/procedure';
import { forgive } from '../schema/forgive';
import { own } from '../schema/input-hints';
import { blaming, fault, fitting, isFault } from './fault';
import { ShipActed, ShipChanged } from './outcomes';
import { type Modifiers, type Play, type Step, type Steps, unplayed } from './steps';
import { hasUsed, type PlainOrder, ruleIdOf, type Setting, turnOf } from './plain-order';

/** Checks and plays a plain order. */

interface Given extends Setting {
  readonly plain: PlainOrder;
  readonly battle: BattleState;
  readonly order: Order;
  readonly options: CheckOptions;
  readonly rolls: readonly string[];
}

/** All that comes before the first roll or question is certain, so playing that far is the check. */
export function planFor(given: Given): Plan {
  let usual: Plan | undefined;
  const trial = playing(given, (plan) => (usual = plan));
  let { battle } = given;
  for (let due = trial.next(); !due.done; due = trial.next(battle)) {
    const effect = due.value;
    if (effect.kind === 'outcome') battle = evolve(given.rules(), battle, effect);
    else if (effect.kind !== 'look') {
      const first = effect.kind === 'roll' ? [effect.request] : [];
      return { rolls: usual?.rolls ?? (() => first), play: () => playing(given) };
    }
  }
  return { play: () => playing(given) };
}

function* playing(given: Given, seeUsual?: (plan: Plan) => void): Procedure {
  const { base, plain, order, options } = given;
  const rules = given.rules();
  const rule = ruleIdOf(rules.id, order.do);
  const place = `${given.file}: orders.${order.do}.play`;
  function* usual(modifiers: Modifiers): Procedure {
    const plan = planOf(
      base,
      yield* currentBattle(),
      modified(order, modifiers, rules.name, place),
      options,
    );
    seeUsual?.(plan);
    if (plan.play) yield* plan.play();
  }
  const replaces = base.orders.has(order.do);
  const play = {
    rules,
    order,
    rule,
    place,
    rolls: new Set(given.rolls),
    usual: replaces ? usual : undefined,
  };
  const turn = turnOf(given.battle, order);
  if (!replaces) checkActor(given, rule);

  const effects = yield* watched(play, stepsOf(play, plain.play(turn)));
  if (!replaces && plain.uses !== null) yield* acted(given, rule, effects);
}

function checkActor(
  { plain: { target, uses = 'action' }, battle, order }: Given,
  rule: string,
): void {
  const ids = order as Order & { ship: string; target: string };
  const ship = shipInPlay(battle, ids.ship);
  const { name, side } = ship.spec;
  if (ship.status !== 'active') refuse(rule, `${name} is ${ship.status}`);
  if (uses !== null && hasUsed(ship, uses, battle) && !order.force)
    refuse(rule, `${name} has already used its ${spaced(uses)} in this round`);
  const other = target && targetOf(battle, ship, ids.target).spec;
  if (other && target !== 'any' && (other.side === side) !== (target === 'friend'))
    refuse(
      rule,
      `${other.name} is not ${target === 'friend' ? 'a friend' : 'an enemy'} of ${name}`,
    );
}

function modified(order: Order, modifiers: Modifiers, why: string, place: string): Order {
  const adjust = { ...order.adjust };
  for (const [roll, amount] of Object.entries(modifiers)) {
    const read = forgive(Adjustment, { amount, why });
    if (!read.ok) fault(place, `the modifier to ${roll} must be an amount such as +1D or -2`);
    adjust[roll] = [...(own(adjust, roll) ?? []), unwrap(read)];
  }
  return Object.keys(modifiers).length > 0 ? { ...order, adjust } : order;
}

/** Runs the game's own generator, and plays each step that it yields. */
function* stepsOf(play: Play, steps: Steps<unknown>): Procedure {
  let reply: unknown;
  for (let count = 0; count < LIMITS.perOrder; count++) {
    unplayed.clear();
    const { done, value } = blaming(play.place, () => steps.next(reply));
    if (unplayed.size > 0 || (!done && typeof value !== 'function'))
      fault(play.place, 'write "yield*" before each roll, change or other step');
    if (done) return;
    reply = yield* (value as Step)(play);
  }
  fault(play.place, `it takes more than ${LIMITS.perOrder} steps`);
}

/** Passes a rule's effects on, checks the changes among them, and gives them all back at the end. */
function* watched({ rules, rule, place }: Play, procedure: Procedure): Procedure<Effect[]> {
  const effects: Effect[] = [];
  for (let reply: unknown; ;) {
    const next = attempt(() => procedure.next(reply));
    if (!next.ok) {
      // An order that could be refused for its dice could be given again until they suit.
      if (!isFault(next) && effects.some(({ kind }) => kind === 'roll' || kind === 'choice'))
        fault(
          place,
          `it must refuse before its first roll or question (${next.problems[0]?.message ?? ''})`,
        );
      throw new Refusal(
        next.problems.map((problem) => (problem.code ? problem : { rule, ...problem })),
      );
    }
    const { done, value: effect } = next.value;
    if (done) return effects;
    if (effect.kind === 'outcome' && effect.type === ShipChanged.type)
      fitting(
        `${place}: change`,
        rules.outcomes.get(effect.type)?.schema ?? z.never(),
        effect.data,
      );
    effects.push(effect);
    reply = yield effect;
  }
}

/** An order aimed at an enemy is a hit if it harms that ship or its first check succeeds. */
function acted(
  { plain, battle, order }: Given,
  rule: string,
  effects: readonly Effect[],
): Procedure {
  const { ship, target } = order as Order & { ship: string; target: string };
  const data = (type: string): Readonly<Record<string, unknown>>[] =>
    effects.flatMap((effect) =>
      effect.kind === 'outcome' && effect.type === type ? { ...effect.data } : [],
    );
  const [check] = data(CheckResolved.type);
  const harmed = data(ShipChanged.type).some((change) => change.ship === target && change.harm);
  const attack = plain.target === 'enemy' &&
    (harmed || check) && { target, hit: harmed || check?.success === true };
  const now = { usedIn: { [plain.uses ?? 'action']: battle.round } };
  return conclude(rule, ShipActed, { ship, now, ...attack });
}
