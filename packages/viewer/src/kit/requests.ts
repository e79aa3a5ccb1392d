import type { Receipt } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from './html';

/** What the parts of a replay ask of it, as events that stay within its shadow root. */
export interface Requests {
  /** Moves the playhead to this event. */
  'go-to': number;
  /** Shows this event's whole order, with the event open in the inspector. */
  inspect: number;
  /** Opens this event of the step on show. */
  'open-event': number;
  /** Audits again with these. */
  receipts: readonly Receipt[];
  /** Works out whether this roll mattered; null cancels that. */
  impact: number | null;
  /** Moves to the next hit on this ship. */
  'next-hit': string;
  /** Picks this ship, or unpicks it if it is picked already. The empty id unpicks any. */
  follow: string;
  /** Proposes this point, in the battle's coordinates. */
  aim: { x: number; y: number };
}

export type Request<K extends keyof Requests> = CustomEvent<Requests[K]>;

export function ask<K extends keyof Requests>(from: Element, type: K, detail: Requests[K]): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

/** A link to an event, for a part of the replay to render. */
export function linkTo(from: Element, seq: number, text = `event ${seq}`): TemplateResult {
  return html`<button class="link" @click=${() => ask(from, 'inspect', seq)}>${text}</button>`;
}
