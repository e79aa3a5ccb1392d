import { isolated } from '@broadside/engine';
import { Directive, directive } from 'lit/directive.js';
import { type Attributes, type Drawing, type Element, printable, short } from './svg';
import { remembering, type TextWidth, weightOf } from './text';

/** A node of the page, with the part of a drawing that it shows. */
interface Drawn {
  readonly part: Element | string;
  readonly node: SVGElement | Text;
  readonly children: readonly Drawn[];
}

/**
 * A drawing for a Lit template. It changes the nodes of the drawing before, because making and
 * styling new ones would be most of a scrub's work.
 */
export const inPage: (drawing: Drawing) => unknown = directive(
  class extends Directive {
    #drawn: readonly Drawn[] = [];

    render(drawing: Drawing): Node[] {
      this.#drawn = redraw(drawing, this.#drawn);
      return this.#drawn.map(({ node }) => node);
    }
  },
);

/** Adds each part of a drawing to `drawn`, reusing the node that had its place before. */
function redraw(drawing: Drawing, before: readonly Drawn[], drawn: Drawn[] = []): Drawn[] {
  if (!drawing) return drawn;
  if (typeof drawing === 'string' || 'tag' in drawing)
    drawn.push(redrawPart(drawing, before[drawn.length]));
  else for (const each of drawing) redraw(each, before, drawn);
  return drawn;
}

function redrawPart(part: Element | string, before: Drawn | undefined): Drawn {
  if (before?.part === part) return before;
  if (typeof part === 'string')
    return { part, node: new Text(printable(isolated(part))), children: [] };

  const old = typeof before?.part === 'object' && before.part.tag === part.tag ? before : undefined;
  const node = (old?.node ?? document.createElementNS(SVG, part.tag)) as SVGElement;
  setAttributes(node, part.attributes, (old?.part as Element | undefined)?.attributes ?? {});
  const children = redraw(part.children, old?.children ?? []);
  for (const [index, child] of children.entries()) {
    const was = old?.children[index]?.node;
    if (!was) node.append(child.node);
    else if (was !== child.node) was.replaceWith(child.node);
  }
  for (const extra of old?.children.slice(children.length) ?? []) extra.node.remove();
  return { part, node, children };
}

const SVG = 'http://www.w3.org/2000/svg';

function setAttributes(node: SVGElement, now: Attributes, before: Attributes): void {
  for (const name in before)
    if (now[name] === undefined && before[name] !== undefined) node.removeAttribute(name);
  for (const name in now) {
    const value = now[name];
    if (value !== undefined && value !== before[name])
      node.setAttribute(name, String(typeof value === 'number' ? short(value) : value));
  }
}

/** Measures text as the browser draws it in this CSS font family. */
export function textWidthIn(family: string): TextWidth {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('this browser cannot measure text');
  return remembering((text, font) => {
    context.font = `${weightOf(font)} ${font.size}px ${family}`;
    return context.measureText(text).width;
  });
}
