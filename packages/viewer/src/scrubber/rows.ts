import { shortName, sidesOf } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inPage } from '../drawing/in-page';
import type { Drawing } from '../drawing/svg';
import { onValue } from '../kit/fields';
import { html } from '../kit/html';
import { drawLanes, type Lane } from './lanes';

/** With more ships than this, the lanes are grouped by side. */
const MOST_NAMED = 7;
/** The heights, in pixels, of a lane that has its name and of all the grouped lanes together. */
const HEIGHT = { named: 12, grouped: 66 };

/** One row of the timeline: a name, and what is drawn beside it. */
const row = (name: unknown, drawing: Drawing, height: number, kind = ''): TemplateResult =>
  html`<div class="row ${kind}" style="min-height:${height}px">
    <div class="name">${name}</div>
    <div class="chart"><svg aria-hidden="true">${inPage(drawing)}</svg></div>
  </div>`;

/** A named row for each ship or, in a crowd, for each side and then for the picked ship. */
export function laneRows(
  lanes: readonly Lane[],
  picked: string | undefined,
  pick: (id: string) => void,
): TemplateResult[] {
  const ships = lanes.map(({ ship }) => ship);
  const nameOf = ({ ship }: Lane): string => shortName(ship, { ships });
  const lanesOn = (side: string): Lane[] => lanes.filter(({ ship }) => ship.spec.side === side);
  const sides = sidesOf(ships);
  // Each click picks the next of these ships, and a click on the last picks none.
  const picking = (name: unknown, members: readonly Lane[]): TemplateResult => {
    const next = members[members.findIndex(({ ship }) => ship.id === picked) + 1];
    return html`<button @click=${() => pick(next?.ship.id ?? '')}>${name}</button>`;
  };
  if (lanes.length <= MOST_NAMED) {
    return sides.flatMap(lanesOn).map((lane) => {
      const kind = lane.ship.id === picked ? 'picked' : '';
      return row(picking(nameOf(lane), [lane]), drawLanes([lane], picked), HEIGHT.named, kind);
    });
  }

  // Where nearly every ship is a side of its own, naming the sides would save nothing.
  const groups =
    sides.length > MOST_NAMED
      ? [{ name: html`All ships`, members: sides.flatMap(lanesOn) }]
      : sides.map((side) => {
          const members = lanesOn(side);
          const name = html`<span style="color:${members[0]?.colour}">${side}</span>`;
          return { name, members };
        });
  const chosen = lanes.find(({ ship }) => ship.id === picked);
  const option = (lane: Lane): TemplateResult =>
    html`<option value=${lane.ship.id} .selected=${live(lane === chosen)}>${nameOf(lane)}</option>`;
  const picker = html`<span aria-hidden="true"
      >${chosen ? nameOf(chosen) : 'Pick a ship'}&nbsp;▾</span
    >
    <select aria-label="Ship to follow" @change=${onValue(pick)}>
      <option value="" .selected=${live(!chosen)}>No ship</option>
      ${sides.map((side) => html`<optgroup label=${side}>${lanesOn(side).map(option)}</optgroup>`)}
    </select>`;
  return [
    ...groups.map(({ name, members }) =>
      row(
        picking(name, members),
        drawLanes(members, picked),
        (HEIGHT.grouped * members.length) / lanes.length,
        'group',
      ),
    ),
    row(picker, chosen && drawLanes([chosen], picked), 24, chosen ? 'picker picked' : 'picker'),
  ];
}
