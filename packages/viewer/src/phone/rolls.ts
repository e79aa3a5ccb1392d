import {
  asCounted,
  capitalised,
  type EventOf,
  type History,
  holds,
  purposeOfRoll,
  type SeatView,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { dice } from '../drawing/thrown-dice';
import { html } from '../kit/html';

type Roll = EventOf<'dice-rolled'>;

/** More rolls than this would hide the stage. */
const MOST_IN_TRAY = 2;

/** A logged roll names its character only in its parts. One that names nobody is that of whoever gave the order. */
export function isOwnRoll(
  history: History,
  seat: SeatView | undefined,
  { seq, data }: Roll,
): boolean {
  if (!seat?.ships.includes(data.ship)) return false;
  const person = data.parts.find(({ of }) => of !== undefined)?.of;
  const ownOrder = history.eventAt(history.headOf(seq))?.by === seat.name;
  return ownOrder || holds(seat, { ship: data.ship, person });
}

/** What a roll was for, its dice, and its total against what it needed. */
export function rollRow(history: History, roll: Roll): TemplateResult {
  const { total } = asCounted(history, roll);
  const { needs } = roll.data;
  const tone = needs === undefined ? '' : total >= needs ? 'made' : 'missed';
  return html`<div class="roll ${tone}">
    <span class="caption">${capitalised(purposeOfRoll(history, roll))}</span>
    ${dice(roll.data)}
    <span class="sum">
      <b>${total}</b>${needs === undefined ? nothing : html`<small>needs ${needs}</small>`}
    </span>
  </div>`;
}

/** A player's own dice, as they land on the stage. The same roll keeps its nodes, so it lands only once. */
export function diceTray(history: History, rolls: readonly Roll[]): TemplateResult {
  return html`<div class="tray" role="status" aria-label="Your dice">
    ${repeat(
      rolls.slice(-MOST_IN_TRAY),
      ({ hash }) => hash,
      (roll) => rollRow(history, roll),
    )}
  </div>`;
}
