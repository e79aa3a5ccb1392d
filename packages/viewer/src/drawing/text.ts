import { memoisedBy } from '@broadside/engine';
import type { Size } from './geometry';
import { type Attributes, type Drawing, el } from './svg';

export interface Font {
  readonly size: number;
  readonly bold?: boolean;
}

/** The width of a line in pixels. Only the renderer knows its typeface, so it supplies this. */
export type TextWidth = (text: string, font: Font) => number;

/** Text that has been broken into lines and measured. */
export interface Paragraph extends Size {
  readonly lines: readonly string[];
  readonly font: Font;
}

export const weightOf = ({ bold }: Font): number => (bold ? 700 : 500);

export const lineHeight = ({ size }: Font): number => Math.round(size * 1.2);

/** Measuring is slow, and the same few names are measured on every frame. */
export const remembering = (measure: TextWidth): TextWidth =>
  memoisedBy((text, font) => `${font.size} ${weightOf(font)} ${text}`, measure);

/** Breaks text at spaces to fit `maxWidth`. Nothing is left out: a word that is too wide is split. */
export function wrap(text: string, font: Font, maxWidth: number, textWidth: TextWidth): Paragraph {
  const fits = (line: string): boolean => textWidth(line.trim(), font) <= maxWidth;
  const whole = text.trim();
  const words = fits(whole) ? [whole] : (whole.match(/\S+\s*/g) ?? []);
  const lines: string[] = [];
  let line = '';
  for (const piece of words.flatMap((word) => (fits(word) ? word : lettersOf(word)))) {
    if (line && !fits(line + piece)) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  lines.push(line);
  const width = Math.max(...lines.map((each) => textWidth(each.trim(), font)));
  return { lines, font, width, height: lines.length * lineHeight(font) };
}

/** Accents stay with their letters. */
const lettersOf = (word: string): string[] => word.match(/\P{M}\p{M}*/gu) ?? [];

/** A paragraph whose top is at `y`. `text-anchor` says which part of each line is at `x`. */
export function drawText(
  { lines, font }: Pick<Paragraph, 'lines' | 'font'>,
  x: number,
  y: number,
  attributes: Attributes = {},
): Drawing {
  const spans = lines.map((line, index) =>
    el('tspan', { x, y: y + index * lineHeight(font) + font.size * 0.95 }, line),
  );
  return el(
    'text',
    { 'font-size': font.size, 'font-weight': weightOf(font), ...attributes },
    spans,
  );
}

/** One line of the program's own words, which needs no measuring. */
export const drawLine = (
  text: string,
  font: Font,
  x: number,
  y: number,
  attributes: Attributes = {},
): Drawing => drawText({ lines: [text], font }, x, y, attributes);
