import { pendingAt } from '../driver/pending';
import { isEvent } from '../events/events';
import type { History } from '../log/history';
import { standingSince } from '../log/step';
import { aimsAt, verdictAt } from '../log/verdict';
import type { Briefing } from '../rules/autopilot';
import type { BattleState } from '../rules/battle';
import { InitiativeSet } from '../rules/common-outcomes';
import { rollsToHit } from '../rules/order-kind';
import { isOutcomeOf } from '../rules/outcome-kind';
import { kindOf } from '../rules/plan';
import type { PlayedOrder } from '../simulation/answers';
import type { Position } from '../simulation/play-out';
import type { Ranks } from '../simulation/round';
import { thawed } from '../simulation/thaw';
import { shipOfOrder } from '../story/audience';

/** Reads from a log what the autopilot needs in order to take over. */

/** Who the autopilot's orders are `by`. */
export const AUTOPILOT = 'autopilot';

/** The order `seq`, with its dice and choices up to the event `to`. */
export function playedOrder(history: History, seq: number, to = history.endOf(seq)): PlayedOrder {
  const { order, asked = false } = history.expect(seq, 'order-given').data;
  const rolls = history.rollsOf(seq, to).map(({ data }) => data);
  return { order, asked, rolls, choices: history.choicesOf(seq, to) };
}

export function briefingAt(history: History, seq: number, range: Briefing['range']): Briefing {
  const past = standingSince(history.foldAt(seq))
    .reverse()
    .map((order) => history.orderAt(order.seq));
  return { past, aims: aimsAt(history), range };
}

/** The ships that people have attacked with, at any time in the log. */
export function playedByHand(history: History): string[] {
  const ships = standingSince(history.fold).flatMap(({ seq }) => {
    const { by, data } = history.expect(seq, 'order-given');
    const attacks = by !== AUTOPILOT && rollsToHit(kindOf(history.rules, data.order.do));
    return attacks ? (shipOfOrder(data.order) ?? []) : [];
  });
  return [...new Set(ships)];
}

/** What a simulation is told, when it takes every ship over at the event `seq`. */
export const takeoverAt = (history: History, seq: number, range: Briefing['range']): Briefing => ({
  ...briefingAt(history, seq, range),
  byHand: { ships: playedByHand(history), round: history.foldAt(seq).battle.round },
});

/** The battle as its round opened or, if the game master has changed it since, as they left it. */
export function openingAt(history: History, seq: number): BattleState {
  const fold = history.foldAt(seq);
  let opening = fold.battle;
  for (let order = fold.earlier; order; order = order.earlier) {
    const { do: name } = history.orderAt(order.seq);
    if (history.rules.orders.get(name)?.givenBy !== 'player') break;
    opening = order.battle;
  }
  return opening;
}

/** The latest initiative that stands at the event `seq`: its round and its totals. */
export function initiativeAt(
  history: History,
  seq: number,
): { readonly round: number; readonly ranks: Ranks } | undefined {
  for (let order = history.foldAt(seq).earlier; order; order = order.earlier) {
    if (history.orderAt(order.seq).do !== 'initiative') continue;
    const last = history.eventAt(Math.min(seq, history.endOf(order.seq)));
    if (last && isOutcomeOf(last, InitiativeSet))
      return { round: order.battle.round, ranks: last.data.ranks };
  }
  return undefined;
}

/** The battle just after the event `seq`, with any order that is unfinished there. */
export function positionAt(history: History, seq: number, range: Briefing['range']): Position {
  const head = history.headOf(seq);
  return isEvent(history.eventAt(head), 'order-given') && pendingAt(history, seq)
    ? positionIn(history, head, seq, range)
    : positionBetweenOrders(history, seq, range);
}

/** The battle as the order `seq` found it, with that order's dice and choices up to the event `to`. */
export function positionIn(
  history: History,
  seq: number,
  to: number,
  range: Briefing['range'],
): Position {
  return {
    ...positionBetweenOrders(history, seq, range),
    unfinished: playedOrder(history, seq, to),
  };
}

function positionBetweenOrders(history: History, seq: number, range: Briefing['range']): Position {
  const { rules } = history;
  const briefing = takeoverAt(history, seq, range);
  const { aims } = briefing;
  const { battle } = history.foldAt(seq);
  const initiative = initiativeAt(history, seq);
  return {
    rules,
    captain: rules.autopilot.captain(briefing),
    battle: thawed(battle),
    opening: thawed(openingAt(history, seq)),
    aims,
    verdict: verdictAt(history, seq, aims),
    ranks: initiative?.round === battle.round ? initiative.ranks : undefined,
  };
}
