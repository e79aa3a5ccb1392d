import type { Thrown } from '../dice/typed-roll';
import type { History } from '../fold/history';
import { type BattleOrder, type LogOrder, parseOrder } from '../input/order-input';
import { own } from '../input/typing';
import { isEvent } from '../log/events';
import { attempt, refuse, type Result, unwrap } from '../result';
import { beginAmendment } from './amend';
import { type Change, changeOf, checkBetweenOrders, type Recording } from './change';
import { Draft } from './draft';
import { engineDraw, type Hand } from './hand';
import { checkLogEvent, type Proposal } from './log-rules';
import { prepare } from './prepare';
import { carryOn } from './redo';

export interface Giving extends Recording {
  /** Stop at each roll or choice that the order lacks. */
  readonly ask?: boolean | undefined;
  /** Stop where the engine would draw, so that a trial shows no one the dice to come. */
  readonly withoutDrawing?: boolean | undefined;
}

/** What an order, as people type it, would add to a log. The log itself is not touched. */
export function giveOrder(history: History, raw: unknown, giving: Giving = {}): Result<Change> {
  return attempt(() => giveParsed(history, unwrap(parseOrder(history.rules, raw)), giving));
}

export function giveParsed(
  history: History,
  given: BattleOrder | LogOrder,
  giving: Giving,
): Change {
  const draft = new Draft(history, { at: giving.at });
  if ('do' in given && given.do === 'undo') return undo(draft, given);
  checkBetweenOrders(history);

  if ('order' in given) {
    const asked = giving.ask ?? false;
    const occasion = {
      rules: history.rules,
      battle: history.fold.battle,
      diceFrom: history.start.diceFrom,
      asked,
    };
    const { order, rolls, by } = prepare(given, occasion);
    draft.add({ type: 'order-given', data: { order, asked: asked || undefined }, by });
    return playOut(draft, rolls, giving);
  }
  if (given.do === 'amend')
    return playOut(draft, beginAmendment(draft, given), { ...giving, ask: false });

  const { do: name, by, ...data } = given;
  const proposal = { type: EVENT_OF[name], data } as Proposal;
  checkLogEvent(history, history.length - 1, proposal);
  draft.add({ ...proposal, by });
  return changeOf(draft);
}

const EVENT_OF = {
  dispute: 'dispute-raised',
  resolve: 'dispute-resolved',
  phrase: 'phrase-added',
} as const;

function undo(draft: Draft, { why, by }: Extract<LogOrder, { do: 'undo' }>): Change {
  const { earlier, record } = draft.fold;
  if (record.redo) checkBetweenOrders(draft);
  if (!earlier) refuse('common.undo', 'there is no order to undo');
  draft.add({ type: 'order-retracted', data: { seq: earlier.seq, why }, by });
  return changeOf(draft);
}

function playOut(draft: Draft, rolls: Readonly<Record<string, Thrown>>, giving: Giving): Change {
  const hand: Hand = {
    typed: (name) => own(rolls, name),
    draw: giving.ask || giving.withoutDrawing ? () => undefined : engineDraw(giving.secrets),
    choose: ({ name, roll = '' }) => (name === 'wildOne' ? own(rolls, roll)?.wildOne : undefined),
    asking: giving.ask ?? false,
  };
  carryOn(draft, hand);

  const change = changeOf(draft);
  const used = draft.added.flatMap((event) =>
    isEvent(event, 'dice-rolled') && event.data.source === 'typed' ? event.data.name : [],
  );
  const fate = change.pending
    ? 'was not reached, so it was dropped and will be asked for'
    : 'did not come up, so it was dropped';
  const unused = Object.keys(rolls).filter((name) => !used.includes(name));
  return { ...change, warnings: unused.map((name) => `the typed ${name} roll ${fate}`) };
}
