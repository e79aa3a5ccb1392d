import {
  aimsAt,
  formatProgress,
  type GoalProgress,
  roundsFought,
  verdictAt,
  whoseTurn,
} from '@broadside/engine';
import type { Box, Size } from '../drawing/geometry';
import { drawMark } from '../drawing/marks';
import { colourOfNumber } from '../drawing/sides';
import { drawHull } from '../drawing/silhouettes';
import { type Drawing, el, ink, placedAt } from '../drawing/svg';
import { drawText, type Font, type TextWidth, wrap } from '../drawing/text';
import type { Moment } from '../model/moment';
import type { Actor } from './token';

/** What the stage is drawn on. */
export interface Surface extends Size {
  readonly textWidth: TextWidth;
}

/** The heading above the ships and the legend below them. */
export interface Frame {
  readonly drawing: Drawing;
  /** What is left for the ships. */
  readonly field: Box;
}

interface Item extends Size {
  readonly drawing: Drawing;
}

const MARGIN = 12;
const SMALL: Font = { size: 11 };
/** The top right corner is kept for the scale of a stage with positions. */
const SCALE_WIDTH = 104;

/** The round, and whatever else is true of the whole battle at this moment. */
export function headingOf({ battle, timeline, timelineIndex, at, length }: Moment): string[] {
  const verdict = !battle.ended && verdictAt(timeline, at, aimsAt(timeline));
  // Where a table never says `done`, every past moment would be told as the first ship's turn.
  const keepsTurns = at === length - 1 || timelineIndex.kinds.has('done');
  const ending = battle.winner === null ? 'The battle is over' : `Victory to ${battle.winner}`;
  return [
    `Round ${roundsFought(timeline, at)}`,
    timeline.foldAt(at).record.forkOf !== null && 'What-if',
    timeline.retractedBy(at) !== undefined && 'Later taken back',
    battle.ended && ending,
    verdict
      ? `Verdict: ${verdict.winner === null ? 'a draw' : `${verdict.winner} wins`}`
      : ((keepsTurns && whoseTurn(timeline, at)) ?? false),
  ].filter((words) => typeof words === 'string');
}

export function frameOf(
  [round = '', ...tags]: readonly string[],
  actors: readonly Actor[],
  goals: readonly GoalProgress[],
  surface: Surface,
): Frame {
  const { width, height, textWidth } = surface;
  const inner = width - 2 * MARGIN;
  const room = inner - (actors.some(({ appearance }) => appearance.position) ? SCALE_WIDTH : 0);
  const title = wrap(round, { size: 14, bold: true }, room, textWidth);
  const heading = flow(
    [
      { ...title, height: 20, drawing: drawText(title, 0, 1, { fill: ink('text') }) },
      ...tags.map((words) => tag(words, Math.max(140, room - title.width - 10), textWidth)),
    ],
    room,
  );
  const legend = legendOf(actors, goals, surface);
  const [top, bottom] = [heading.height + 12, height - legend.height - 10];
  return {
    field: { x: 4, y: top, width: width - 8, height: Math.max(1, bottom - top) },
    drawing: [
      el('g', { class: 'heading' }, placedAt({ x: MARGIN, y: 9 }, heading.drawing)),
      el('g', { class: 'legend' }, placedAt({ x: MARGIN, y: bottom + 4 }, legend.drawing)),
      el('g', { class: 'goals' }, placedAt({ x: MARGIN, y: bottom + 4 }, legend.goals)),
    ],
  };
}

function tag(words: string, room: number, textWidth: TextWidth): Item {
  const text = wrap(words, { ...SMALL, bold: true }, room - 16, textWidth);
  const size = { width: text.width + 16, height: text.height + 7 };
  const colour = ink('accent');
  const drawing = [
    el('rect', { ...size, rx: 10, fill: ink('panel'), stroke: colour, 'stroke-opacity': 0.6 }),
    drawText(text, 8, 3.5, { class: 'tag', fill: colour }),
  ];
  return { ...size, drawing };
}

/** Each side with its goal, and each mark in use. It leaves out goals, and then sides, to keep to a small part of the stage. */
function legendOf(
  actors: readonly Actor[],
  goals: readonly GoalProgress[],
  { width, height, textWidth }: Surface,
): Item & { readonly goals?: Drawing } {
  const room = width - 2 * MARGIN;
  const entry = (words: string, fill: string, icon?: Drawing): Item => {
    const text = wrap(words, SMALL, room - 18, textWidth);
    const drawing = [placedAt({ x: 6, y: 7 }, icon), drawText(text, 17, 0, { fill })];
    return { width: text.width + 21, height: text.height, drawing };
  };
  const entries = actors
    .filter((actor) => actor === actors.find(({ side }) => side === actor.side))
    .map(({ ship, appearance: { shape }, side }) =>
      entry(ship.spec.side, colourOfNumber(side), drawHull({ shape, count: 3 }, side, 'active', 7)),
    );
  const marks = (['destroyed', 'disabled', 'withdrawn'] as const)
    .filter((status) => actors.some(({ ship }) => ship.status === status))
    .map((status) => entry(status, ink('muted'), drawMark(status)));
  const told = toldBeside(entries, goals, room, textWidth);
  // A row each, so that the ships do not jump about as the words change.
  const rows = entries.map((name, index) => ({
    ...name,
    width: room,
    height: told[index]?.height ?? name.height,
  }));
  let legend = flow([...rows, ...marks], room);
  if (legend.height <= height / 4) return { ...legend, goals: flow(told, room).drawing };

  legend = flow([...entries, ...marks], room);
  for (let shown = entries.length - 2; shown > 3 && legend.height > height / 5; shown--) {
    const more = entry(`and ${entries.length - shown} more sides`, ink('muted'));
    legend = flow([...entries.slice(0, shown), more, ...marks], room);
  }
  return legend;
}

/** Each side's goal, as a row that leaves room for the side's name. */
function toldBeside(
  names: readonly Item[],
  goals: readonly GoalProgress[],
  room: number,
  textWidth: TextWidth,
): Item[] {
  const indent = Math.min(room / 2, Math.max(...names.map(({ width }) => width)) + 4);
  return goals.map((goal, index) => {
    const { width = 0, height = 0 } = names[index] ?? {};
    const text = wrap(formatProgress(goal), SMALL, room - indent, textWidth);
    const top = width > indent ? height : 0;
    const drawing = drawText(text, indent, top, { fill: ink('muted') });
    return { width: room, height: Math.max(height, top + text.height), drawing };
  });
}

/** Sets items side by side, going on to a new row when one is full. */
function flow(items: readonly Item[], width: number): Item {
  let [x, y, height] = [0, 0, 0];
  const drawing = items.map((item) => {
    if (x > 0 && x + item.width > width) [x, y] = [0, height + 3];
    const placed = placedAt({ x, y }, item.drawing);
    x += item.width + 10;
    height = Math.max(height, y + item.height);
    return placed;
  });
  return { width, height, drawing };
}
