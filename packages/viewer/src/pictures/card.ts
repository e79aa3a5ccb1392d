import { counted, marginInWords, roundsFought, type Review, verdictAt } from '@broadside/engine';
import { colourOfSide } from '../drawing/sides';
import { type Drawing, el, ink, placedAt } from '../drawing/svg';
import { drawLine } from '../drawing/text';
import type { Moment } from '../model/moment';
import { lineOf } from '../model/telling';
import { drawChances } from '../scrubber/chance-graph';
import { drawLanes, lanesOf } from '../scrubber/lanes';
import { drawRuler } from '../scrubber/ruler';
import { drawStage } from '../stage/draw-stage';
import { type Scene, sceneOf, viewBoxOf } from '../stage/scene';
import { type Block, type Column, headlineBlock, stack, textBlock } from './column';
import type { Format } from './renderer';
import { rollsBlock } from './rolls';
import { stillAt, type Subject } from './subject';

/** 1200×630, the shape that chats and forums show whole. */
export const CARD: Format = { width: 800, height: 420, zoom: 1.5 };

const PANEL = { width: 300, margin: 22, bottom: 380 };
const STAGE = { width: CARD.width - PANEL.width, height: CARD.height };
const GRAPH_HEIGHT = 84;
const MOST_QUESTIONS = 3;

/** The whole battle: who won, how the ships ended, and how the chances went. */
export function battleCard(subject: Subject, review: Review | undefined): Drawing {
  const { timelineIndex, textWidth } = subject;
  const { timeline, length } = timelineIndex;
  const moment = stillAt(timelineIndex, length - 1);
  const { ships, ended } = moment.battle;
  const column = columnOf(subject);

  const verdict = verdictAt(timeline, length - 1);
  const winner = verdict?.winner ?? null;
  const undecided = ended ? 'No winner' : verdict ? 'A draw' : 'Still being fought';
  const result = winner === null ? undecided : `Victory to ${winner}`;
  const colour = winner === null ? ink('muted') : colourOfSide(winner, timeline);
  const lost = ships.filter(({ status }) => status === 'destroyed').length;
  const facts = [
    counted(roundsFought(timeline), 'round'),
    counted(ships.length, 'ship'),
    `${lost || 'none'} destroyed`,
  ];
  const words = stack(
    [
      textBlock(
        timeline.start.title,
        { size: 27, bold: true, fill: ink('text'), maxHeight: 98 },
        column,
      ),
      textBlock(result, { size: 19, bold: true, fill: colour, maxHeight: 46 }, column),
      textBlock(facts.join(' · '), { size: 12, fill: ink('muted') }, column),
      ...caveatBlocks(subject),
    ],
    8,
  );
  const graph = graphBlock(subject, review);
  const panel = [
    words.drawing,
    placedAt({ x: 0, y: PANEL.bottom - PANEL.margin - graph.height }, graph.drawing),
  ];
  return card(panel, sceneOf(moment, { ...STAGE, textWidth }, { heading: [] }));
}

/** One order: what it did on the stage, and its dice. */
export function orderCard(subject: Subject, moment: Moment): Drawing {
  const { timeline, step } = moment;
  const column = columnOf(subject);
  const words = stack(
    [
      textBlock(timeline.start.title, { size: 12, fill: ink('muted'), maxHeight: 30 }, column),
      headlineBlock(lineOf(timeline, step.seq), { size: 19, maxHeight: 140 }, column),
      ...caveatBlocks(subject),
    ],
    7,
  );
  const rolls = rollsBlock(moment, PANEL.bottom - PANEL.margin - words.height - 16, column);
  const scene = sceneOf(moment, { ...STAGE, textWidth: subject.textWidth });
  return card(stack([words, rolls], 16).drawing, scene);
}

const columnOf = ({ textWidth }: Subject): Column => ({
  width: PANEL.width - 2 * PANEL.margin,
  textWidth,
});

const caveatBlocks = (subject: Subject): Block[] =>
  subject.caveats.map((text) =>
    textBlock(text, { size: 11, fill: ink('accent') }, columnOf(subject)),
  );

/** Each side's chance or, for a battle that has no estimate, each ship's health. */
function graphBlock(subject: Subject, review: Review | undefined): Block {
  const { timelineIndex } = subject;
  const { width } = columnOf(subject);
  const size = { width, height: GRAPH_HEIGHT };
  const muted = { fill: ink('muted') };
  const heading = review ? 'The chance that' : 'Health of each ship';
  const questions = Object.entries(review?.questions ?? {}).slice(0, MOST_QUESTIONS);
  const legend = stack(
    questions.map(([side, question]) => {
      const fill = colourOfSide(side, timelineIndex.timeline);
      return textBlock(question, { size: 11, fill, maxHeight: 14 }, columnOf(subject));
    }),
    0,
  );
  const graph = review
    ? [
        drawLine('50%', { size: 9 }, 3, size.height / 2 - 12, muted),
        drawChances(review, timelineIndex, size),
      ]
    : el('svg', { ...size, overflow: 'visible' }, drawLanes(lanesOf(timelineIndex)));
  return {
    height: legend.height + GRAPH_HEIGHT + 38,
    drawing: [
      drawLine(heading, { size: 12, bold: true }, 0, 0, { fill: ink('text') }),
      review &&
        drawLine(marginInWords(review), { size: 10 }, width, 2, { ...muted, 'text-anchor': 'end' }),
      placedAt({ x: 0, y: 16 }, legend.drawing),
      el(
        'svg',
        { y: legend.height + 19, width: width + 1, height: GRAPH_HEIGHT + 19, overflow: 'visible' },
        drawRuler(timelineIndex, width),
      ),
      placedAt({ x: 0, y: legend.height + 38 }, graph),
    ],
  };
}

function card(panel: Drawing, scene: Scene): Drawing {
  const { timeline, at } = scene.moment;
  const glow = el(
    'radialGradient',
    { id: 'glow', r: 0.7 },
    el('stop', { offset: 0, 'stop-color': ink('panel') }),
    el('stop', { offset: 1, 'stop-color': ink('stage') }),
  );
  const [x, y] = [PANEL.margin, PANEL.bottom + 14];
  const source = `${timeline.rules.name} · event ${at}`;
  return [
    glow,
    placedAt(
      { x: PANEL.width, y: 0 },
      el('rect', { ...STAGE, fill: 'url(#glow)' }),
      el('svg', { ...STAGE, viewBox: viewBoxOf(scene) }, drawStage(scene)),
    ),
    el('rect', { width: PANEL.width, height: CARD.height, fill: ink('panel') }),
    el('rect', { x: PANEL.width, width: 1, height: CARD.height, fill: ink('line') }),
    placedAt({ x, y: PANEL.margin }, panel),
    drawLine('Broadside', { size: 11, bold: true }, x, y, { fill: ink('accent') }),
    drawLine(source, { size: 10 }, PANEL.width - x, y + 1, {
      fill: ink('muted'),
      'text-anchor': 'end',
    }),
  ];
}
