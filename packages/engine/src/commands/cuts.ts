import { refuse } from '../base/result';
import { CHAIN_LENGTH, chainName, continuesChain, RENEW_AFTER } from '../dice/chain';
import { chainOf, checkedSecret, secretOf } from '../dice/seal';
import { engineDraw, NO_ANSWERS } from '../driver/answer-source';
import { askedChainAt, pendingAt } from '../driver/pending';
import { carryOn } from '../driver/redo';
import { deviceChain } from '../log/dice-record';
import { Draft } from '../log/draft';
import type { History } from '../log/history';
import { type Change, changeOf, checkBetweenOrders, type RecordOptions } from './change';
import { checkLogEvent } from './log-rules';

const RULE = 'common.cut';

/** Adds the chain of a seat's device or, with no seat, replaces the host's. */
export function commitChain(
  history: History,
  seat: string | null,
  link: string,
  { at }: RecordOptions,
): Change {
  const proposal = { type: 'chain-committed', data: { seat, link } } as const;
  checkLogEvent(history, history.length - 1, proposal);
  const draft = new Draft(history, { at });
  draft.add({ ...proposal, by: seat ?? undefined });
  return changeOf(draft);
}

/**
 * Replaces the host's chain if it is nearly used up. A host that has lost the chain's secret replaces
 * it too; anyone else without the secret has only a copy of the log, and must leave the chain alone.
 */
export function renewal(
  history: History,
  options: RecordOptions,
  hosted: boolean,
): Change | undefined {
  const { dice } = history.fold.record;
  if (dice.kind !== 'cut' || !options.freshSecret || pendingAt(history)) return undefined;
  const due = chainOf(dice.host.name, options.secrets) ? dice.host.used >= RENEW_AFTER : hosted;
  return due ? newHostChain(history, options) : undefined;
}

function newHostChain(history: History, options: RecordOptions): Change {
  const value = checkedSecret(options.freshSecret?.() ?? '');
  const name = chainName(value);
  return { ...commitChain(history, null, name, options), secret: { name, value } };
}

const NOT_HOSTED =
  'the seal cannot be revealed, as hosting needs. Host from the machine that sealed the dice, or use "reveal --lost" if the secret is gone for good';

/** The command that moves a log to cut dice, if it can follow now. A seal is revealed only between orders. */
export function moveToCutDice(history: History): { readonly kind: 'cut-dice' } | undefined {
  const { kind } = history.fold.record.dice;
  const pending = pendingAt(history);
  const barred = pending && (kind === 'sealed' || pending.kind === 'outcome');
  return kind === 'cut' || barred ? undefined : { kind: 'cut-dice' };
}

/** Reveals any open seal, and commits a chain of the host's, by which the dice are cut from here on. */
export function cutDice(history: History, options: RecordOptions): Change {
  const { dice } = history.fold.record;
  const draft = new Draft(history, { at: options.at });
  if (dice.kind === 'sealed') {
    checkBetweenOrders(history);
    const secret = secretOf(dice.commitment, options.secrets, NOT_HOSTED);
    draft.add({ type: 'dice-revealed', data: { secret } });
  }
  const committed = newHostChain(draft, options);
  draft.adopt(committed.after, committed.lines);
  return { ...committed, ...changeOf(draft) };
}

/** Asks a device's chain for its next link, to cut the roll that is pending. */
export function askCut(history: History, chain: string, { at }: RecordOptions): Change {
  const { record } = history.fold;
  const pending = pendingAt(history);
  if (record.dice.kind !== 'cut' || history.start.diceFrom === 'typed')
    refuse(RULE, 'the dice of this battle are not cut');
  if (pending?.kind !== 'roll' || pending.typedOnly) refuse(RULE, 'no roll is waiting to be cut');
  if (deviceChain(record, chain)?.used === CHAIN_LENGTH)
    refuse(RULE, 'this chain has no links left');
  const draft = new Draft(history, { at });
  draft.add({ type: 'cut-asked', data: { chain }, cause: pending.order });
  return changeOf(draft);
}

/** Rolls the pending dice with the link that was asked for. */
export function giveCut(history: History, link: string, { at, secrets }: RecordOptions): Change {
  const chain =
    askedChainAt(history, history.length - 1) ?? refuse(RULE, 'no cut has been asked for');
  if (!continuesChain(chain.latest, { index: chain.used, link }))
    refuse(RULE, `this is not link ${chain.used} of the chain that was asked`);
  const draft = new Draft(history, { at });
  const draw = engineDraw(secrets, link);
  // A link cuts one roll. The next one needs its own.
  carryOn(draft, {
    ...NO_ANSWERS,
    draw: (...roll) => (draft.added.length === 0 ? draw(...roll) : undefined),
  });
  return changeOf(draft);
}
