import { type SeatStatus, type TableView, type Timeline } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { aside } from '../console/aside';
import { headline } from '../kit/headline';
import { html } from '../kit/html';
import { lineOf } from '../model/telling';
import { shipsDue } from '../phone/turn-words';

/** The players, as the game master sees them. */

/** Whether each is there, and what the table wants of them. */
export function playerStates(timeline: Timeline, { table }: SeatStatus): TemplateResult {
  const { seats = [], waiting } = table ?? {};
  const stateOf = (seat: TableView['seats'][number]): string => {
    if (waiting?.for === 'answer' && waiting.seats.includes(seat.name)) return 'asked';
    return shipsDue(timeline, seat).length > 0 ? 'to act' : 'done';
  };
  return html`<ul class="row players" aria-label="Players" ?hidden=${timeline.fold.battle.ended}>
    ${seats.map(
      (seat) =>
        html`<li class=${stateOf(seat) === 'asked' ? 'asked' : ''}>
          <span class="dot ${seat.connected ? 'online' : ''}"></span>
          <bdi>${seat.name}</bdi> <small>${stateOf(seat)}${seat.connected ? '' : ', away'}</small>
        </li>`,
    )}
  </ul>`;
}

/** Their requests to take an order back, and what they have said while a question waits. */
export function requests(
  timeline: Timeline,
  { table }: SeatStatus,
  answer: (seq: number, granted: boolean) => void,
): unknown {
  if (!table) return nothing;
  const takeBacks = table.takeBacks.map(
    ({ seat, seq }) =>
      html`<div class="notice row matter" role="group" aria-label="Request to take back">
        <p class="grow">
          <b><bdi>${seat}</bdi> asks to take back:</b> ${headline(lineOf(timeline, seq))}
        </p>
        <button class="primary" @click=${() => answer(seq, true)}>Grant</button>
        <button @click=${() => answer(seq, false)}>Refuse</button>
      </div>`,
  );
  return [takeBacks, table.asides.map(aside)];
}
