import {
  asCounted,
  capitalised,
  counted,
  formatPool,
  purposeOfRoll,
  type RollData,
  shortName,
  splitFaces,
} from '@broadside/engine';
import { dieShape } from '../drawing/dice';
import { type Drawing, el, ink, path } from '../drawing/svg';
import { drawLine } from '../drawing/text';
import type { Moment } from '../model/moment';
import { type Block, type Column, stack, textBlock } from './column';

const DIE_SIZES = [24, 19, 16, 13, 11];
const TOTAL_WIDTH = 40;

/** The rolls of a step, with their dice drawn as large as `maxHeight` allows. */
export function rollsBlock(moment: Moment, maxHeight: number, column: Column): Block {
  const { timeline, step, battle } = moment;
  const rolls = timeline.rollsOf(step.seq).map((event) => {
    const { data } = event;
    const ship = battle.ships.find(({ id }) => id === data.ship);
    const what = `${capitalised(purposeOfRoll(timeline, event))} ${formatPool(data)}`;
    const title = ship ? `${what} · ${shortName(ship, battle)}` : what;
    return { roll: data, title, total: asCounted(timeline, event).total };
  });
  const listed = (count: number, dieSize: number): Block => {
    const blocks = rolls.slice(0, count).map((roll) => rollBlock(roll, dieSize, column));
    const more = `and ${counted(rolls.length - count, 'more roll')}`;
    if (count < rolls.length)
      blocks.push(textBlock(more, { size: 11, fill: ink('muted') }, column));
    return stack(blocks, dieSize * 0.6);
  };
  for (let count = Math.min(rolls.length, 12); count > 0; count--) {
    const fitting = DIE_SIZES.map((size) => listed(count, size)).find(
      ({ height }) => height <= maxHeight,
    );
    if (fitting) return fitting;
  }
  return listed(0, 0);
}

function rollBlock(
  { roll, title, total }: { roll: RollData; title: string; total: number },
  dieSize: number,
  column: Column,
): Block {
  const left = { ...column, width: column.width - TOTAL_WIDTH };
  const small = { size: 11, fill: ink('muted') };
  const notes = [
    !roll.faces && 'Only the total was kept.',
    total !== roll.total && `${roll.total} before the wild 1 took dice away.`,
  ].flatMap((note) => (note ? textBlock(note, { ...small, size: 10 }, left) : []));
  const { height, drawing } = stack(
    [textBlock(title, small, left), diceBlock(roll, dieSize, left.width), ...notes],
    3,
  );
  const figure = { fill: ink('text'), 'text-anchor': 'end' };
  const font = { size: total > 999 ? 12 : 20, bold: true };
  return { height, drawing: [drawing, drawLine(String(total), font, column.width, 4, figure)] };
}

function diceBlock(roll: RollData, size: number, width: number): Block {
  const thrown = roll.faces ?? [];
  const throws = splitFaces(roll, thrown) ?? thrown.map((face) => [face]);
  const dice = throws.flatMap((faces, index) =>
    faces.map((face) => ({ face, wild: roll.style === 'wild' && index === throws.length - 1 })),
  );
  const pitch = size + 2;
  const perRow = Math.floor(width / pitch);
  const drawing = dice.map(({ face, wild }, index) => {
    const [x, y] = [pitch * (index % perRow), pitch * Math.floor(index / perRow)];
    const transform = `translate(${x} ${y}) scale(${size / 24})`;
    return el('g', { transform, 'data-face': face }, drawDie(face, roll.sides, wild));
  });
  return { height: pitch * Math.ceil(dice.length / perRow), drawing };
}

function drawDie(face: number, sides: number, wild: boolean): Drawing {
  const { outline, pips } = dieShape(face, sides);
  const dark = ink('panel');
  return [
    path(outline, { fill: ink(wild ? 'highlight' : 'text') }),
    pips
      ? path(pips, { stroke: dark, 'stroke-width': 4, 'stroke-linecap': 'round' })
      : drawLine(String(face), { size: 12, bold: true }, 12, 5, {
          fill: dark,
          'text-anchor': 'middle',
        }),
  ];
}
