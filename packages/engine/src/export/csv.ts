import { csvFormatRows } from 'd3-dsv';
import { flatMapInSteps } from '../base/in-steps';
import type { Progress } from '../base/progress';
import { formatPool } from '../dice/pool';
import type { EventOf } from '../events/events';
import type { Timeline } from '../log/timeline';
import { nameOfShip } from '../rules/battle';
import { sees } from '../rules/sight';
import type { Cite } from '../story/audience';
import { type Deeds, deedsOf } from '../story/deeds';
import { kindOfPassage } from '../story/passage';
import { asCounted, personOf, purposeOfRoll, reasonsFor, roleOfRoll, specOf } from '../story/rolls';
import { plainCell } from './plain';
import { citing, selectedHeads, type Selection } from './selection';

/** People's sheets refer to columns by position, so new ones go at the end. */
const COLUMNS = [
  ...[
    'seq',
    'round',
    'order',
    'do',
    'ship',
    'side',
    'by',
    'roll',
    'pool',
    'parts',
    'sides',
    'dice',
  ],
  ...['modifier', 'faces', 'total', 'needs', 'source', 'draw', 'keptFrom', 'retractedBy', 'at'],
  ...['dropped', 'target', 'result', 'damage'],
];

type Cell = string | number | undefined;
type Cells = Readonly<Record<string, Cell>>;

/** In brackets, or a spreadsheet would take three faces for a date. */
const facesCell = (faces: readonly number[] = []): Cell =>
  faces.length > 0 ? `[${faces.join(' ')}]` : undefined;

function rowOf(timeline: Timeline, roll: EventOf<'dice-rolled'>, deeds: Deeds): Cells {
  const { seq, data } = roll;
  const { battle } = timeline.foldAt(seq);
  const { name, side } = specOf(timeline, roll);
  const { total, dropped } = asCounted(timeline, roll);
  return {
    seq,
    round: battle.round,
    order: roll.cause,
    do: kindOfPassage(timeline.eventAt(timeline.headOf(seq))),
    ship: name,
    side,
    by: personOf(timeline, roll),
    roll: purposeOfRoll(timeline, roll),
    pool: formatPool(data),
    parts: reasonsFor(timeline, data)
      .map(({ label, amount }) => `${label} ${amount}`)
      .join('; '),
    sides: data.sides,
    dice: data.dice,
    modifier: data.modifier,
    faces: facesCell(data.faces),
    total,
    needs: data.needs,
    source: data.source,
    draw: data.draw,
    keptFrom: data.from,
    retractedBy: timeline.retractedBy(seq),
    at: roll.at,
    dropped: facesCell(dropped),
    target: deeds.target && nameOfShip(battle, deeds.target),
    result: deeds.result,
    damage: deeds.damage,
  };
}

/** Text that a spreadsheet would run as a formula gets an apostrophe, also after a semicolon, where some split cells. */
function inert(cell: Cell): string {
  return typeof cell === 'string'
    ? plainCell(cell).replace(/(?<=^|;)(?=[\s"]*[=+\-@])/g, "'")
    : `${cell ?? ''}`;
}

/** The selected rolls of one order. */
export function selectedRolls(
  timeline: Timeline,
  head: number,
  { from = 0, to = Infinity, side }: Selection,
): EventOf<'dice-rolled'>[] {
  return timeline
    .rollsOf(head, to)
    .filter(({ seq }) => seq >= from)
    .filter((roll) => sees(side, specOf(timeline, roll).side));
}

/**
 * A side's row, without what would tell of the others: the numbers of events and of draws, whose gaps
 * count the rolls that it did not see, and what it needed against another side's ship.
 */
function screened(cells: Cells, cite: Cite, againstOthers: boolean): Cells {
  const cited = (cell: Cell): Cell => (typeof cell === 'number' ? cite(cell) : cell);
  return {
    ...cells,
    seq: cited(cells.seq),
    order: cited(cells.order),
    keptFrom: cited(cells.keptFrom),
    retractedBy: cited(cells.retractedBy),
    draw: undefined,
    needs: againstOthers ? undefined : cells.needs,
  };
}

/** A row for each roll. The byte-order mark tells a spreadsheet that it is UTF-8. */
export function* formatCsv(timeline: Timeline, selection: Selection): Progress<string> {
  const { side } = selection;
  const cite = citing(timeline, side);
  const rows = yield* flatMapInSteps(selectedHeads(timeline, selection), (head) => {
    const deeds = deedsOf(timeline, head, selection);
    const againstOthers = timeline
      .foldAt(head)
      .battle.ships.some(({ id, spec }) => id === deeds.target && !sees(side, spec.side));
    const rolls = selectedRolls(timeline, head, selection);
    // Damage stands on one row of an order that counts, so that the column adds up.
    const decisive = rolls.find((roll) => roleOfRoll(timeline, roll) === 'hit') ?? rolls[0];
    return rolls.map((roll) => {
      const counts = roll === decisive && timeline.retractedBy(head) === undefined;
      const whole = rowOf(timeline, roll, counts ? deeds : { ...deeds, damage: undefined });
      const cells = side === undefined ? whole : screened(whole, cite, againstOthers);
      return COLUMNS.map((column) => inert(cells[column]));
    });
  });
  return `\ufeff${csvFormatRows([COLUMNS, ...rows])}\n`;
}
