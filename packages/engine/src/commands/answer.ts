import { choiceWith, readThrown, TypedRoll } from '../dice/typed-roll';
import type { History } from '../log/history';
import { forgive } from '../schema/forgive';
import { matchKeyword } from '../base/keywords';
import { thrownOf } from './order-input';
import { typedRollWarnings } from './prepare';
import { oneOf } from '../schema/scalars';
import { isMapping } from '../schema/input-hints';
import { refuse, unwrap } from '../base/result';
import type { Question } from '../rules/procedure';
import type { RuleSet } from '../rules/rule-set';
import { keptTotalWarnings } from './amend';
import { type Change, changeOf, type RecordOptions } from './change';
import { Draft } from '../log/draft';
import { NO_ANSWERS, engineDraw, type AnswerSource } from '../driver/answer-source';
import { type Pending, pendingAt } from '../driver/pending';
import { carryOn } from '../driver/redo';

/**
 * What an answer to the pending question would add to a log: a roll in any form that `rolls` takes,
 * a choice, an offer such as `effort 3`, or `engine`, which rolls the dice or takes the fallback.
 */
export function giveAnswer(
  history: History,
  raw: unknown,
  by: string | undefined,
  { secrets, at }: RecordOptions,
): Change {
  const pending = pendingAt(history) ?? refuse('common.orders', 'nothing is waiting for an answer');
  const answers = { ...NO_ANSWERS, ...answersFrom(history.rules, pending, raw) };
  const engine = engineDraw(secrets);
  const rolls = pending.kind === 'roll' && isEngine(raw) ? pending.name : undefined;

  const draft = new Draft(history, { at });
  // An amendment goes on to later orders, whose rolls and questions may have the same names.
  const due = (): boolean => draft.headOf(draft.length - 1) === pending.order;
  carryOn(draft, {
    typed: (name) => (due() ? answers.typed(name) : undefined),
    draw: (name, ...rest) => (due() && name === rolls ? engine(name, ...rest) : undefined),
    choose: (question) => (due() ? answers.choose(question) : undefined),
    asking: true,
    by,
  });
  if (draft.length === history.length && isEngine(raw)) {
    refuse('common.rolls', `these dice have to be typed. ${pending.prompt}`);
  }
  return changeOf(draft, [
    ...typedRollWarnings(draft.added, answers.typed),
    ...keptTotalWarnings(draft),
  ]);
}

const isEngine = (raw: unknown): boolean =>
  typeof raw === 'string' && raw.trim().toLowerCase() === 'engine';

function answersFrom(rules: RuleSet, pending: Pending, raw: unknown): Partial<AnswerSource> {
  if (pending.kind === 'outcome') return {};
  if (pending.kind === 'choice')
    return choosing(pending, isEngine(raw) ? pending.fallback : (namedAnswer(pending, raw) ?? raw));
  if (isEngine(raw)) return {};

  const offered = pending.offer && namedAnswer(pending.offer, raw);
  if (pending.offer && offered !== undefined) return choosing(pending.offer, offered);
  const typed = unwrap(forgive(TypedRoll, raw));
  const thrown = pending.gained ? readThrown(typed, 'face') : thrownOf(rules, typed);
  return {
    typed: (name) => (name === pending.name ? thrown : undefined),
    choose: ({ name, roll }) => (roll === pending.name ? choiceWith(thrown, name) : undefined),
  };
}

function choosing(question: Question, raw: unknown): Partial<AnswerSource> {
  // To "Does it evade?", `evade` is as good as `yes`.
  const affirmed = typeof raw === 'string' && matchKeyword(raw, [question.name]) !== undefined;
  const value = oneOf(question.options, affirmed ? true : raw);
  return {
    choose: ({ name, roll }) =>
      name === question.name && roll === question.roll ? value : undefined,
  };
}

/** The value in `{effort: 3}` or `effort 3`, if the answer names the question. */
function namedAnswer({ name }: Question, raw: unknown): unknown {
  const entries = isMapping(raw) ? Object.entries(raw) : [];
  const words = typeof raw === 'string' ? raw.trim().split(/\s+/) : entries.flat();
  const [word, value] = words;
  return words.length === 2 && matchKeyword(String(word), [name]) ? value : undefined;
}
