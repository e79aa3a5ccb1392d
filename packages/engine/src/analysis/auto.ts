import { attempt, refuse, type Result } from '../base/result';
import type { Command } from '../commands/decide';
import type { Pending } from '../driver/pending';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import type { Captain, Lot } from '../rules/autopilot';
import { shipIn } from '../rules/battle';
import { isDone } from '../rules/turns';
import { FastDice, seedOf, subSeed } from '../simulation/fast-dice';
import { turnOrder } from '../simulation/round';
import { briefingAt, initiativeAt } from './position';

/** What the autopilot would do in a recorded battle. Each function reads the log afresh, and keeps nothing. */

/** Who the autopilot's orders are `by`. */
export const AUTOPILOT = 'autopilot';

export interface AutopilotOptions {
  /** Between ships that have no positions, and have not yet fired on each other. */
  readonly range?: string | undefined;
}

const captainAt = (history: History, { range }: AutopilotOptions = {}): Captain =>
  history.rules.autopilot.captain(briefingAt(history, history.length - 1, range));

/** The same battle always draws the same lots, so that asking twice gives the same order. */
const lotFor = (history: History, stream: number): Lot =>
  new FastDice(subSeed(seedOf(JSON.stringify(history.start.dice)), stream)).next;

/** The order that the autopilot would give this ship next; null if it would pass. */
export function suggestOrder(
  history: History,
  ship: string,
  options?: AutopilotOptions,
): Result<Order | null> {
  return attempt(() => {
    const { battle } = history.fold;
    if (battle.ended) refuse('common.end-battle', 'the battle has ended');
    const lot = lotFor(history, history.length);
    return captainAt(history, options).nextOrder(battle, shipIn(battle, ship), lot) ?? null;
  });
}

/** The next order of these ships, by initiative, each one's last being `done`; undefined once all are. */
export function autopilotOrder(
  history: History,
  ships: readonly string[],
  options?: AutopilotOptions,
): Order | undefined {
  const { battle } = history.fold;
  const ranks = initiativeAt(history, history.length - 1)?.ranks ?? [];
  const captain = captainAt(history, options);
  const lot = lotFor(history, history.length);
  for (const index of turnOrder(battle, ranks, lotFor(history, -battle.round))) {
    const ship = battle.ships[index];
    if (!ship || !ships.includes(ship.id) || isDone(history.rules, battle, ship)) continue;
    const done = ship.status === 'active' ? { do: 'done', ship: ship.id } : undefined;
    const order = captain.nextOrder(battle, ship, lot) ?? done;
    if (order) return order;
  }
  return undefined;
}

/** Its answer to a choice, or to what a roll offers; undefined if it would just throw the dice. */
export function autopilotAnswer(
  history: History,
  pending: Exclude<Pending, { kind: 'outcome' }>,
): Command | undefined {
  const question = pending.kind === 'choice' ? pending : pending.offer;
  if (!question) return undefined;
  const { order } = history.expect(pending.order, 'order-given').data;
  const value = captainAt(history).answer(question, history.fold.battle, order);
  return pending.kind === 'choice' || value !== question.fallback
    ? { kind: 'answer', answer: { [question.name]: value }, by: AUTOPILOT }
    : undefined;
}
