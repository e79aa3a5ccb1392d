import { canKeep, gainedDice, keptThrow } from '../dice/keep';
import { formatPool, type Pool, sum } from '../dice/pool';
import { fitThrow } from '../dice/typed-roll';
import type { LogRecord } from '../log/step';
import type { ChoiceValue, DiceFrom, Entry, EventOf } from '../events/events';
import { refuse, reject } from '../base/result';
import type { Question, RollRequest } from '../rules/procedure';
import { listed } from '../base/words';
import type { AnswerSource } from './answer-source';
import type { PriorAnswers } from './prior-answers';
import type { RollData } from '../dice/roll-data';

/** Turns an answer into the event for a roll or a choice, the same way in play and in an audit. */

export interface RollSetting {
  readonly diceFrom: DiceFrom;
  readonly record: LogRecord;
  readonly prior: PriorAnswers | undefined;
}

/** The roll, or undefined if there are no dice for it yet. */
export function rollEntry(
  request: RollRequest,
  answers: AnswerSource,
  setting: RollSetting,
): Entry | undefined {
  const { name } = request;
  const { prior } = setting;
  const earlier = keptFor(request, prior);
  const due = earlier ? gainedDice(earlier.data, request) : request;
  const fresh = due && throwOf(name, due, answers, setting);
  if (due && !fresh) return undefined;

  if (earlier) {
    if (fresh && !fresh.faces)
      reject(`dice that the ${name} roll gains are typed as faces, not as a total`);
    const kept = keptThrow(earlier.data, request, fresh?.faces ?? []);
    const origin = { from: earlier.seq, draw: fresh?.draw, cut: fresh?.cut, gained: due?.dice };
    return rolled(request, 'kept', { ...kept, ...origin }, earlier.by);
  }
  return fresh && rolled(request, fresh.draw === undefined ? 'typed' : 'engine', fresh, fresh.by);
}

/** The earlier roll whose dice this one keeps, if it keeps any. */
export function keptFor(
  request: RollRequest,
  prior: PriorAnswers | undefined,
): EventOf<'dice-rolled'> | undefined {
  const earlier = prior?.retyped.includes(request.name) ? undefined : prior?.roll(request.name);
  return earlier && canKeep(earlier.data, request) ? earlier : undefined;
}

/** New dice for a roll, from the table or else from the engine. */
function throwOf(
  name: string,
  pool: Pool,
  answers: AnswerSource,
  { prior, diceFrom, record }: RollSetting,
): (Thrown & { readonly by?: string | undefined }) | undefined {
  const typed = answers.typed(name, prior?.seq);
  if (typed) {
    if (diceFrom === 'engine') refuse('common.rolls', 'this battle takes only engine dice');
    const { faces, total } = fitThrow(name, pool, typed);
    return { faces, total, by: answers.by ?? typed.by };
  }
  if (prior?.typedOnly(name)) return undefined;

  if (diceFrom === 'typed') {
    if (answers.asking) return undefined;
    refuse(
      'common.rolls',
      `this battle takes only typed dice, and the ${name} roll of ${formatPool(pool)} is not typed in full`,
    );
  }
  const drawn = answers.draw(name, pool, record);
  return (
    drawn && {
      draw: drawn.draw,
      cut: drawn.cut,
      faces: drawn.faces,
      total: sum(drawn.faces) + pool.modifier,
    }
  );
}

type Thrown = Pick<
  RollData,
  'faces' | 'total' | 'draw' | 'cut' | 'from' | 'gained' | 'diceChanged'
>;

/** Field by field, because spreading objects of many shapes showed in the profile of an audit. */
function rolled(
  request: RollRequest,
  source: RollData['source'],
  thrown: Thrown,
  by = request.player,
): Entry {
  const { name, ship, sides, dice, modifier, style, wildOne, parts, needs } = request;
  const { faces, total, draw, cut, from, gained, diceChanged } = thrown;
  const data = {
    name,
    ship,
    sides,
    dice,
    modifier,
    style,
    wildOne,
    parts,
    needs,
    faces,
    total,
    source,
    draw,
    cut,
    from,
    gained,
    diceChanged,
  };
  return { type: 'dice-rolled', data, by };
}

/** The answer, or undefined if there is none and people are being asked. */
export function answerOf(
  question: Question,
  answers: AnswerSource,
  prior: PriorAnswers | undefined,
): ChoiceValue | undefined {
  const earlier = prior?.choice(question);
  if (earlier !== undefined) return earlier;
  // An offer that was declined left no trace, so an amendment cannot tell it from a new one.
  if (prior && question.manner === 'offer') return question.fallback;
  const value = answers.choose(question) ?? (answers.asking ? undefined : question.fallback);
  if (value === undefined || question.options.includes(value)) return value;
  return reject(
    `the choice of ${question.name} is ${value}, but it could only be ${listed(question.options.map(String), 'or')}`,
  );
}

export function choiceEntry(
  { name, roll, ship }: Question,
  value: ChoiceValue,
  by?: string,
): Entry {
  return { type: 'choice-made', data: { name, roll, ship, value }, by };
}
