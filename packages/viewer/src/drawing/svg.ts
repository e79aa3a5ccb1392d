import { isolated } from '@broadside/engine';

/**
 * SVG as plain data. A drawing needs no DOM and no style sheet, so the page and the exported pictures
 * show the very same one. Classes in a drawing are only for animation and for tests. Prefer
 * `fill-opacity` and `stroke-opacity` to `opacity`, which costs the renderer a layer of its own.
 */
export type Drawing = Element | string | undefined | false | readonly Drawing[];

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Element {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly Drawing[];
}

export const el = (tag: string, attributes: Attributes, ...children: Drawing[]): Element => ({
  tag,
  attributes,
  children,
});

export const path = (d: string, attributes: Attributes = {}): Drawing =>
  el('path', { d, ...attributes });

/** A group whose origin is this point, turned clockwise by `angle`. */
export const placedAt = (
  { x, y, angle }: { x: number; y: number; angle?: number },
  ...children: Drawing[]
): Drawing =>
  el(
    'g',
    { transform: `translate(${short(x)} ${short(y)})${angle ? ` rotate(${short(angle)})` : ''}` },
    children,
  );

/** One of the theme's colours, by its name in the palette. */
export const ink = (name: string): string => `var(--${name})`;

/** The names whose condition holds, as a `class` attribute. */
export const classes = (names: Readonly<Record<string, boolean>>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');

/**
 * A drawing as markup, with all text escaped. Outside a page there are no CSS variables, so a
 * `palette` gives the value of each colour.
 */
export function toMarkup(drawing: Drawing, palette?: ReadonlyMap<string, string>): string {
  if (!drawing) return '';
  if (typeof drawing === 'string') return escaped(isolated(drawing));
  if (!('tag' in drawing)) return drawing.map((each) => toMarkup(each, palette)).join('');
  const attributes = Object.entries(drawing.attributes).map(([name, value]) => {
    if (value === undefined) return '';
    if (typeof value === 'number') return ` ${name}="${short(value)}"`;
    return ` ${name}="${palette?.get(value) ?? escaped(value)}"`;
  });
  const { tag, children } = drawing;
  return `<${tag}${attributes.join('')}>${toMarkup(children, palette)}</${tag}>`;
}

export const short = (value: number): number => Math.round(value * 100) / 100;

/** XML cannot hold control characters even when they are escaped, so they become spaces. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');

const escaped = (text: string): string =>
  printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
