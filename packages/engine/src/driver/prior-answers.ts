import { type ChoiceValue, type DataOf, type EventOf, isEvent } from '../events/events';
import type { History } from '../log/history';
import type { Redo } from '../log/step';
import type { Question } from '../rules/procedure';

/** The dice and choices of an earlier order, which the order given in its place keeps. */
export interface PriorAnswers {
  /** The `seq` of the earlier order. */
  readonly seq: number;
  /** The rolls that the amendment typed afresh. */
  readonly retyped: readonly string[];
  /** Whether the amendment says that this roll's new dice were thrown at the table. */
  typedOnly(name: string): boolean;
  roll(name: string): EventOf<'dice-rolled'> | undefined;
  /** The earlier answer, if it is still one of the options and is not about dice that were typed afresh. */
  choice(question: Question): ChoiceValue | undefined;
}

/** What an amendment that is under way changes. A reversal changes nothing, so it has none. */
export function amendmentOf(
  history: History,
  redo: Redo | null,
): DataOf<'order-amended'> | undefined {
  const event = redo ? history.eventAt(redo.amendment) : undefined;
  return isEvent(event, 'order-amended') ? event.data : undefined;
}

export function priorAnswersOf(
  history: History,
  given: EventOf<'order-given'>,
): PriorAnswers | undefined {
  const { replaces } = given.data;
  if (replaces === undefined) return undefined;
  const amendment = amendmentOf(history, history.foldAt(given.seq - 1).record.redo);
  const rolls = history.rollsOf(replaces);
  const choices = history.choicesOf(replaces);
  const retyped = amendment?.seq === replaces ? (amendment.retyped ?? []) : [];
  const more = (amendment?.more ?? []).filter(({ seq }) => seq === replaces);
  return {
    seq: replaces,
    retyped,
    typedOnly: (name) => retyped.includes(name) || more.some(({ roll }) => roll === name),
    roll: (name) => rolls.find(({ data }) => data.name === name),
    choice: ({ name, roll, options, manner }) =>
      manner === 'always' && retyped.includes(roll ?? '')
        ? undefined
        : choices.find(
            (made) => made.name === name && made.roll === roll && options.includes(made.value),
          )?.value,
  };
}
