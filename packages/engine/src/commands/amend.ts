import { didYouMean, matchKeyword } from '../base/keywords';
import { attempt, refuse, unwrap } from '../base/result';
import { formatPool } from '../dice/pool';
import { choiceWith, readThrown, type Thrown } from '../dice/typed-roll';
import { type AnswerSource, engineDraw } from '../driver/answer-source';
import { carryOn } from '../driver/redo';
import { isEvent, type LogEvent } from '../events/events';
import type { Draft } from '../log/draft';
import type { History } from '../log/history';
import { kindOf } from '../rules/plan';
import { type Change, changeOf, type RecordOptions } from './change';
import type { LogOrderOf } from './log-orders';
import { checkAmendable } from './log-rules';
import { parseOrder } from './order-input';
import { prepare, type Prepared, typedRollWarnings } from './prepare';

/** Dice that came with an amendment, for one roll of the order `seq`. */
interface TypedDice {
  readonly seq: number;
  readonly roll: string;
  readonly thrown: Thrown;
}

/** Corrects or drops an order, and gives the later ones again. It stops at a new choice, and where dice cannot be had. */
export function amend(
  draft: Draft,
  amendment: LogOrderOf<'amend'>,
  options: RecordOptions,
): Change {
  const { seq, set, drop = false, why, by } = amendment;
  if (drop === (set !== undefined))
    refuse(
      'common.amend',
      'an amendment either changes an order, with "set", or drops it, with "drop: true"',
    );
  checkAmendable(draft, seq);

  const { order: to, rolls = {} } = (set && corrected(draft, seq, set)) ?? {};
  const retyped = Object.entries(rolls).map(([roll, thrown]) => ({ seq, roll, thrown }));
  const more = moreDice(draft, amendment, to?.do);
  const typed = [...retyped, ...more];
  const twice = typed.find((one) => typed.find(sameRoll(one)) !== one);
  if (twice)
    refuse('common.amend', `dice for the ${twice.roll} roll of order ${twice.seq} are given twice`);

  const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  const data = {
    seq,
    to,
    retyped: unlessEmpty(Object.keys(rolls).toSorted()),
    more: unlessEmpty(more.map((one) => ({ seq: one.seq, roll: one.roll }))),
    why,
  };
  draft.add({ type: 'order-amended', data, by });
  return giveAgain(draft, typed, options);
}

/** Takes the latest amendment back, by giving again the orders that stood before it. */
export function reverse(
  draft: Draft,
  { why, by }: LogOrderOf<'reverse'>,
  options: RecordOptions,
): Change {
  const seq =
    reversible(draft) ??
    refuse(
      'common.reverse',
      'there is no amendment to reverse: only the latest can be, and only until the next order, undo or reversal',
    );
  draft.add({ type: 'amendment-reversed', data: { seq, why }, by });
  return giveAgain(draft, [], options);
}

/** The `seq` of the amendment that `reverse` would take back, if there is one. */
export const reversible = (history: History): number | null =>
  history.fold.record.reversible?.amendment ?? null;

const sameRoll =
  ({ seq, roll }: { seq: number | undefined; roll: string | undefined }) =>
  (other: TypedDice): boolean =>
    other.seq === seq && other.roll === roll;

/** The order that the latest event's order was given in place of. */
export function replacedAt(history: History, seq = history.length - 1): number | undefined {
  const head = history.eventAt(history.headOf(seq));
  return isEvent(head, 'order-given') ? head.data.replaces : undefined;
}

function giveAgain(draft: Draft, typed: readonly TypedDice[], options: RecordOptions): Change {
  const thrownFor = (roll?: string, seq?: number): Thrown | undefined =>
    typed.find(sameRoll({ seq, roll }))?.thrown;
  const answers: AnswerSource = {
    typed: thrownFor,
    draw: options.withoutDrawing ? () => undefined : engineDraw(options.secrets),
    choose: ({ name, roll, fallback }) =>
      choiceWith(thrownFor(roll, replacedAt(draft)), name) ??
      (options.unattended ? fallback : undefined),
    asking: true,
  };
  const played = attempt(() => carryOn(draft, answers));
  const order = replacedAt(draft);
  const place = order === undefined ? '' : `in order ${order}, `;
  const pending = unwrap(played, (one) => ({
    ...one,
    path: undefined,
    message: place + one.message,
  }));

  const took = (event: LogEvent, { seq, roll }: TypedDice): boolean =>
    isEvent(event, 'dice-rolled') &&
    event.data.name === roll &&
    (event.data.source === 'typed' || event.data.gained !== undefined) &&
    replacedAt(draft, event.seq) === seq;
  // A trial stops at the first dice that are missing, and the rest are still to be used.
  const unused =
    pending?.kind === 'roll'
      ? []
      : typed.filter((one) => !draft.added.some((event) => took(event, one)));
  const fate = pending
    ? 'was not reached, so it will be asked for if it is needed'
    : 'was not needed, so it was dropped';
  return changeOf(draft, [
    ...draft.added.flatMap((event) =>
      typedRollWarnings([event], (roll) => thrownFor(roll, replacedAt(draft, event.seq))),
    ),
    ...keptTotalWarnings(draft),
    ...unused.map(({ seq, roll }) => `the typed ${roll} roll of order ${seq} ${fate}`),
  ]);
}

/** A total says nothing of single dice, so it cannot follow a pool that gains or loses some. */
export const keptTotalWarnings = (draft: Draft): string[] =>
  draft.added.flatMap((event) => {
    if (!isEvent(event, 'dice-rolled') || !event.data.diceChanged) return [];
    const { name, total } = event.data;
    return `the ${name} roll of order ${replacedAt(draft, event.seq) ?? event.seq} was typed as a total, with another number of dice than the ${formatPool(event.data)} that is now due. It counts as ${total} unless you type it afresh`;
  });

function moreDice(
  history: History,
  amendment: LogOrderOf<'amend'>,
  newKind: string | undefined,
): TypedDice[] {
  return (amendment.more ?? []).map(({ seq, roll: word, faces, total }) => {
    if (history.start.diceFrom === 'engine')
      refuse('common.rolls', 'this battle takes only engine dice');
    checkAmendable(history, seq);
    if (seq < amendment.seq)
      refuse('common.amend', `order ${seq} comes before the amended one, so it needs no more dice`);
    const kind = (seq === amendment.seq ? newKind : undefined) ?? history.orderAt(seq).do;
    const names = kindOf(history.rules, kind).rolls?.(history.foldAt(seq).battle) ?? [];
    const roll =
      matchKeyword(word, names) ??
      refuse('common.amend', `order ${seq} has no roll named "${word}"${didYouMean(word, names)}`);
    return { seq, roll, thrown: faces === undefined ? { total } : readThrown(faces, 'face') };
  });
}

function corrected(draft: Draft, seq: number, set: Readonly<Record<string, unknown>>): Prepared {
  const { order, asked = false } = draft.expect(seq, 'order-given').data;
  const untouched = Object.entries(order).filter(
    ([key]) => matchKeyword(key, Object.keys(set)) === undefined,
  );
  const parsed = parseOrder(draft.rules, { ...Object.fromEntries(untouched), ...set });
  const given = unwrap(parsed, (one) => ({ ...one, path: ['set', ...(one.path ?? [])] }));
  if (!('order' in given))
    return refuse('common.amend', `an order cannot be amended into "${given.do}"`);
  if (given.by !== undefined)
    refuse('common.amend', 'an amendment cannot change who gave an order');
  return prepare(draft, given, { asked, amending: seq });
}
