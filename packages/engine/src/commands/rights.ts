import type * as z from 'zod';
import { matchKeyword } from '../base/keywords';
import { Refusal } from '../base/result';
import { choiceWith } from '../dice/typed-roll';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import { type BattleState, shipIn } from '../rules/battle';
import { onMap } from '../rules/map-rulings';
import { type Party, possibleRolls } from '../rules/order-kind';
import { partyOfOrder, partyWithin } from '../rules/party';
import { kindOf, planOf } from '../rules/plan';
import type { RuleSet } from '../rules/rule-set';
import { own } from '../schema/input-hints';
import { rightOf, type Statement, statementsIn } from '../schema/rights';
import { LOG_ORDERS, type LogOrder } from './log-orders';
import type { BattleOrder } from './order-input';
import { takeBackFor } from './take-back';

/** common.seats: what a seat may order and state, by what each order and field declares. */

/** A seat, as far as its rights go. */
export interface Holder {
  readonly role: 'gm' | 'player' | 'watcher';
  readonly name?: string | null;
  /** The ids of the ships that it gives any orders for. */
  readonly ships: readonly string[];
  /** Its part of each of them that it does not hold whole. */
  readonly shares?: Readonly<Record<string, Share>>;
}

export interface Share {
  /** The characters that it decides for, its own first. */
  readonly people: readonly string[];
  /** Whether it also decides for the nameless crew. */
  readonly rest: boolean;
}

export function forbid(message: string): never {
  throw new Refusal([{ rule: 'common.seats', code: 'forbidden', message }]);
}

/** Whether an order, a roll or a question is this seat's. One that is no ship's is the game master's. */
export function holds({ role, ships, shares }: Holder, { ship, person }: Party): boolean {
  if (role === 'gm') return true;
  if (ship === undefined || !ships.includes(ship)) return false;
  const share = own(shares, ship);
  return !share || (person === undefined ? share.rest : share.people.includes(person));
}

export const schemaOfOrder = (rules: RuleSet, name: string): z.ZodType =>
  own<z.ZodType>(LOG_ORDERS, name) ?? kindOf(rules, name).schema;

/** Whether a seat may ever give this kind of order. */
export function mayGive(rules: RuleSet, { role }: Pick<Holder, 'role'>, name: string): boolean {
  if (role !== 'player') return role === 'gm';
  return (rules.orders.get(name)?.givenBy ?? rightOf(schemaOfOrder(rules, name))?.is) === 'player';
}

/** Refuses an order that is not this seat's to give, or that holds what is not theirs to decide. */
export function checkRights(history: History, seat: Holder, given: BattleOrder | LogOrder): void {
  if (seat.role === 'gm') return;
  const [{ rules }, { battle }] = [history, history.fold];
  const { order, rolls } = 'order' in given ? given : { order: given, rolls: {} };
  const { do: name, ...fields } = order;
  if (!mayGive(rules, seat, name)) forbid(`only the game master can give the order "${name}"`);

  const rights = new PlayersOrder(rules, battle, seat, order);
  for (const statement of statementsIn(schemaOfOrder(rules, name), fields)) rights.check(statement);
  if (name === 'undo') checkMayUndo(history, seat);
  if (!('order' in given)) return;

  const kind = kindOf(rules, name);
  for (const actor of kind.actors?.(battle, order) ?? [])
    rights.checkHolds(actor, 'this order is for');
  const overruled = kind.againstMap?.(battle, order);
  if (overruled !== undefined) forbid(`only the game master can allow ${overruled}`);
  for (const [roll, thrown] of Object.entries(rolls)) {
    if (choiceWith(thrown) !== undefined) forbid('only the game master decides what a wild 1 does');
    rights.checkHolds(rights.ownerOf(roll), `the ${roll} roll is thrown for`);
  }
}

function checkMayUndo(history: History, seat: Holder): void {
  const { free } = takeBackFor(history, seat) ?? forbid('you have no order to take back');
  if (!free) forbid('play has gone on since your order, so ask the game master to take it back');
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
    const { path, value, right, context } = statement;
    const field = `"${String(path.at(-1))}"`;
    switch (right.is) {
      case 'player': {
        const excess = right.excess?.(this.battle as never, context as never);
        if (excess !== undefined) forbid(`only the game master can allow ${excess}`);
        return;
      }
      case 'ship':
        return this.#checkActs(String(value), { ...this.order, ...context }, path.length === 1);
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
    if (party.ship === undefined) forbid(`${what} another ship, which is not yours`);
    const ship = shipIn(this.battle, party.ship);
    const { name } = ship.spec;
    if (!this.seat.ships.includes(ship.id)) forbid(`${what} ${name}, which is not yours`);
    const person = this.rules.people?.aboard(ship).find(({ id }) => id === party.person);
    if (person) forbid(`${what} ${person.name}, who is not your character`);
    forbid(`${what} the crew of ${name}, and your character has another station`);
  }

  /** The seat must hold the station at which a ship acts, and any character that the order names for it. */
  #checkActs(id: string, order: Order, leads: boolean): void {
    const { rules, battle } = this;
    const ship = shipIn(battle, id);
    const named: unknown = leads && rules.people && Reflect.get(order, rules.people.field);
    const person = rules.people?.aboard(ship).find((one) => one.id === named);
    if (person) this.checkHolds({ ship: id, person: person.id }, 'this order is for');
    this.checkHolds(partyOfOrder(rules, battle, order), 'this order is for');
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
    const plan = planOf(rules, battle, open as Order, { asked: true, typed: {} });
    return (this.#rolls = possibleRolls(plan).map((roll) => ({
      name: roll.name,
      ...partyWithin(rules, battle, order, roll),
    })));
  }
}
