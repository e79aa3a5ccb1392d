import type { History } from '../log/history';
import { sameJson } from '../base/hash';
import { type Entry, type EventOf, isEvent, type LogEvent } from '../events/events';
import { attempt, type Problem, unwrap } from '../base/result';
import type { Plan } from '../rules/order-kind';
import type { Question, Effect } from '../rules/procedure';
import { answerOf, choiceEntry, rollEntry } from './entries';
import { NO_ANSWERS, type AnswerSource, recordedAnswers } from './answer-source';
import { priorAnswersOf } from './prior-answers';
import { planOf } from '../rules/plan';

export type Due = Exclude<Effect, { kind: 'look' }>;

/** How far an order got. `next` is the `seq` after the last event that it accounts for. */
export type Run = { readonly next: number } & (
  | { readonly ended: 'finished' }
  /** The log ends, and there is no answer for what is due. An `offer` may be taken first. */
  | { readonly ended: 'waiting'; readonly due: Due; readonly offer?: Question | undefined }
  /** The event `next` is not what the rules give. */
  | {
      readonly ended: 'diverged';
      readonly due: Due;
      readonly expected?: Entry | undefined;
      readonly problems?: readonly Problem[];
    }
);

/** Where answers come from once the log has no more, and where their events go. */
export interface Recorder {
  readonly answers: AnswerSource;
  /** Puts an entry at the end of the history, unless the order is to stop short of it. */
  add(entry: Entry): LogEvent | undefined;
}

/**
 * Runs an order from its start, taking answers from the log while it has them and then from the
 * recorder. Without a recorder this is an audit. It throws a `Refusal` if the order's check does.
 */
export function drive(history: History, given: EventOf<'order-given'>, recorder?: Recorder): Run {
  const { order, asked = false } = given.data;
  const plan: Plan = planOf(history.rules, history.foldAt(given.seq).battle, order, {
    asked,
    typed: {},
  });
  const procedure = plan.play?.();
  const prior = priorAnswersOf(history, given);
  const { diceFrom } = history.start;

  let next = given.seq + 1;
  let reply: unknown;
  let offer: Question | undefined;
  for (;;) {
    const { done, value: due } = procedure?.next(reply) ?? { done: true };
    if (done) return { ended: 'finished', next };
    if (due.kind === 'look') {
      reply = history.foldAt(next - 1).battle;
      continue;
    }
    if (due.kind === 'choice' && !asked && due.question.manner !== 'always') {
      reply = due.question.fallback;
      continue;
    }

    // A roll that the engine is to make may follow requests for a cut, and then nothing more is offered.
    const cuttable = due.kind === 'roll' && diceFrom !== 'typed';
    let recorded = history.eventAt(next);
    while (isEvent(recorded, 'chain-committed') || (cuttable && isCutAsked(recorded, given))) {
      if (recorded?.type === 'cut-asked') offer = undefined;
      recorded = history.eventAt(++next);
    }
    const { record } = history.foldAt(next - 1);
    const answers = recorded ? recordedAnswers(recorded) : (recorder?.answers ?? NO_ANSWERS);
    const made = attempt((): Entry | undefined => {
      if (due.kind === 'outcome') return { type: due.type, data: due.data };
      if (due.kind === 'roll') return rollEntry(due.request, answers, { diceFrom, record, prior });
      const value = answerOf(due.question, answers, prior);
      // An offer that is not taken leaves no trace.
      const declined = due.question.manner === 'offer' && value === due.question.fallback;
      if (value === undefined || declined) return undefined;
      const kept = prior?.choice(due.question) !== undefined;
      return choiceEntry(due.question, value, kept ? undefined : answers.by);
    });
    if (recorded && !made.ok) return { ended: 'diverged', next, due, problems: made.problems };
    const expected = unwrap(made);
    if (!expected && due.kind === 'choice' && due.question.manner === 'offer') {
      [reply, offer] = [due.question.fallback, prior ? undefined : due.question];
      continue;
    }

    if (recorded && !matches(recorded, expected, given.seq))
      return { ended: 'diverged', next, due, expected };
    const event = recorded ?? (expected && recorder?.add({ ...expected, cause: given.seq }));
    if (!event) return { ended: 'waiting', next, due, offer };
    reply = due.kind === 'choice' && 'value' in event.data ? event.data.value : event.data;
    offer = undefined;
    next++;
  }
}

const isCutAsked = (event: LogEvent | undefined, given: LogEvent): boolean =>
  isEvent(event, 'cut-asked') && event.cause === given.seq;

function matches(event: LogEvent, expected: Entry | undefined, cause: number): boolean {
  return (
    event.type === expected?.type && event.cause === cause && sameJson(event.data, expected.data)
  );
}
