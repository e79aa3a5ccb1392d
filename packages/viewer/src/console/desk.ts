import {
  capitalised,
  type FormValues,
  ordersDue,
  shipIn,
  shortName,
  spaced,
  type Spec,
  type Timeline,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { sideStyle } from '../drawing/sides';
import { headline } from '../kit/headline';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { lineOf } from '../model/telling';

/** What lies on the game master's desk until they deal with it. */

export type Reserve = Pick<Spec, 'id' | 'name' | 'side'>;

export interface Desk {
  /** While an order is unfinished, nothing else can be recorded. */
  readonly waiting: boolean;
  give(order: FormValues): void;
  /** Opens an order's form. */
  begin(values: FormValues): void;
  /** Takes the replay to an event. */
  show(seq: number): void;
}

export const openDisputes = (timeline: Timeline, desk: Desk): TemplateResult[] =>
  timeline.fold.record.disputes.map(
    (dispute) =>
      html`<div class="notice row matter" role="group" aria-label="Open dispute">
        <p class="grow">${headline(lineOf(timeline, dispute))}</p>
        <button @click=${() => desk.show(timeline.expect(dispute, 'dispute-raised').data.seq)}>
          Show
        </button>
        <button ?disabled=${desk.waiting} @click=${() => desk.begin({ do: 'resolve', dispute })}>
          Settle
        </button>
      </div>`,
  );

/** A reminder of each order that a hit, or the like, has called for. */
export function dueButtons(timeline: Timeline, desk: Desk): TemplateResult[] {
  const { battle } = timeline.fold;
  return (battle.ended || desk.waiting ? [] : ordersDue(timeline)).map(
    (order) =>
      html`<div class="notice row matter" role="group" aria-label="Due">
        <p class="grow">
          ${shortName(shipIn(battle, order.ship), battle)}:
          ${timeline.rules.orders.get(order.do)?.summary.toLowerCase()}?
        </p>
        <button @click=${() => desk.begin(order)}>${capitalised(spaced(order.do))}</button>
      </div>`,
  );
}

export function reserveButtons(
  timeline: Timeline,
  reserves: readonly Reserve[],
  desk: Desk,
): TemplateResult | typeof nothing {
  if (reserves.length === 0 || timeline.fold.battle.ended) return nothing;
  return html`<div class="row reserves" role="group" aria-label="Reserves">
    <small>Reserves</small>
    ${reserves.map(
      ({ id, name, side }) =>
        html`<button
          class="chip"
          style=${sideStyle(side, timeline)}
          ?disabled=${desk.waiting}
          @click=${() => desk.give({ do: 'join', ship: id })}
        >
          ${icon('plus')} Bring in <bdi>${name}</bdi>
        </button>`,
    )}
  </div>`;
}
