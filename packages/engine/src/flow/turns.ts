import { AUTOPILOT, autopilotOrder } from '../analysis/auto';
import { initiativeAt } from '../analysis/position';
import type { Command } from '../commands/decide';
import { parseOrder } from '../commands/order-input';
import { isEvent } from '../events/events';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import { verdictAt } from '../log/verdict';
import { parseParty } from '../rules/party';
import { notDone } from '../rules/turns';
import { END_ROUND, INITIATIVE } from '../simulation/round';
import { notDoneInWords } from '../story/goals';
import type { GoAhead, TablePolicy } from './policy';

/** When the autopilot takes its turn, and how one round gives way to the next. */

/** Lets the ships on autopilot finish, ends the round and rolls initiative. */
export const NEXT_ROUND = { kind: 'order', order: END_ROUND, ask: true, nextRound: true } as const;

/** What to tell whoever asks for the next round, if ships other than the autopilot's are not done. */
export function whoWasNotDone(history: History, autopilot?: readonly string[]): string[] {
  const names = notDoneInWords(history, autopilot);
  return names ? [`not done in round ${history.fold.battle.round}: ${names}`] : [];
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
  if (command.kind !== 'order' || (autopilot.length === 0 && !command.nextRound)) return undefined;
  const opening = command.nextRound ? { ...command, order: INITIATIVE } : undefined;
  const [{ round, ended }, givenAfter] = [history.fold.battle, history.length - 1];
  const given = parseOrder(history.rules, command.order);
  const closes = given.ok && 'order' in given.value && given.value.order.do === END_ROUND.do;
  return closes && !ended ? { round, closing: command, opening, givenAfter } : undefined;
}

/** The order that is due between orders, if the policy leaves one to the autopilot. */
export function dueOrder(history: History, policy: TablePolicy): Command | undefined {
  const goAhead = goAheadAt(history, policy);
  const ships = goAhead?.ships ?? policy.autopilot ?? [];
  const opening = !goAhead && latestOrder(history)?.do === END_ROUND.do && policy.goAhead?.opening;
  if (ships.length === 0 && !goAhead && !opening) return undefined;
  if (stopsAtVerdict(history, opening ? policy.goAhead : goAhead)) return goAhead?.closing;
  if (opening) return opening;
  const order = goAhead ? orderAhead(history, ships, goAhead) : orderInTurn(history, ships);
  const hosted = policy.cut !== undefined;
  return order
    ? { kind: 'order', order: { ...order, by: AUTOPILOT }, ask: true, hosted }
    : goAhead?.closing;
}

/** A new verdict is for people to act on. If they play on, so does the autopilot, but `auto` does not. */
function stopsAtVerdict(history: History, goAhead: GoAhead | undefined): boolean {
  if (!verdictAt(history)) return false;
  const since = goAhead?.givenAfter ?? history.headOf(history.length - 1) - 1;
  return history.fold.battle.ended || !!goAhead?.ships || !verdictAt(history, Math.max(0, since));
}

/** The order with which the log ends, unless it ends with a correction. */
function latestOrder(history: History): Order | undefined {
  const head = history.eventAt(history.headOf(history.length - 1));
  return isEvent(head, 'order-given') && head.data.replaces === undefined
    ? head.data.order
    : undefined;
}

function orderAhead(
  history: History,
  ships: readonly string[],
  { rounds, range, closing }: GoAhead,
): Order | undefined {
  const { battle } = history.fold;
  const opens = rounds !== undefined || battle.ships.every(({ id }) => ships.includes(id));
  if (opens && initiativeAt(history, history.length - 1)?.round !== battle.round) return INITIATIVE;
  const order = autopilotOrder(history, ships, { range });
  if (order || (rounds === undefined && !closing)) return order;
  return history.rules.autopilot.dueOrder?.(battle) ?? (closing ? undefined : END_ROUND);
}

/** Ships on autopilot wait for the round's first order, and for the ships ahead of them in the initiative. */
function orderInTurn(history: History, ships: readonly string[]): Order | undefined {
  const { battle, earlier } = history.fold;
  // Acting straight after a correction would give again the very order that was just taken back.
  if (!latestOrder(history) || earlier?.battle.round !== battle.round) return undefined;
  const waiting = notDone(history.rules, battle).map(({ id }) => id);
  const ahead = battle.initiative.length > 0 ? waiting.findIndex((id) => !ships.includes(id)) : -1;
  const behind = ahead < 0 ? [] : waiting.slice(ahead);
  // A character on autopilot acts during their ship's turn, beside the players aboard.
  const ready = ships.filter((role) => behind.indexOf(parseParty(role).ship) < 1);
  return ready.length > 0 ? autopilotOrder(history, ready, { patient: true }) : undefined;
}
