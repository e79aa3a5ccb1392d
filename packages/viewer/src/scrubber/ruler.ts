import { roundsFought } from '@broadside/engine';
import { drawMark } from '../drawing/marks';
import { type Drawing, el, ink, placedAt } from '../drawing/svg';
import { drawLine } from '../drawing/text';
import type { TimelineIndex } from '../model/timeline-index';

/** A line and a number for each round, and a mark for each ruling, undo and dispute, as many as fit. */
export function drawRuler(timelineIndex: TimelineIndex, width: number): Drawing {
  const { steps, timeline, roundEnds } = timelineIndex;
  const xOf = (index: number): number =>
    Math.round((width * index) / Math.max(1, steps.length - 1));
  const spaced = (indexes: readonly number[], gap: number): number[] => {
    const kept: number[] = [];
    for (const index of indexes) {
      if (xOf(index) - xOf(kept.at(-1) ?? -Infinity) >= gap) kept.push(index);
    }
    return kept;
  };

  const marks = (['ruling', 'undo', 'dispute'] as const).flatMap((kind) => {
    const marked = steps.filter((step) => step.mark === kind).map(({ index }) => index);
    return spaced(marked, 8).map((index) => ({ kind, x: xOf(index) }));
  });
  const roundAt = (index: number): number =>
    timeline.foldAt(timelineIndex.step(index).end).battle.round;
  // A battle that ends straight after a round's end never fought the next one.
  const fought = roundsFought(timeline, timelineIndex.length - 1);
  const starts = [0, ...roundEnds].filter(
    (index) => index !== roundEnds.at(-1) || roundAt(index) <= fought,
  );
  const rounds = spaced(starts, roundEnds.length > 98 ? 60 : 30).map((index) => {
    const round = roundAt(index);
    const [x, room] = [xOf(index), 14 + 7 * String(round).length];
    const clear = x + room < width + 8 && !marks.some((mark) => mark.x > x && mark.x < x + room);
    return [
      el('rect', { x, y: 2, width: 1, height: '100%', fill: ink('line') }),
      clear && drawLine(`R${round}`, { size: 10 }, x + 5, 1.5, { fill: ink('muted') }),
    ];
  });
  return [rounds, marks.map(({ kind, x }) => placedAt({ x, y: 8 }, drawMark(kind)))];
}
