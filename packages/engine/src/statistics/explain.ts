import { type RollStanding, standingOf } from '../audit/dice-check';
import { formatPool, splitFaces } from '../dice/pool';
import { keyOf, secretsAmong } from '../dice/seal';
import type { Timeline } from '../log/timeline';
import { type EventOf, isEvent, isOutcome, type LogEvent } from '../events/events';
import {
  atLeast,
  atMost,
  type Distribution,
  distributionOf,
  momentsOf,
} from '../dice/distribution';
import { attempt, reject } from '../base/result';
import { type Harm, harmOf } from '../odds/harm';
import { type RuleSet, ruleText } from '../rules/rule-set';
import type { RuleText } from '../rules/rule-text';
import { sees, type Sight } from '../rules/sight';
import { Scene } from '../story/audience';
import { type Passage, tellOne, tellPassage } from '../story/passage';
import {
  asCounted,
  personOf,
  purposeOfRoll,
  type Reason,
  reasonsFor,
  roleOfRoll,
  sourceInWords,
  specOf,
} from '../story/rolls';
import { capitalised } from '../base/words';
import type { RollData } from '../dice/roll-data';

export interface RollExplanation extends RollData {
  readonly seq: number;
  readonly purpose: string;
  readonly shipName: string;
  readonly side: string;
  /** Who threw it, if the log says. */
  readonly by: string | null;
  readonly pool: string;
  readonly reasons: readonly Reason[];
  /** The faces die by die, each with its further throws. In a `wild` pool the last is the wild die. */
  readonly throws: readonly (readonly number[])[] | null;
  /** The total that the odds are for: `total`, less any dice that a wild 1 dropped. */
  readonly counted: number;
  readonly dropped: readonly number[];
  readonly average: number;
  readonly orBetter: number;
  readonly orWorse: number;
  /** The chance of reaching `needs`. */
  readonly chance: number | null;
  readonly distribution: Distribution;
  /** With `draw`, all that it takes to draw the dice again; null while the key is secret, or if none was drawn. */
  readonly key: string | null;
  readonly standing: RollStanding;
  /** Where the dice came from, and what an audit can say of them. */
  readonly provenance: string;
}

export interface AttackOdds {
  readonly pool: string;
  readonly needs: number;
  readonly chance: number;
  /** Absent for an attack that cannot do harm, such as a try for a missile lock. */
  readonly harm?: Harm | undefined;
}

export interface Explanation {
  readonly seq: number;
  readonly type: string;
  readonly round: number;
  /** The order that the event is part of, told in full. */
  readonly order: { readonly seq: number; readonly text: string };
  readonly text: string;
  readonly rule: RuleText | null;
  /** The roll itself, the rolls that an outcome rests on, or all the rolls of an order. */
  readonly rolls: readonly RollExplanation[];
  /** The chance that the order's attack roll had, once its difficulty was known. */
  readonly attack: AttackOdds | null;
  readonly followed: readonly string[];
  /** The undo or amendment that took the order back. */
  readonly retractedBy: number | null;
  /** The receipt of the battle that this one is a what-if of. */
  readonly forkOf: string | null;
}

/** Why one event did what it did. It throws a `Refusal` if there is no such event, or `side` may not know of it. */
export function explain(timeline: Timeline, seq: number, side?: Sight): Explanation {
  timeline.checkSeq(seq);
  const passage = tellPassage(timeline, seq, { side });
  const events = timeline.between(passage.seq, passage.end);
  const scene = new Scene(timeline, seq, { side });
  const isKnown = (event: LogEvent): boolean =>
    !!scene.seen(event) || passage.sentences.some((one) => one.seq === event.seq);
  if (!events.some((event) => event.seq === seq && isKnown(event)))
    reject(`event ${seq} is behind the game master’s screen`);
  const rolls = events
    .filter((event) => isEvent(event, 'dice-rolled'))
    .filter((roll) => sees(side, specOf(timeline, roll).side));
  const restsOn =
    seq === passage.seq
      ? rolls.map((roll) => roll.seq)
      : (passage.sentences.find((one) => one.seq === seq)?.restsOn ?? []);
  // An attack's odds of harm rest on its target's sheet.
  const attack = side ? undefined : rolls.find((roll) => roleOfRoll(timeline, roll) === 'hit');

  return {
    seq,
    type: timeline.eventAt(seq)?.type ?? '',
    round: passage.round,
    order: { seq: passage.seq, text: passage.text },
    text: tellOne(timeline, seq, side),
    rule: ruleBehind(timeline.rules, events.filter(isKnown), passage, seq) ?? null,
    rolls: rolls
      .filter((roll) => roll.seq === seq || restsOn.includes(roll.seq))
      .map((roll) => explainRoll(timeline, roll)),
    attack: (attack && oddsOfAttack(timeline, attack)) ?? null,
    followed: passage.sentences.filter((one) => one.seq > seq).map(({ text }) => text),
    retractedBy: timeline.retractedBy(seq) ?? null,
    forkOf: timeline.fold.record.forkOf,
  };
}

function oddsOfAttack(
  timeline: Timeline,
  { seq, data }: EventOf<'dice-rolled'>,
): AttackOdds | undefined {
  const { needs } = data;
  if (needs === undefined) return undefined;
  const chance = atLeast(distributionOf(data), needs);
  const head = timeline.headOf(seq);
  // An order in a forged log may break the rules, and then has no odds of harm.
  const harm = attempt(() => {
    const order = timeline.orderAt(head);
    return harmOf(timeline.rules, timeline.foldAt(head).battle, order, chance);
  });
  return { pool: formatPool(data), needs, chance, harm: harm.ok ? harm.value : undefined };
}

/** The rule behind each event about the log, none of which cites one itself. */
const RULE_OF_EVENT: Partial<Record<string, string>> = {
  'order-retracted': 'common.undo',
  'order-amended': 'common.amend',
  'order-skipped': 'common.amend',
  'amendment-reversed': 'common.reverse',
  'dispute-raised': 'common.dispute',
  'dispute-resolved': 'common.dispute',
  'phrase-added': 'common.seal',
  'dice-sealed': 'common.seal',
  'dice-revealed': 'common.seal',
};

/** An outcome's own rule. For a roll, that of the last outcome to rest on it; otherwise that of the next. */
function ruleBehind(
  rules: RuleSet,
  events: readonly LogEvent[],
  passage: Passage,
  seq: number,
): RuleText | undefined {
  const type = events.find((event) => event.seq === seq)?.type;
  if (type === 'cut-asked' || type === 'chain-committed') return ruleText(rules, 'common.cut');
  const from = passage.sentences.findLast(({ restsOn }) => restsOn.includes(seq))?.seq ?? seq;
  const outcome = events.filter(isOutcome).find((event) => event.seq >= from);
  return ruleText(rules, outcome?.data.rule ?? RULE_OF_EVENT[passage.kind] ?? '');
}

function explainRoll(timeline: Timeline, roll: EventOf<'dice-rolled'>): RollExplanation {
  const { seq, data } = roll;
  const { name: shipName, side } = specOf(timeline, roll);
  const { total: counted, dropped, pool } = asCounted(timeline, roll);
  const distribution = distributionOf(pool);
  const standing = standingOf(timeline, seq) ?? 'wrong';
  const key = data.cut
    ? [data.cut.host, data.cut.seat ?? []].flat().join('\n')
    : keyOf(timeline.foldAt(seq).record.dice, secretsAmong(timeline.fold.record.secrets));
  return {
    seq,
    ...data,
    purpose: purposeOfRoll(timeline, roll),
    shipName,
    side,
    by: personOf(timeline, roll) ?? null,
    pool: formatPool(data),
    reasons: reasonsFor(timeline, data),
    throws: (data.faces && splitFaces(data, data.faces)) ?? null,
    counted,
    dropped,
    average: momentsOf(pool).mean,
    orBetter: atLeast(distribution, counted),
    orWorse: atMost(distribution, counted),
    chance: data.needs === undefined ? null : atLeast(distributionOf(data), data.needs),
    distribution,
    key: data.draw === undefined ? null : (key ?? null),
    standing,
    provenance: `${originOf(timeline, roll)} ${STANDING_IN_WORDS[standing]}`,
  };
}

const originOf = (timeline: Timeline, roll: EventOf<'dice-rolled'>): string =>
  roll.data.source === 'typed'
    ? 'Thrown at the table and typed in.'
    : `${capitalised(sourceInWords(timeline, roll))}.`;

const STANDING_IN_WORDS: Record<RollStanding, string> = {
  verified: 'Verified: rolling them again gives the same faces.',
  sealed: 'Sealed: the faces can be checked once the secret is revealed.',
  lost: 'The secret of its seal was never revealed, so the faces cannot be checked.',
  typed: 'Only its arithmetic can be checked.',
  wrong: 'These are not the dice that were due.',
};
