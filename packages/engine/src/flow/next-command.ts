import { autopilotAnswer } from '../analysis/auto';
import { matchKeyword } from '../base/keywords';
import { attempt } from '../base/result';
import { moveToCutDice } from '../commands/cuts';
import type { Command } from '../commands/decide';
import { asAnswer, type Thrown } from '../dice/typed-roll';
import { type Pending, pendingAt } from '../driver/pending';
import type { History } from '../log/history';
import { rollsToHit } from '../rules/order-kind';
import { formatParty } from '../rules/party';
import { own } from '../schema/input-hints';
import { shipOfOrder } from '../story/audience';
import {
  notesOn,
  partyAsked,
  type PendingRoll,
  type TablePolicy,
  STANDING_ANSWER,
  type StandingAnswers,
  type Waiting,
} from './policy';
import { dueOrder, shipsFlown } from './turns';

/**
 * What is recorded next without a person: an answer, a roll, a request for a cut or the autopilot's
 * order. The command line, the console and the host all ask this, so they agree on whom they ask.
 */
export function nextCommand(history: History, policy: TablePolicy): Command | undefined {
  const pending = pendingAt(history);
  const step =
    (policy.cut && moveToCutDice(history)) ??
    (pending ? stepFor(history, pending, policy) : dueOrder(history, policy));
  return step && 'kind' in step ? step : undefined;
}

/** What the unfinished order waits for; null if there is no such order. */
export function waitingAt(history: History, policy: TablePolicy): Waiting | null {
  const pending = pendingAt(history);
  const step = pending && stepFor(history, pending, policy);
  return step && 'kind' in step ? { for: 'host' } : step;
}

/** The engine's dice for a roll, or the usual answer to a question. */
const ENGINE: Command = { kind: 'answer', answer: 'engine' };

function stepFor(history: History, pending: Pending, policy: TablePolicy): Command | Waiting {
  if (pending.kind === 'outcome') return ENGINE;
  const people = policy.answerers(history, pending);
  const ask: Waiting = { for: 'answer', seats: people.map(({ name }) => name) };
  const { asked, replaces } = history.expect(pending.order, 'order-given').data;
  // An amendment stops only for what nobody has said yet, however the order was first given.
  const standings = asked || replaces !== undefined ? people.map(({ standing }) => standing) : [];
  const party = formatParty(partyAsked(history, pending));
  const flown = shipsFlown(history, policy).some((one) => one === pending.ship || one === party);

  if (pending.kind === 'choice') {
    if (flown) return autopilotAnswer(history, pending) ?? ENGINE;
    const answer = standings
      .map(({ choices }) => own(choices, pending.name))
      .find((value) => value !== undefined && pending.options.includes(value));
    if (answer !== undefined) return { kind: 'answer', answer, by: STANDING_ANSWER };
    return standings.length > 0 ? ask : ENGINE;
  }

  const { rolls = {}, released } = notesOn(history, pending.order, policy);
  if (pending.cut || released === pending.name) return engineRoll(history, pending, policy);
  const typed = rolls[matchKeyword(pending.name, Object.keys(rolls)) ?? ''];
  if (typed) return heldRoll(pending, typed) ?? ask;
  const spent = flown && autopilotAnswer(history, pending);
  if (spent) return spent;
  const heeds = ({ offers }: StandingAnswers): boolean =>
    offers === 'ask' || (offers === 'defending' && defends(history, pending));
  const wanted = standings.some(
    (standing) => standing.rolls === 'ask' || (pending.offer && heeds(standing)),
  );
  return history.start.diceFrom === 'typed' || pending.typedOnly || (wanted && !flown)
    ? ask
    : engineRoll(history, pending, policy);
}

/** Whether a roll is made against another ship's attack. */
function defends(history: History, roll: PendingRoll): boolean {
  const order = history.orderAt(roll.order);
  return rollsToHit(history.rules.orders.get(order.do)) && shipOfOrder(order) !== roll.ship;
}

/** Dice that came with the order. If an answer since has changed the pool, they no longer fit. */
function heldRoll(pending: PendingRoll, thrown: Thrown): Command | undefined {
  const answer = attempt(() => asAnswer(pending.name, pending, thrown));
  return answer.ok ? { kind: 'answer', answer: answer.value, by: thrown.by } : undefined;
}

function engineRoll(history: History, roll: PendingRoll, policy: TablePolicy): Command | Waiting {
  const cuttable = history.fold.record.dice.kind === 'cut';
  return policy.cut && cuttable && !notesOn(history, roll.order, policy).uncut
    ? policy.cut(history, roll)
    : ENGINE;
}
