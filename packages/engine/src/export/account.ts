import { flatMapInSteps } from '../base/in-steps';
import type { Progress } from '../base/progress';
import { sentences } from '../base/words';
import { pendingAt } from '../driver/pending';
import type { EventOf } from '../events/events';
import { disputesOf } from '../log/disputes';
import type { Timeline } from '../log/timeline';
import { aimsAt, verdictAt } from '../log/verdict';
import { nameOfShip } from '../rules/battle';
import type { SheetLine } from '../rules/game';
import { formatVerdict, isCaptured, progressOf } from '../rules/goals';
import { actingOrder, shipInTurn } from '../rules/turns';
import { sees, type Sight } from '../rules/sight';
import type { Audience, Cite } from '../story/audience';
import { formatProgress } from '../story/goals';
import { verdictInWords } from '../story/log-story';
import { type Passage, tellPassage } from '../story/passage';
import { tellReason } from '../story/reasons';
import { rollInFull, specOf } from '../story/rolls';
import { roundOf, stageAt } from '../story/rounds';
import { rangesFrom } from '../story/sheets';
import type { Line } from './markup';
import { citing, selectedHeads, type Selection } from './selection';

export function passagesOf(timeline: Timeline, selection: Selection): Passage[] {
  return selectedHeads(timeline, selection).map((seq) => tellPassage(timeline, seq, selection));
}

export function headingLines(timeline: Timeline): Line[] {
  const { forkOf } = timeline.fold.record;
  return [
    { role: 'title', text: `${timeline.start.title}${forkOf === null ? '' : ' (a what-if)'}` },
    {
      role: 'paragraph',
      text: `${timeline.rules.name}.${forkOf === null ? '' : ` This is a what-if, forked from ${forkOf}.`}`,
    },
  ];
}

/** How much is said of each order: its sentences, or those and every roll. */
export type Detail = 'sentences' | 'rolls';

/** The story by round. */
export function* storyLines(
  timeline: Timeline,
  selection: Selection,
  detail: Detail,
  cite = citing(timeline, selection.side),
): Progress<Line[]> {
  const heads = selectedHeads(timeline, selection);
  return yield* flatMapInSteps(heads, (seq, index): Line[] => {
    const [round, previous] = [roundOf(timeline, seq), heads[index - 1]];
    const opensRound = previous === undefined || roundOf(timeline, previous) !== round;
    return [
      ...(opensRound ? [{ role: 'heading', text: `Round ${round}` } as const] : []),
      ...passageLines(timeline, seq, { ...selection, cite }, detail),
    ];
  });
}

/** What became of an order, by the event that took it back. */
const FATES: Partial<Record<string, string>> = {
  'order-amended': 'amended',
  'amendment-reversed': 'reversed',
};

function passageLines(
  timeline: Timeline,
  seq: number,
  audience: Audience & { readonly cite: Cite },
  detail: Detail,
): Line[] {
  const { side, cite } = audience;
  const { end, text, by, kind } = tellPassage(timeline, seq, audience);
  const retractedBy = timeline.retractedBy(seq);
  const struck = retractedBy !== undefined;
  const fate =
    struck &&
    `${FATES[timeline.eventAt(retractedBy)?.type ?? ''] ?? 'undone'} at ${cite(retractedBy)}`;
  const remarks = [kind !== 'note' && timeline.rules.orders.has(kind) && by, fate]
    .filter(Boolean)
    .join(', ');
  const rolls = (detail === 'rolls' ? timeline.rollsOf(seq, end) : []).filter((roll) =>
    sees(side, specOf(timeline, roll).side),
  );
  return [
    { role: 'item', label: cite(seq), text: remarks ? `${text} (${remarks})` : text, by, struck },
    ...rolls.map((roll) => ({ ...rollLine(timeline, roll, cite), struck })),
  ];
}

function rollLine(timeline: Timeline, roll: EventOf<'dice-rolled'>, cite: Cite): Line {
  const thrower = roll.by === undefined ? '' : `, thrown by ${roll.by}`;
  return {
    role: 'detail',
    label: cite(roll.seq),
    text: `${specOf(timeline, roll).name}, ${rollInFull(timeline, roll, cite)}${thrower}`,
  };
}

/** Every ship's sheet after the event `seq`, or only those of one side. */
export function sheetLines(
  timeline: Timeline,
  seq: number,
  { side, ranges = true }: { side?: Sight; ranges?: boolean } = {},
): Line[] {
  const { rules } = timeline;
  const { battle } = timeline.foldAt(seq);
  const aims = aimsAt(timeline, seq);
  // A verdict may rest on sheets that this side is not shown.
  const verdict = side === undefined && verdictAt(timeline, seq, aims);
  const nameOf = (id: string): string => nameOfShip(battle, id);
  const items = (...lines: SheetLine[]): Line[] =>
    lines.flatMap(([label, text]) => (text ? { role: 'item', label: `${label}:`, text } : []));
  return [
    {
      role: 'heading',
      text: `After event ${citing(timeline, side)(seq)}: ${stageAt(timeline, seq)}`,
    },
    ...items(
      ['Initiative', actingOrder(battle).map(nameOf).join(', ')],
      ['Turn', shipInTurn(rules, battle)?.spec.name ?? ''],
      ...progressOf(rules, aims, battle, side).map((goal): SheetLine => [
        `Goal of ${goal.side}`,
        formatProgress(goal),
      ]),
      ['Verdict', verdict ? formatVerdict(verdict) : ''],
      ...(rules.fieldLines?.(battle) ?? []),
    ),
    ...battle.ships
      .filter(({ spec }) => sees(side, spec.side))
      .flatMap((ship): Line[] => [
        {
          role: 'subheading',
          text: `${ship.spec.name} (${ship.spec.side}), ${isCaptured(battle, ship) ? 'captured' : ship.status}`,
        },
        ...items(...rules.sheetLines(ship, battle), [
          'Ranges',
          ranges ? rangesFrom(rules, ship, battle).join('; ') : '',
        ]),
      ]),
  ];
}

/** What an order that is unfinished after the event `seq` waits for. Only the side that is asked hears the question. */
export function waitingLines(
  timeline: Timeline,
  seq: number,
  side?: Sight,
  cite = citing(timeline, side),
): Line[] {
  const pending = pendingAt(timeline, seq);
  if (!pending) return [];
  const question = sees(side, pending.side) ? ` ${pending.prompt}` : '';
  const text = `Order ${cite(pending.order)} waits for ${pending.side ?? 'the game master'}.${question}`;
  return [{ role: 'paragraph', text }];
}

/** Each dispute that was raised in the selection, with how it stood after the event `end`. */
function disputeLines(timeline: Timeline, selection: Selection, end: number): Line[] {
  const told = new Set(selectedHeads(timeline, selection));
  const { side } = selection;
  const cite = citing(timeline, side);
  const lines = disputesOf(timeline)
    .filter(({ seq }) => told.has(seq))
    .map(({ seq, by, resolution }): Line => {
      const outcome =
        resolution && resolution.seq <= end
          ? sentences(
              `Resolved: ${verdictInWords(resolution, cite)}.`,
              tellReason(timeline, resolution.seq, side),
            )
          : 'Still open.';
      const raised = tellPassage(timeline, seq, { side, cite }).text;
      return { role: 'item', label: cite(seq), text: sentences(raised, outcome), by };
    });
  return lines.length > 0 ? [{ role: 'heading', text: 'Disputes' }, ...lines] : [];
}

/** The last event that a selection tells. */
export function endOfSelection(timeline: Timeline, selection: Selection): number {
  const last = selectedHeads(timeline, selection).at(-1) ?? 0;
  return Math.min(timeline.endOf(last), selection.to ?? Infinity);
}

/** The story, its disputes, the sheets as they stand at its end, and the receipt. */
export function* accountOf(
  timeline: Timeline,
  selection: Selection,
  detail: Detail = 'rolls',
): Progress<Line[]> {
  const { side } = selection;
  const end = endOfSelection(timeline, selection);
  return [
    ...headingLines(timeline),
    ...(yield* storyLines(timeline, selection, detail)),
    ...waitingLines(timeline, end, side),
    ...disputeLines(timeline, selection, end),
    ...sheetLines(timeline, end, { side, ranges: false }),
    { role: 'paragraph', text: `Receipt: ${timeline.receipt}` },
  ];
}
