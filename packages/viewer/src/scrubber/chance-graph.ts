import { type Review, sum, wilson } from '@broadside/engine';
import { clamp, linePath, type Point, type Size } from '../drawing/geometry';
import { drawMark } from '../drawing/marks';
import { colourOfSide } from '../drawing/sides';
import { type Drawing, el, ink, path, placedAt } from '../drawing/svg';
import { drawLine } from '../drawing/text';
import type { TimelineIndex } from '../model/timeline-index';

const NOTABLY_UNDECIDED = 0.1;

/**
 * Each side's chance along the timeline, from 0 at the bottom to certainty at the top. The
 * band around a line is its margin of error, and a ring marks each turning point.
 */
export function drawChances(review: Review, timelineIndex: TimelineIndex, size: Size): Drawing {
  const { width, height } = size;
  const { steps, timeline } = timelineIndex;
  const pointAt = (step: number, chance: number): Point => ({
    x: (width * step) / Math.max(1, steps.length - 1),
    y: height * (1 - chance),
  });
  const estimates = review.chances.map((moment) => {
    return { ...moment, step: timelineIndex.stepAt(moment.seq).index };
  });
  // The line goes straight past what the review did not look at. Between two orders that stand
  // there may be undone ones, which change nothing.
  const course = estimates.flatMap((estimate, index) => {
    if (estimate.runs === 0) return [];
    const heldUntil = (estimates[index + 1]?.step ?? steps.length) - 1;
    return heldUntil > estimate.step ? [estimate, { ...estimate, step: heldUntil }] : [estimate];
  });

  const series = Object.keys(review.questions).map((side) => {
    const colour = colourOfSide(side, timeline);
    const along = (edge?: 'low' | 'high'): Point[] =>
      course.map(({ step, sides: { [side]: chance = 0 }, runs, settled }) =>
        pointAt(step, edge && !settled ? wilson(chance * runs, runs)[edge] : chance),
      );
    const band = `${linePath(...along('high'), ...along('low').reverse())}z`;
    return el(
      'g',
      { class: 'chance', 'data-side': side },
      path(band, { class: 'margin', fill: colour, 'fill-opacity': 0.2 }),
      path(linePath(...along()), { stroke: colour, 'stroke-width': 1.6 }),
    );
  });
  const undecided = course.map(({ step, sides }) => pointAt(step, 1 - sum(Object.values(sides))));
  const turningPoints = review.turningPoints.map(({ seq, side }) => {
    const { index } = timelineIndex.stepAt(seq);
    const chance = estimates.find(({ step }) => step === index)?.sides[side] ?? 0;
    return placedAt(pointAt(index, chance), drawMark('turningPoint'));
  });
  return el(
    'g',
    { fill: 'none', 'stroke-linejoin': 'round' },
    path(`M0 ${height / 2}H${width}`, { stroke: ink('line') }),
    drawUndecided(undecided, size),
    series,
    turningPoints,
  );
}

/** Where many runs are drawn or never end, a dotted line shows why every chance is low. */
function drawUndecided(points: readonly Point[], { width, height }: Size): Drawing {
  const peak = points.toSorted((a, b) => a.y - b.y)[0];
  if (!peak || peak.y > height * (1 - NOTABLY_UNDECIDED)) return undefined;
  const [x, y] = [clamp(peak.x, 30, width - 30), peak.y < 13 ? peak.y + 2 : peak.y - 12];
  return el(
    'g',
    { class: 'undecided', 'text-anchor': 'middle' },
    path(linePath(...points), { stroke: ink('muted'), 'stroke-dasharray': '1.5 2.5' }),
    drawLine('undecided', { size: 9 }, x, y, { fill: ink('muted') }),
  );
}
