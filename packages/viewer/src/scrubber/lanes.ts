import type { Ship } from '@broadside/engine';
import { drawMark, type MarkKind } from '../drawing/marks';
import { colourOfSide } from '../drawing/sides';
import { type Drawing, el, path } from '../drawing/svg';
import type { TimelineIndex } from '../model/timeline-index';

/** One ship's course through the battle. `at` is a share of the way along the timeline. */
export interface Lane {
  /** The ship as it ended. */
  readonly ship: Ship;
  readonly colour: string;
  /** Its health, from 0 to 1, wherever that changes. */
  readonly health: readonly { readonly at: number; readonly value: number }[];
  readonly marks: readonly { readonly at: number; readonly kind: MarkKind }[];
}

/** A long log is sampled, since no screen could show more steps than this. */
const MOST_SAMPLES = 600;

/** A lane for every ship of the battle. */
export function lanesOf(timelineIndex: TimelineIndex): Lane[] {
  const { steps, timeline } = timelineIndex;
  const count = Math.max(1, Math.min(steps.length - 1, MOST_SAMPLES));
  const samples = Array.from({ length: count + 1 }, (_, sample) => {
    const step = timelineIndex.step(Math.round((sample * (steps.length - 1)) / count));
    const stands = timeline.retractedBy(step.seq) === undefined;
    return { at: sample / count, stands, ships: timeline.foldAt(step.end).battle.ships };
  });

  return timeline.foldAt(timelineIndex.length - 1).battle.ships.map((ship, place) => {
    const history = samples.map(({ at, stands, ships }) => {
      const then = ships[place]?.id === ship.id ? ships[place] : undefined;
      const shown = then && then.status !== 'withdrawn' && timelineIndex.sees(then);
      const value = shown ? timeline.rules.healthOf(then) : 0;
      return { at, stands, value, status: then?.status ?? 'active' };
    });
    // What was later taken back still shows in the lane, as it does on the stage, but has no mark.
    const standing = history.filter(({ stands }) => stands);
    return {
      ship,
      colour: colourOfSide(ship.spec.side, timeline),
      health: history.filter(({ value }, index) => value !== history[index - 1]?.value),
      marks: standing.flatMap(({ at, status }, index) =>
        status === 'active' || status === standing[index - 1]?.status ? [] : { at, kind: status },
      ),
    };
  });
}

/** Lanes one above another, each as thick as its ship is healthy. They stretch to fill their `<svg>`. */
export function drawLanes(lanes: readonly Lane[], picked?: string): Drawing {
  const bands = lanes.map(({ ship, colour, health }, row) => {
    const edge = (sign: number): string =>
      health
        .map(({ at, value }) => `H${at.toFixed(4)}V${(sign * value * 0.38).toFixed(3)}`)
        .join('');
    return el(
      'g',
      {
        class: ship.id === picked ? 'lane picked' : 'lane',
        'data-ship': ship.id,
        fill: colour,
        transform: `translate(0 ${row + 0.5})`,
      },
      path('M0-.38H1V.38H0z', { 'fill-opacity': 0.16 }),
      path(`M0 0${edge(-1)}H1V0zM0 0${edge(1)}H1V0z`, { 'fill-opacity': 0.85 }),
    );
  });
  const marks = lanes.flatMap((lane, row) =>
    lane.marks.map(({ at, kind }) => {
      const place = { x: `${100 * at}%`, y: `${(100 * (row + 0.5)) / lanes.length}%` };
      return el('svg', { ...place, overflow: 'visible', 'data-of': lane.ship.id }, drawMark(kind));
    }),
  );
  return [
    el('svg', { viewBox: `0 0 1 ${lanes.length}`, preserveAspectRatio: 'none' }, bands),
    marks,
  ];
}
