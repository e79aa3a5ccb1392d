import type * as z from 'zod';
import { matchKeyword } from '../base/keywords';
import { Refusal } from '../base/result';
import { choiceWith } from '../dice/typed-roll';
import type { Order } from '../events/order';
import { type BattleState, shipIn } from '../rules/battle';
import { onMap } from '../rules/map-rulings';
import { type Party, possibleRolls } from '../rules/order-kind';
import { kindOf, planOf } from '../rules/plan';
import type { RuleSet } from '../rules/rule-set';
import { own } from '../schema/input-hints';
import { rightOf, type Statement, statementsIn } from '../schema/rights';
import { LOG_ORDERS, type LogOrder } from './log-orders';
import type { BattleOrder } from './order-input';

/** common.seats: what a seat may order and state, by what each order and field declares. */

/** A seat, as far as its rights go. */
export interface Holder {
  readonly role: 'gm' | 'player' | 'watcher';
  /** The ids of the ships that it gives orders for. */
  readonly ships: readonly string[];
}

export function forbid(message: string): never {
  throw new Refusal([{ rule: 'common.seats', code: 'forbidden', message }]);
}

/** Whether an order, a roll or a question is this seat's. One that is no ship's is the game master's. */
export const holds = ({ role, ships }: Holder, { ship }: Party): boolean =>
  role === 'gm' || (ship !== undefined && ships.includes(ship));

export const schemaOfOrder = (rules: RuleSet, name: string): z.ZodType =>
  own<z.ZodType>(LOG_ORDERS, name) ?? kindOf(rules, name).schema;

/** Whether a seat may ever give this kind of order. */
export function mayGive(rules: RuleSet, { role }: Pick<Holder, 'role'>, name: string): boolean {
  if (role !== 'player') return role === 'gm';
  return (rules.orders.get(name)?.givenBy ?? rightOf(schemaOfOrder(rules, name))?.is) === 'player';
}

/** Refuses an order that is not this seat's to give, or that holds what is not theirs to decide. */
export function checkRights(
  rules: RuleSet,
  battle: BattleState,
  seat: Holder,
  given: BattleOrder | LogOrder,
): void {
  if (seat.role === 'gm') return;
  const { order, rolls } = 'order' in given ? given : { order: given, rolls: {} };
  const { do: name, ...fields } = order;
  if (!mayGive(rules, seat, name)) forbid(`only the game master can give the order "${name}"`);

  const rights = new PlayersOrder(rules, battle, seat, order);
  for (const statement of statementsIn(schemaOfOrder(rules, name), fields)) rights.check(statement);
  if (!('order' in given)) return;

  const kind = kindOf(rules, name);
  if (kind.actor) rights.checkHolds(kind.actor(battle, order), 'this order is for');
  const overruled = kind.againstMap?.(battle, order);
  if (overruled !== undefined) forbid(`only the game master can allow ${overruled}`);
  for (const [roll, thrown] of Object.entries(rolls)) {
    if (choiceWith(thrown) !== undefined) forbid('only the game master decides what a wild 1 does');
    rights.checkHolds(rights.ownerOf(roll), `the ${roll} roll is thrown for`);
  }
}

/** Judges what a player states in one order. Each check throws a `Refusal`. */
export class PlayersOrder {
  #rolls: readonly (Party & { readonly name: string })[] | undefined;

  constructor(
    private readonly rules: RuleSet,
    private readonly battle: BattleState,
    private readonly seat: Holder,
    private readonly order: Order,
  ) {}

  check(statement: Statement): void {
    const { path, value, right } = statement;
    const field = `"${String(path.at(-1))}"`;
    switch (right.is) {
      case 'player':
        return;
      case 'ship':
        return this.checkHolds({ ship: String(value) }, 'this order is for');
      case 'measured':
        if (onMap(this.battle, statement) !== undefined)
          forbid(`the map decides ${field}, and only the game master can overrule it`);
        return;
      case 'reaction':
        for (const roll of this.#possibleRolls()) this.checkHolds(roll, `${field} decides for`);
        return;
      case 'spending':
        for (const roll of Object.keys(value as object))
          this.checkHolds(this.ownerOf(roll), `${field} on the ${roll} roll is spent by`);
        return;
      case 'gm':
      case 'result':
        forbid(`only the game master can give an order with ${field}`);
    }
  }

  checkHolds(party: Party, what: string): void {
    if (holds(this.seat, party)) return;
    const { ship } = party;
    const owner = ship === undefined ? 'another ship' : shipIn(this.battle, ship).spec.name;
    forbid(`${what} ${owner}, which is not yours`);
  }

  /** Whose a roll is. One that adds to another, as `attack-points` does to `attack`, is that one's. */
  ownerOf(word: string): Party {
    const names = kindOf(this.rules, this.order.do).rolls?.(this.battle) ?? [];
    const name = matchKeyword(word, names) ?? word;
    const rolls = this.#possibleRolls();
    return (
      rolls.find((roll) => roll.name === name) ??
      rolls.find((roll) => name.startsWith(`${roll.name}-`)) ??
      {}
    );
  }

  /** The rolls that could come up if the order answered nothing in advance. */
  #possibleRolls(): readonly (Party & { readonly name: string })[] {
    if (this.#rolls) return this.#rolls;
    const { rules, battle, order } = this;
    const answers = statementsIn(kindOf(rules, order.do).schema, order)
      .filter(({ right }) => 'standing' in right)
      .map(({ path }) => path[0]);
    const open = Object.fromEntries(
      Object.entries(order).filter(([key]) => !answers.includes(key)),
    );
    return (this.#rolls = possibleRolls(
      planOf(rules, battle, open as Order, { asked: true, typed: {} }),
    ));
  }
}
