import { AUTOPILOT, autopilotOrder } from '../analysis/auto';
import { initiativeAt } from '../analysis/position';
import { type Command, decide } from '../commands/decide';
import { isEvent } from '../events/events';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import { verdictAt } from '../log/verdict';
import { END_ROUND, INITIATIVE } from '../simulation/round';
import type { GoAhead, TablePolicy } from './policy';

/** Whose turn it is, and when the autopilot takes its own. */

function ordersOfRound(history: History): Order[] {
  const { battle, earlier } = history.fold;
  const orders: Order[] = [];
  for (let order = earlier; order?.battle.round === battle.round; order = order.earlier)
    orders.push(history.expect(order.seq, 'order-given').data.order);
  return orders;
}

/** The ships in play that have given no order in this round, by initiative. */
export function yetToAct(history: History): string[] {
  const { ships, initiative, ended } = history.fold.battle;
  const own = ordersOfRound(history).filter(
    (order) => history.rules.orders.get(order.do)?.givenBy === 'player',
  );
  const acted = new Set(own.map((order) => ('ship' in order ? order.ship : undefined)));
  const active = ended ? [] : ships.filter(({ status }) => status === 'active').map(({ id }) => id);
  return [...new Set([...initiative, ...active])].filter(
    (id) => active.includes(id) && !acted.has(id),
  );
}

function goAheadAt({ fold }: History, { goAhead }: TablePolicy): GoAhead | undefined {
  return goAhead && fold.battle.round < goAhead.round + (goAhead.rounds ?? 1) ? goAhead : undefined;
}

export const shipsFlown = (history: History, policy: TablePolicy): readonly string[] => [
  ...(policy.autopilot ?? []),
  ...(goAheadAt(history, policy)?.ships ?? []),
];

/** The go-ahead that a person's order implies: a round ends only once the autopilot has had its turn. */
export function goAheadFor(
  history: History,
  { autopilot = [] }: TablePolicy,
  command: Command,
): GoAhead | undefined {
  if (autopilot.length === 0) return undefined;
  const trial = decide(history, command, { withoutDrawing: true });
  const [given] = trial.ok ? trial.value.events : [];
  return isEvent(given, 'order-given') && given.data.order.do === END_ROUND.do
    ? { round: history.fold.battle.round, closing: command }
    : undefined;
}

/** The order that is due between orders, if the policy leaves one to the autopilot. */
export function dueOrder(history: History, policy: TablePolicy): Command | undefined {
  const goAhead = goAheadAt(history, policy);
  const ships = goAhead?.ships ?? policy.autopilot ?? [];
  if (ships.length === 0 || verdictAt(history)) return goAhead?.closing;
  const order = goAhead ? orderAhead(history, ships, goAhead) : orderInTurn(history, ships);
  const hosted = policy.cut !== undefined;
  return order
    ? { kind: 'order', order: { ...order, by: AUTOPILOT }, ask: true, hosted }
    : goAhead?.closing;
}

function orderAhead(
  history: History,
  ships: readonly string[],
  { rounds, range, closing }: GoAhead,
): Order | undefined {
  const { battle } = history.fold;
  const opens = rounds !== undefined || ships.length === battle.ships.length;
  if (opens && initiativeAt(history, history.length - 1)?.round !== battle.round) return INITIATIVE;
  const order = autopilotOrder(history, ships, { range });
  if (order || (rounds === undefined && !closing)) return order;
  return history.rules.autopilot.dueOrder?.(battle) ?? (closing ? undefined : END_ROUND);
}

/** Ships on autopilot wait for the round's first order, and for the ships ahead of them in the initiative. */
function orderInTurn(history: History, ships: readonly string[]): Order | undefined {
  // Acting straight after a correction would give again the very order that was just taken back.
  const head = history.eventAt(history.headOf(history.length - 1));
  if (!isEvent(head, 'order-given') || head.data.replaces !== undefined) return undefined;
  if (ordersOfRound(history).length === 0) return undefined;
  const { initiative } = history.fold.battle;
  const ahead = yetToAct(history).find((id) => !ships.includes(id) && initiative.includes(id));
  const behind = ahead === undefined ? [] : initiative.slice(initiative.indexOf(ahead));
  const ready = ships.filter((id) => !behind.includes(id));
  return ready.length > 0 ? autopilotOrder(history, ready) : undefined;
}
