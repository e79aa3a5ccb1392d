import { counted, listed, sentences, spoken, stopped } from '../base/words';
import type { Dispute, Resolution } from '../log/disputes';
import type { Audit } from './audit';
import type { Fault } from './fault';

/** An audit in plain words. It claims nothing that was not checked. */
export interface AuditVerdict {
  readonly headline: string;
  readonly checked: readonly string[];
  readonly unchecked: readonly string[];
  /** A line for each dispute, open or resolved. */
  readonly disputes: readonly string[];
}

const where = ({ seq, check }: Fault): string => `event ${seq} (${check})`;

export function verdictOf(audit: Audit): AuditVerdict {
  const [first] = audit.faults;
  const whatIf = audit.forkOf !== null && `This log is a what-if, forked from ${audit.forkOf}.`;
  const found = first
    ? `${counted(audit.faults.length, 'fault')} found. The first is at ${where(first)}.`
    : `No fault found in ${counted(audit.events, 'event')}.`;
  return {
    headline: sentences(found, unplayed(audit) && 'The rules were not checked.', whatIf),
    checked: checked(audit),
    unchecked: unchecked(audit),
    disputes: audit.disputes.map(disputeInWords),
  };
}

const present = (lines: (string | false)[]): string[] => lines.filter((line) => line !== false);

const unplayed = ({ rulesChecked, events }: Audit): boolean => !rulesChecked && events > 0;

function checked({ rulesChecked, faults, rolls, cuts, receiptsHeld }: Audit): string[] {
  const passed = (...checks: Fault['check'][]): boolean =>
    !faults.some(({ check }) => checks.includes(check));
  const cutters = Object.entries(cuts.by).map(([seat, count]) => `${seat} ${count}`);
  return present([
    passed('schema', 'chain') &&
      'Every event is well formed, and each hash follows from the one before.',
    rulesChecked &&
      passed('schema', 'chain', 'rules') &&
      'Playing the orders again with the recorded dice gives the same sums and outcomes.',
    rolls.verified > 0 &&
      `${counted(rolls.verified, 'engine roll')} verified: drawn again from the key, with the same faces.`,
    cutters.length > 0 && passed('dice') && `Rolls cut by each seat: ${listed(cutters)}.`,
    ...receiptsHeld.map((seq) => `A receipt shows that nothing up to event ${seq} was changed.`),
  ]);
}

function unchecked(audit: Audit): string[] {
  const { rolls, unvouched, discardedDice, unphrasedRolls, cuts, cutDice, seeded, faults } = audit;
  const some = (count: number, one: string, comment: string): string | false =>
    count > 0 && `${counted(count, one)}: ${comment}`;
  const rollsBefore =
    audit.cutFrom === null
      ? 'the rolls'
      : `the rolls before event ${audit.cutFrom}, from which the dice are cut`;
  const arithmetic =
    unplayed(audit) || faults.some(({ check }) => check === 'rules')
      ? ''
      : 'arithmetic checked, but ';
  const decisions = present([
    unvouched.rulings > 0 && counted(unvouched.rulings, 'ruling'),
    unvouched.adjusted > 0 && counted(unvouched.adjusted, 'adjusted roll'),
    unvouched.amendments > 0 && counted(unvouched.amendments, 'amendment'),
  ]);
  return present([
    unplayed(audit) &&
      'The rules: this battle’s game is from a file that was not given, so no pool or outcome was checked. Name the file with --game.',
    some(rolls.typed, 'typed roll', `${arithmetic}nothing can show that they were really thrown.`),
    some(
      rolls.sealed - unvouched.lost,
      'sealed roll',
      'the faces can be checked once the secret is revealed.',
    ),
    some(
      unvouched.lost,
      'sealed roll',
      'the secret is not in this log and never will be, so the faces stay unchecked.',
    ),
    some(
      rolls.retracted,
      'retracted roll',
      discardedDice > 0
        ? `taken back by an undo or an amendment. ${counted(discardedDice, 'die was', 'dice were')} thrown and then discarded.`
        : 'taken back by an amendment. Every die that was thrown still counts.',
    ),
    some(
      unphrasedRolls,
      'engine roll',
      'made before anyone had added a phrase to the seal, so whoever sealed the dice could have tried secrets until they suited.',
    ),
    some(
      unvouched.diceChanged,
      'kept total',
      'thrown with another number of dice than the corrected pool has.',
    ),
    some(unvouched.stated, 'stated result', 'taken on trust, with no dice to check.'),
    decisions.length > 0 && `${listed(decisions)}: the game master’s word.`,
    some(
      unvouched.phrases,
      'phrase',
      'whoever knew the secret could have picked one to steer the dice.',
    ),
    some(
      cuts.uncut,
      'uncut roll',
      'no player’s device had a part in the dice, so the host could foresee and choose them.',
    ),
    some(
      cuts.unused,
      'unused cut',
      'asked for and not used, so the host may have seen the roll and discarded it.',
    ),
    Object.keys(cuts.by).length > 0 &&
      'Nobody alone could foresee or choose a roll that a player’s own copy of Broadside cut, but the host and that player could together. A seat’s name is the host’s word, so check that your own is listed.',
    rolls.verified > 0 &&
      seeded &&
      `The seed may have been picked, and whoever has it can foresee ${rollsBefore}.`,
    rolls.verified > 0 &&
      !seeded &&
      !cutDice &&
      `Whoever held the secret could foresee ${rollsBefore}. Only a receipt from before your own phrase shows that they were not fixed.`,
    some(
      unvouched.afterReceipt,
      'event',
      'no receipt covers them, so they could have been played again differently, or more cut from the end.',
    ),
  ]);
}

function disputeInWords({ seq, about, text, why, by, resolution }: Dispute): string {
  return sentences(
    stopped(
      `Dispute ${seq}, ${by === undefined ? '' : `by ${by}, `}about event ${about}: ${spoken(text)}`,
    ),
    why !== undefined && stopped(`Why: ${spoken(why)}`),
    resolution ? stopped(`${outcomeOf(resolution)}: ${resolution.why}`) : 'It is still open.',
  );
}

function outcomeOf({ verdict, correctedBy }: Resolution): string {
  if (verdict === 'stands') return 'The event stands';
  return correctedBy === undefined
    ? 'Closed as corrected, though no amendment or ruling changed it'
    : `Corrected at event ${correctedBy}`;
}
