import {
  actingOrder,
  isCaptured,
  isDone,
  progressAt,
  SCREEN_CAVEAT,
  type Ship,
} from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { colourOfNumber, sideNumber, sideStyle } from '../drawing/sides';
import { AfterLayout } from '../kit/after-layout';
import { goalList } from '../kit/goal-list';
import { html } from '../kit/html';
import { ask } from '../kit/requests';
import { controls, icon } from '../kit/theme';
import { changedShip, type Moment } from '../model/moment';
import { badge } from '../rule-sets/badge';
import { SHEET_STYLES, sheetBody } from '../rule-sets/sheets';
import { styles } from './sheets.styles';

/**
 * Every ship's sheet at the playhead, scrolled to the picked ship, or else to the one that this step
 * changed.
 *
 * Properties: `moment`; `picked`, the id of the ship that the reader follows; `only`, the ids of the
 * ships to show in place of all, in a compact form.
 * Events: `next-hit`.
 */
export class Sheets extends LitElement {
  static override styles = [controls, styles, SHEET_STYLES];

  @property({ attribute: false }) moment!: Moment;
  @property({ attribute: false }) picked: string | undefined;
  @property({ attribute: false }) only: readonly string[] | undefined;

  readonly #afterLayout = new AfterLayout(this);

  protected override willUpdate(): void {
    this.toggleAttribute('compact', this.only !== undefined);
  }

  protected override render(): TemplateResult {
    const {
      timeline,
      timelineIndex: { sides },
      at,
    } = this.moment;
    // The goals come last, since the stage above has them wherever it has the room.
    return html`${this.#sheets()}
      <section class="goals" aria-label="Goals" ?hidden=${this.only !== undefined}>
        ${goalList(progressAt(timeline, at, sides), (side) => sideStyle(side, timeline))}
      </section>
      ${sides && !this.only ? html`<p class="goals muted">${SCREEN_CAVEAT}</p>` : nothing}`;
  }

  #sheets(): TemplateResult[] {
    const { battle, before, timeline, timelineIndex } = this.moment;
    const order = actingOrder(battle);
    return battle.ships.flatMap((ship, index) => {
      if (this.only?.includes(ship.id) === false) return [];
      const was = before.ships[index] ?? ship;
      const picked = ship.id === this.picked;
      const place = order.indexOf(ship.id) + 1;
      const tag = this.#tagOf(ship);
      const wasHit = timelineIndex.hitsOn(ship.id).length > 0;
      const side = sideNumber(ship.spec.side, timeline);
      const seen = timelineIndex.sees(ship);
      // An unchanged ship is the same object as before, so `guard` skips most sheets on most steps.
      return html`<article
        class=${classMap({ [ship.status]: true, touched: seen && ship !== was, picked })}
        style="--side:${colourOfNumber(side)}"
        data-ship=${ship.id}
      >
        ${guard([ship, was, place, tag, wasHit, side, seen, battle.round, battle.field], () => [
          this.#header(ship, place, tag, wasHit),
          seen
            ? sheetBody(timeline.rules, ship, was, battle, side)
            : html`<p class="muted">Its sheet is behind the game master’s screen.</p>`,
        ])}
      </article>`;
    });
  }

  #tagOf(ship: Ship): string | undefined {
    const { battle, timeline } = this.moment;
    if (isCaptured(battle, ship)) return 'captured';
    if (ship.status !== 'active') return ship.status;
    return !battle.ended && isDone(timeline.rules, battle, ship) ? 'done' : undefined;
  }

  #header(ship: Ship, place: number, tag: string | undefined, wasHit: boolean): TemplateResult {
    const name = ship.spec.name;
    const side = ship.spec.side;
    return html`<header>
      ${badge(ship, this.moment.timeline)}
      <div>
        <h2><bdi>${name}</bdi></h2>
        <span class="muted"><bdi>${side}</bdi>${place > 0 ? ` · initiative ${place}` : ''}</span>
      </div>
      ${tag ? html`<span class="tag">${tag}</span>` : nothing}
      <button
        class="quiet icon"
        title="Next hit on ${name}"
        ?hidden=${!wasHit}
        @click=${() => ask(this, 'next-hit', ship.id)}
      >
        ${icon('target')}
      </button>
    </header>`;
  }

  protected override updated(): void {
    this.#afterLayout.run(() => this.#scrollToSheet());
  }

  #scrollToSheet(): void {
    const id = this.picked ?? changedShip(this.moment) ?? '';
    const sheet = this.renderRoot.querySelector<HTMLElement>(`[data-ship="${id}"]`);
    if (!sheet) return;
    // Not scrollIntoView, which would also scroll the page that holds the replay.
    const top = sheet.offsetTop;
    const inView =
      top >= this.scrollTop && top + sheet.offsetHeight <= this.scrollTop + this.clientHeight;
    if (!inView) this.scrollTop = top;
  }
}
