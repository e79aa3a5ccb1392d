import { attempt } from '../base/result';
import { everyFaceCounting } from '../dice/pool';
import type { Pending } from '../driver/pending';
import type { ChoiceValue } from '../events/events';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import { chanceOf, chanceToLand } from '../odds/chance';
import { type FormValues, withValue } from '../rules/form-values';
import { type PossibleRoll, possibleRolls, rollFor } from '../rules/order-kind';
import { kindOf, planOf } from '../rules/plan';
import type { Question } from '../rules/procedure';
import { asCounted } from '../story/rolls';

/** What hangs on a question: the chance that follows each of its answers. */
export interface AnswerOdds {
  /** Follows a percentage. */
  readonly of: 'to hit' | 'to be hit' | 'to succeed';
  /** In the order of the question's options. */
  readonly chances: readonly number[];
}

type Answer = Pick<Question, 'name'> & {
  readonly roll?: string | undefined;
  readonly value: ChoiceValue;
};

/** The odds either way, given the dice thrown so far. Undefined if the answer moves no chance that is known. */
export function answerOdds(
  history: History,
  { order: seq }: Pending,
  question: Question,
): AnswerOdds | undefined {
  const { rules } = history;

  const given = history.orderAt(seq);
  const answered = history.choicesOf(seq);
  const totals = new Map(
    history.rollsOf(seq).map((roll) => [roll.data.name, asCounted(history, roll).total]),
  );

  const after = (value: ChoiceValue): { of: AnswerOdds['of']; chance: number | undefined } => {
    const order = [...answered, { ...question, value }].reduce(withAnswer, { ...given }) as Order;
    const plan = planOf(rules, history.foldAt(seq).battle, order, { asked: true, typed: {} });
    const rolls = possibleRolls(plan).map((roll, _, all) => whatIsLeft(roll, all, totals));
    const attack = rollFor('hit', kindOf(rules, order.do), rolls);
    if (attack && !totals.has(rollFor('harm', kindOf(rules, order.do), rolls)?.name ?? ''))
      return {
        of: attack.ship === question.ship ? 'to hit' : 'to be hit',
        chance: chanceToLand(attack, rolls),
      };
    const own = rolls.find(({ name }) => name === question.roll);
    return { of: 'to succeed', chance: own && chanceOf(own, rolls) };
  };

  const outlooks = attempt(() => question.options.map(after));
  if (!outlooks.ok) return undefined;
  const chances = outlooks.value.flatMap(({ chance }) => chance ?? []);
  const [first] = outlooks.value;
  const known = first && chances.length === question.options.length;
  return known && (new Set(chances).size > 1 || question.stakes)
    ? { of: first.of, chances }
    : undefined;
}

/** An answer is what the order's field of that name would have said in advance. */
const withAnswer = (order: FormValues, { name, roll, value }: Answer): FormValues =>
  withValue(order, roll === undefined ? [name] : [name, roll], value);

/** A roll that has been made is its total, and any dice still to be added, as `attack-points` is to `attack`. */
function whatIsLeft(
  roll: PossibleRoll,
  rolls: readonly PossibleRoll[],
  totals: ReadonlyMap<string, number>,
): PossibleRoll {
  const total = totals.get(roll.name);
  if (total === undefined) return roll;
  const extra = rolls.find(({ name }) => name.startsWith(`${roll.name}-`));
  const added = extra && totals.get(extra.name);
  const { dice, sides, style } =
    extra && added === undefined ? extra : ({ ...roll, dice: 0, style: 'plain' } as const);
  return everyFaceCounting({ ...roll, dice, sides, style, modifier: total + (added ?? 0) });
}
