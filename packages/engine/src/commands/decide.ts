import { attempt, messagesOf, type Result, unwrap } from '../base/result';
import { Draft } from '../log/draft';
import type { History } from '../log/history';
import { giveAnswer } from './answer';
import { type Change, changeOf, type RecordOptions } from './change';
import { askCut, commitChain, cutDice, giveCut, renewal } from './cuts';
import { giveOrder, type OrderManner } from './give';
import { parseOrder } from './order-input';
import { withReserve } from './reserves';
import { reveal } from './seals';
import { isFault } from '../kit/fault';
import { checkPlayable } from '../rules/rule-set';

/** Something that a person or a program asks to have recorded. */
export type Command =
  /** With `nextRound`, an `end-round` is to be followed by initiative. `goAheadFor` sees to that. */
  | ({
      readonly kind: 'order';
      readonly order: unknown;
      readonly nextRound?: boolean | undefined;
    } & OrderManner)
  /** An answer to what is pending: dice, a choice, or `engine`, which never waits for a cut. */
  | { readonly kind: 'answer'; readonly answer: unknown; readonly by?: string | undefined }
  /** Reveals the open seal, or gives it up as `lost`, and starts the next. */
  | { readonly kind: 'reveal'; readonly lost?: boolean | undefined }
  /** Moves a seeded or sealed log to cut dice. */
  | { readonly kind: 'cut-dice' }
  /** Commits the chain with which a seat's device will cut the dice. */
  | { readonly kind: 'chain'; readonly seat: string; readonly link: string }
  | { readonly kind: 'ask-cut'; readonly chain: string }
  /** The link that was asked for, with which the pending dice are rolled. */
  | { readonly kind: 'cut'; readonly link: string };

/**
 * Works out what a command adds to a log, or why it is refused. It changes nothing, and it checks
 * every rule and limit, so whatever it returns can be stored and read back.
 */
export const decide = (
  history: History,
  command: Command,
  options: RecordOptions = {},
): Result<Change> => decideInTurn(history, command, options);

/** The command that comes next after a log as it would be, if any. */
export type FollowUp = (after: History) => Command | undefined;

export interface FollowUps {
  /** Gives each further command that is to be stored in the same write, such as an engine roll. */
  readonly followUp?: FollowUp | undefined;
  /** A refused follow-up refuses everything. Otherwise it ends the run, and its reasons become warnings. */
  readonly allOrNothing?: boolean | undefined;
}

/** Decides a command, if there is one, and then its follow-ups, as one change. */
export function decideInTurn(
  history: History,
  command: Command | undefined,
  given: RecordOptions,
  { followUp, allOrNothing }: FollowUps = {},
): Result<Change> {
  const draft = new Draft(history);
  const warnings: string[] = [];
  let secret: Change['secret'];
  const options: RecordOptions = {
    ...given,
    secrets: (name) => (name === secret?.name ? secret.value : given.secrets?.(name)),
  };

  function take(change: Change | undefined): void {
    if (!change) return;
    draft.adopt(change.after, change.lines);
    warnings.push(...change.warnings);
    secret = change.secret ?? secret;
  }
  function record(next: Command): void {
    if (next.kind === 'order') take(renewal(draft, options, next.hosted ?? false));
    take(changeFor(draft, next, options));
  }

  return attempt(() => {
    checkPlayable(history.rules);
    if (command) record(command);
    for (let next = followUp?.(draft); next; next = followUp?.(draft)) {
      const { length } = draft;
      const recorded = attempt(record.bind(undefined, next));
      if (allOrNothing === true || (!recorded.ok && isFault(recorded))) unwrap(recorded);
      if (!recorded.ok) warnings.push(...messagesOf(recorded.problems));
      if (!recorded.ok || draft.length === length) break;
    }
    return { ...changeOf(draft, warnings), ...(secret && { secret }) };
  });
}

/** What one command adds to a log. It throws a `Refusal`. */
function changeFor(history: History, command: Command, options: RecordOptions): Change {
  switch (command.kind) {
    case 'order': {
      const order = withReserve(history, options.reserves ?? [], command.order);
      return giveOrder(history, unwrap(parseOrder(history.rules, order)), command, options);
    }
    case 'answer':
      return giveAnswer(history, command.answer, command.by, options);
    case 'reveal':
      return reveal(history, command.lost ?? false, options);
    case 'cut-dice':
      return cutDice(history, options);
    case 'chain':
      return commitChain(history, command.seat, command.link, options);
    case 'ask-cut':
      return askCut(history, command.chain, options);
    case 'cut':
      return giveCut(history, command.link, options);
  }
}
