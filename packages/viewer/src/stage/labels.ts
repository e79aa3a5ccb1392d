import { isGone } from '@broadside/engine';
import { type Box, type Line, linePath, type Size } from '../drawing/geometry';
import { drawMark } from '../drawing/marks';
import { colourOfNumber } from '../drawing/sides';
import { type Drawing, el, ink, path, placedAt } from '../drawing/svg';
import { drawText, type Font, type Paragraph, type TextWidth, wrap } from '../drawing/text';
import { placeAll } from './place-all';
import type { Placed } from './placement';
import type { Actor, Token } from './token';

/** Each ship's name, with its health or its fate beneath. No name is ever left out or cut. */

interface LabelText extends Size {
  readonly name: Paragraph;
  /** Why it is out of the fight, or else a remark on its condition. */
  readonly note: Paragraph | undefined;
}

export type Label = Placed<LabelText>;

export const NAME_FONT: Font = { size: 11.5 };
const NOTE_FONT: Font = { size: 10 };
export const BAR_HEIGHT = 9;
const MARK_WIDTH = 13;
/** A longer name takes two lines even where there is room for one. */
const WIDEST = 150;
/** Ships that are drawn smaller than this are in a crowd, where a mark must do without its word. */
const ROOMY_RADIUS = 17;

/** A dark outline keeps text readable where a shot passes under it. */
export const HALO = {
  stroke: ink('stage'),
  'stroke-width': 3,
  'stroke-opacity': 0.85,
  'stroke-linejoin': 'round',
  'paint-order': 'stroke',
};

/** The least width at which a name wraps without splitting a word. */
export const widestWord = ({ name }: Actor, textWidth: TextWidth): number =>
  Math.min(WIDEST, Math.max(...name.split(/\s+/).map((word) => textWidth(word, NAME_FONT))));

function noteOn({ ship, appearance, radius }: Token): string {
  const roomy = radius >= ROOMY_RADIUS;
  if (ship.status !== 'active') return roomy ? (appearance.jumped ? 'jumped' : ship.status) : '';
  const { count, remark } = appearance;
  const fighters = count === undefined ? '' : `${count} fighter${count === 1 ? '' : 's'}`;
  return [fighters, roomy && remark].filter(Boolean).join(' · ');
}

function labelText(token: Token, room: number, textWidth: TextWidth): LabelText {
  const maxWidth = Math.min(WIDEST, Math.max(room, widestWord(token, textWidth)));
  const name = wrap(token.name, NAME_FONT, maxWidth, textWidth);
  const words = noteOn(token);
  const note = words ? wrap(words, NOTE_FONT, Math.max(maxWidth, 80), textWidth) : undefined;
  const active = token.ship.status === 'active';
  return {
    name,
    note,
    width: Math.max(28, name.width, (note?.width ?? 0) + (active ? 0 : MARK_WIDTH)) + 4,
    height: name.height + (active || !note ? BAR_HEIGHT : 0) + (note?.height ?? 0),
  };
}

/** Places every label. `lines` are best left clear. */
export function placeLabels(
  tokens: readonly Token[],
  field: Box,
  lines: readonly Line[],
  textWidth: TextWidth,
): ReadonlyMap<string, Label> {
  const wishes = tokens.map((token) => {
    const { ship, x, y, radius, nameSlot } = token;
    const wide = labelText(token, nameSlot?.width ?? WIDEST, textWidth);
    const narrow = labelText(token, wide.name.width * 0.65, textWidth);
    const shapes = narrow.width < wide.width ? ([wide, narrow] as const) : ([wide] as const);
    const direction = nameSlot?.direction ?? 180;
    return { id: ship.id, x, y, radius, shapes, direction, keepApart: !nameSlot };
  });
  return placeAll(wishes, field, lines);
}

export function drawLabel(
  { ship, side, radius }: Token,
  label: Label,
  health: number | undefined,
): Drawing {
  const { box, leader, content } = label;
  const { name, note } = content;
  const colour = colourOfNumber(side);
  const [middle, under] = [box.x + box.width / 2, box.y + name.height];
  const drawNote = (x: number, y: number): Drawing =>
    note && drawText(note, x, y, { class: 'note', fill: ink('muted'), ...HALO });
  const half = Math.min(radius < ROOMY_RADIUS ? 13 : 18, box.width / 2 - 2);
  const bar = (share: number, stroke: string): Drawing =>
    path(`M${middle - half} ${under + 3}h${2 * half * share}`, { stroke, 'stroke-width': 3 });
  const fill = ink(isGone(ship) ? 'muted' : 'text');
  return el(
    'g',
    { class: 'label', 'text-anchor': 'middle' },
    leader && path(linePath(...leader), { class: 'leader', stroke: colour, 'stroke-opacity': 0.8 }),
    drawText(name, middle, box.y, { class: 'name', fill, ...HALO }),
    ship.status === 'active'
      ? [
          health !== undefined && [bar(1, ink('line')), bar(health, colour)],
          drawNote(middle, under + BAR_HEIGHT),
        ]
      : [
          placedAt(
            { x: middle - (note ? note.width / 2 + 2 : 0), y: under + (note ? 6 : 4.5) },
            drawMark(ship.status),
          ),
          drawNote(middle + MARK_WIDTH / 2, under),
        ],
  );
}
