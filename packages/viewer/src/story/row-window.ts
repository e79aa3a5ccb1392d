import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { html } from '../kit/html';

/** The height that a row out of view is taken to have. */
const ESTIMATED_HEIGHT = 48;

/** A scroll that ends more than this many views from the drawn rows is a jump, to an estimated row. */
const NEAR = 4;

/**
 * Draws only the rows of a long list that are around an anchor row, in nodes that are used again.
 * A general virtual list makes new nodes and settles over several frames after each jump, which is
 * too slow for a list that must jump on every frame of a scrub.
 */
export class RowWindow implements ReactiveController {
  #count = 0;
  #anchor = 0;
  /** Where the anchor row's top is, within all that scrolls. */
  #anchorTop = 0;
  /** How many rows are drawn on either side of the anchor. Near an end of the list they go on the other side. */
  #reach = 4;
  /** The reach that is likely to fill the view, so that a jump seldom takes two renders. */
  #fitting = 4;
  #centring = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get #first(): number {
    return Math.max(0, Math.min(this.#anchor - this.#reach, this.#count - 1 - 2 * this.#reach));
  }

  /** Brings a row to the middle of the view in the next render. */
  centre(row: number): void {
    this.#anchor = row;
    this.#anchorTop = row * ESTIMATED_HEIGHT;
    this.#reach = this.#fitting;
    this.#centring = true;
  }

  /** The content of the scrolling element, which must have the class `rows` and call `scrolled`. */
  render<T>(
    rows: readonly T[],
    draw: (row: T, above: T | undefined) => TemplateResult,
  ): TemplateResult {
    this.#count = rows.length;
    const first = this.#first;
    const drawn = rows.slice(first, first + 2 * this.#reach + 1);
    return html`<div class="extent">
      <div class="window">${drawn.map((row, index) => draw(row, rows[first + index - 1]))}</div>
    </div>`;
  }

  hostUpdated(): void {
    const { view, extent, window, drawn } = this.#parts();
    const anchor = drawn[this.#anchor - this.#first];
    if (!view || !extent || !window) return;
    const [height, room, within] = [window.offsetHeight, view.clientHeight, anchor?.offsetTop ?? 0];
    const wanted = this.#centring
      ? this.#anchorTop + Math.min(0, ((anchor?.offsetHeight ?? 0) - room) / 2)
      : view.scrollTop;

    // Guessed heights drift from real ones. The drift is taken out only where it would show.
    const placed = this.#anchorTop - within;
    const top = this.#first === 0 || placed < 1 ? this.#first * ESTIMATED_HEIGHT : placed;
    const rest = this.#count - this.#first - drawn.length;
    const total = top + height + rest * ESTIMATED_HEIGHT;
    const scroll = Math.max(0, Math.min(total - room, wanted + top - placed));
    this.#anchorTop = top + within;
    window.style.top = `${top}px`;
    extent.style.height = `${total}px`;
    if (this.#centring || top !== placed) view.scrollTop = scroll;

    this.#fitting = Math.ceil((0.6 * room * drawn.length) / Math.max(1, height));
    const gap = (this.#first > 0 && top > scroll) || (rest > 0 && top + height < scroll + room);
    if (gap && room > 0) this.#draw(Math.ceil(1.5 * this.#reach) + 1);
    else this.#centring = false;
  }

  /** Moves the anchor to the middle of the view once the reader has scrolled to an edge of the window. */
  scrolled(): void {
    const { view, window, drawn } = this.#parts();
    if (!view || !window) return;
    const [from, room] = [view.scrollTop - window.offsetTop, view.clientHeight];
    const more = this.#first + drawn.length < this.#count;
    if ((from >= 0 || this.#first === 0) && (from + room <= window.offsetHeight || !more)) return;

    const middle = from + room / 2;
    const near = middle > -NEAR * room && middle < window.offsetHeight + NEAR * room;
    const row = drawn.findLast(({ offsetTop }) => offsetTop <= middle) ?? drawn[0];
    if (near && row) {
      // A drawn row stays exactly where it is, and the window grows from it until the view is full.
      this.#anchor = this.#first + drawn.indexOf(row);
      this.#anchorTop = window.offsetTop + row.offsetTop;
    } else {
      const share = view.scrollTop / Math.max(1, view.scrollHeight - room);
      this.#anchor = Math.round(share * (this.#count - 1));
      this.#anchorTop = view.scrollTop + share * Math.max(0, room - 1);
    }
    this.#draw(2 * this.#fitting);
  }

  #draw(reach: number): void {
    this.#reach = reach;
    this.host.requestUpdate();
  }

  #parts(): Record<'view' | 'extent' | 'window', HTMLElement | null> & { drawn: HTMLElement[] } {
    const root = this.host.renderRoot;
    return {
      view: root.querySelector('.rows'),
      extent: root.querySelector('.extent'),
      window: root.querySelector('.window'),
      drawn: [...root.querySelectorAll<HTMLElement>('.window > *')],
    };
  }
}
