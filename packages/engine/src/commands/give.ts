import { choiceWith, type Thrown } from '../dice/typed-roll';
import type { History } from '../log/history';
import type { LogOrder, LogOrderOf } from './log-orders';
import type { BattleOrder } from './order-input';
import { own } from '../schema/input-hints';
import { isEvent } from '../events/events';
import { refuse } from '../base/result';
import { counted } from '../base/words';
import { amend, reverse } from './amend';
import { checkDiceSuffice } from './amend-preview';
import { type Change, changeOf, checkBetweenOrders, type RecordOptions } from './change';
import { resolutionOf } from '../log/disputes';
import { Draft } from '../log/draft';
import { engineDraw, type AnswerSource } from '../driver/answer-source';
import { checkLogEvent, type Proposal } from './log-rules';
import { prepare, typedRollWarnings } from './prepare';
import { carryOn } from '../driver/redo';

export interface OrderManner {
  /** Stop at each roll or choice that the order lacks. */
  readonly ask?: boolean | undefined;
  /** Who gives the order and throws its dice, whatever the order itself says. */
  readonly by?: string | undefined;
  /** A host will finish the order: it asks for each cut, and holds any typed rolls until they come up. */
  readonly hosted?: boolean | undefined;
}

/** What an order would add to a log. It throws a `Refusal`. */
export function giveOrder(
  history: History,
  parsed: BattleOrder | LogOrder,
  manner: OrderManner,
  recording: RecordOptions,
): Change {
  // A host has each roll cut, so nothing is drawn before it has asked for that.
  const cut = manner.hosted && history.fold.record.dice.kind === 'cut';
  const options = cut ? { ...recording, withoutDrawing: true } : recording;
  const given = manner.by === undefined ? parsed : { ...parsed, by: manner.by };
  const draft = new Draft(history, { at: options.at });
  if ('do' in given && given.do === 'undo') return undo(draft, given);
  checkBetweenOrders(history);

  if ('order' in given) {
    const asked = manner.ask ?? false;

    const { order, rolls, by, warnings } = prepare(history, given, { asked });
    draft.add({ type: 'order-given', data: { order, asked: asked || undefined }, by });
    const change = playOut(draft, rolls, manner, options);
    return { ...change, warnings: [...warnings, ...change.warnings] };
  }
  if (given.do === 'amend') return checkDiceSuffice(amend(draft, given, options));
  if (given.do === 'reverse') return reverse(draft, given, options);

  const { do: name, by, ...data } = given;
  const proposal = { type: EVENT_OF[name], data } as Proposal;
  checkLogEvent(history, history.length - 1, proposal);
  const event = draft.add({ ...proposal, by });
  const resolution = isEvent(event, 'dispute-resolved') ? resolutionOf(draft, event) : undefined;
  const unfounded = resolution?.verdict === 'corrected' && resolution.correctedBy === undefined;
  return changeOf(draft, unfounded ? [NOT_CORRECTED] : []);
}

const NOT_CORRECTED =
  'no amendment, undo or ruling has changed what was disputed, so the story and the audit will say that nothing was corrected';

const EVENT_OF = {
  dispute: 'dispute-raised',
  resolve: 'dispute-resolved',
  phrase: 'phrase-added',
} as const;

function undo(draft: Draft, { count = 1, why, by }: LogOrderOf<'undo'>): Change {
  if (draft.fold.record.redo) checkBetweenOrders(draft);
  for (let undone = 0; undone < count; undone++) {
    const few = `only ${counted(undone, 'order stands', 'orders stand')}, so ${count} cannot be undone`;
    const { seq } =
      draft.fold.earlier ?? refuse('common.undo', undone > 0 ? few : 'there is no order to undo');
    draft.add({ type: 'order-retracted', data: { seq, why }, by });
  }
  return changeOf(draft);
}

function playOut(
  draft: Draft,
  rolls: Readonly<Record<string, Thrown>>,
  { ask = false, by, hosted }: OrderManner,
  options: RecordOptions,
): Change {
  const answers: AnswerSource = {
    typed: (name) => own(rolls, name),
    draw: ask || options.withoutDrawing ? () => undefined : engineDraw(options.secrets),
    choose: ({ name, roll = '' }) => choiceWith(own(rolls, roll), name),
    asking: ask,
    by,
  };
  carryOn(draft, answers);

  const change = changeOf(draft);
  const used = draft.added.flatMap((event) =>
    isEvent(event, 'dice-rolled') && event.data.source === 'typed' ? event.data.name : [],
  );
  const fate = change.pending
    ? 'was not reached, so it was dropped and will be asked for'
    : 'did not come up, so it was dropped';
  const unused =
    hosted && change.pending ? [] : Object.keys(rolls).filter((name) => !used.includes(name));
  const warnings = [
    ...typedRollWarnings(draft.added, (name) => own(rolls, name)),
    ...unused.map((name) => `the typed ${name} roll ${fate}`),
  ];
  return { ...change, warnings };
}
