import type { Timeline } from '../log/timeline';
import { formatReceipt, type Receipt, withoutRepeats } from '../events/receipt';
import { Auditor } from './auditor';
import { type Cuts, cutsOf, movesToCutDice } from './cut-check';
import { type Fault, inLogOrder } from './fault';
import { NOTHING_COUNTED, type Tally, tally } from './tally';
import { finish, type Progress } from '../base/progress';
import { type Dispute, disputesOf } from '../log/disputes';
import type { Damage, Log } from '../log/log';

/** What `audit --json` prints. */
export interface Audit extends Tally {
  readonly ok: boolean;
  /** False if the log's game is from a file that was not handed in. Hashes and dice are still checked. */
  readonly rulesChecked: boolean;
  readonly events: number;
  readonly receipt: string | null;
  /** In order of `seq`. */
  readonly faults: readonly Fault[];
  /** The `seq` of each given receipt that the log bears out. */
  readonly receiptsHeld: readonly number[];
  readonly forkOf: string | null;
  /** Some engine dice come from a seed, and not from a sealed secret. */
  readonly seeded: boolean;
  readonly cuts: Cuts;
  /** The battle began with cut dice. */
  readonly cutDice: boolean;
  /** The event at which a battle that had other dice moved to cut ones. */
  readonly cutFrom: number | null;
  /** Open and resolved, oldest first. */
  readonly disputes: readonly Dispute[];
}

export const audit = (log: Log, receipts: readonly Receipt[] = []): Audit =>
  finish(auditing(log, receipts));

/** `audit` in steps, for a caller that shows progress. */
export function* auditing(
  { timeline, damage }: Log,
  receipts: readonly Receipt[] = [],
): Progress<Audit> {
  const auditor = new Auditor(timeline);
  const faults = [...(damage ? [damageFault(damage)] : []), ...(yield* auditor.checking())];

  const chainHolds = (seq: number): boolean =>
    !faults.some((fault) => fault.check === 'chain' && fault.seq <= seq);
  const receiptsHeld = withoutRepeats(receipts).flatMap((receipt) => {
    const fault = receiptFault(timeline, receipt);
    if (fault) faults.push(fault);
    return !fault && chainHolds(receipt.seq) ? receipt.seq : [];
  });

  const { forkOf } = timeline.fold.record;
  return {
    ok: faults.length === 0,
    rulesChecked: !timeline.rules.missing,
    events: timeline.length,
    receipt: timeline.receipt,
    faults: inLogOrder(faults),
    ...tally(timeline, auditor.standings, Math.max(-1, ...receiptsHeld)),
    receiptsHeld,
    forkOf,
    seeded: 'seed' in timeline.start.dice || forkOf !== null,
    cuts: cutsOf(timeline),
    cutDice: 'chain' in timeline.start.dice,
    cutFrom: timeline.events.findLast((event) => movesToCutDice(timeline, event))?.seq ?? null,
    disputes: disputesOf(timeline),
  };
}

/** The audit of a log whose very first event is damaged. */
export function auditOfDamage(damage: Damage): Audit {
  const nothing = { events: 0, receipt: null, receiptsHeld: [], forkOf: null, seeded: false };
  const noCuts = { cuts: { by: {}, uncut: 0, unused: 0 }, cutDice: false, cutFrom: null };
  return {
    ok: false,
    rulesChecked: false,
    faults: [damageFault(damage)],
    ...NOTHING_COUNTED,
    ...nothing,
    ...noCuts,
    disputes: [],
  };
}

function damageFault({ seq, check, line, message }: Damage): Fault {
  return {
    seq,
    check,
    message: `line ${line}: ${message}; nothing from there on could be checked`,
  };
}

function receiptFault(timeline: Timeline, receipt: Receipt): Fault | undefined {
  const event = timeline.eventAt(receipt.seq);
  if (event?.hash.startsWith(receipt.hash)) return undefined;
  const given = formatReceipt(receipt);
  const message = event
    ? `the receipt is ${given}, but this log has ${formatReceipt(event)}: that event or an earlier one is not the same`
    : `the receipt is ${given}, but this log ends at event ${timeline.length - 1}: it was cut, or is an older copy`;
  return { seq: receipt.seq, check: 'receipt', message };
}
