import {
  asCounted,
  capitalised,
  type EventOf,
  type FormValues,
  type History,
  holds,
  isEvent,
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

/** What a roll was for, its dice, and its total against what it needed. `all` are its order's rolls. */
export function rollRow(history: History, roll: Roll, all: readonly Roll[]): TemplateResult {
  const { total } = asCounted(history, roll);
  // Dice that are bought for a roll are named after it, and carry its verdict from then on.
  const addsTo = (later: Roll, first: Roll): boolean =>
    later.data.ship === first.data.ship && later.data.name.startsWith(`${first.data.name}-`);
  const first = all.find((other) => addsTo(roll, other));
  const sum = total + (first ? asCounted(history, first).total : 0);
  const needs = all.some((other) => addsTo(other, roll)) ? undefined : (first ?? roll).data.needs;
  const tone = needs === undefined ? '' : sum >= needs ? 'made' : 'missed';
  return html`<div class="roll ${tone}">
    <span class="caption">${capitalised(purposeOfRoll(history, roll))}</span>
    ${dice(roll.data)}
    <span class="sum">
      <b>${sum}</b>${needs === undefined ? nothing : html`<small>needs ${needs}</small>`}
    </span>
  </div>`;
}

/**
 * A player's own dice, as they land on the stage, clear of the ship that their order is aimed at. The
 * same roll keeps its nodes, so it lands only once.
 */
export function diceTray(
  history: History,
  rolls: readonly Roll[],
  isLow: (ship: string) => boolean,
): TemplateResult {
  const [first] = rolls;
  const head = first && history.eventAt(history.headOf(first.seq));
  const { target }: FormValues = head && isEvent(head, 'order-given') ? head.data.order : {};
  const high = first && isLow(typeof target === 'string' ? target : first.data.ship);
  return html`<div class="tray ${high ? 'high' : ''}" role="status" aria-label="Your dice">
    ${repeat(
      rolls.slice(-MOST_IN_TRAY),
      ({ hash }) => hash,
      (roll) => rollRow(history, roll, rolls),
    )}
  </div>`;
}
