import {
  arriving,
  attempt,
  type Field,
  type FormValues,
  matchSide,
  specFor,
  takesCharacters,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fieldsOf, formStatus, textBox } from '../console/fields';
import { wearTag } from '../console/wear';
import { colourOfNumber, sideNumber } from '../drawing/sides';
import { warningNotice } from '../kit/action-runner';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { silhouette } from '../rule-sets/badge';
import type { Berth } from './character-dialog';
import {
  definitionOf,
  type Fleet,
  type FleetShip,
  formOf,
  rulesOf,
  sideOf,
  sidesIn,
} from './fleet';

/** What a card can ask of its screen. */
export interface CardActions {
  update(change: Partial<FleetShip>): void;
  readonly toggle: () => void;
  readonly copy: () => void;
  readonly remove: () => void;
  editCharacter(berth: Berth): void;
}

/** One ship of a fleet, with its characters, and its form if that is `open`. */
export function shipCard(
  fleet: Fleet,
  ship: FleetShip,
  open: boolean,
  act: CardActions,
): TemplateResult {
  const [rules, form] = [rulesOf(fleet), formOf(fleet, ship)];
  const name = typeof form.value.name === 'string' ? form.value.name : 'New ship';
  const sides = sidesIn(fleet);
  const side = sideNumber(matchSide(sideOf(ship.values), sides) ?? name, sides);
  const fill = (values: FormValues): void => act.update({ values });
  const setSide = (text: string): void => fill({ ...ship.values, side: text || undefined });

  const picture = (): unknown => {
    const arrived = attempt(() => arriving(rules, specFor(rules, definitionOf(fleet, ship))));
    if (!arrived.ok) return html`<h3 class="grow"><bdi>${name}</bdi></h3>`;
    return html`${silhouette(rules, arrived.value, side, 28)}
      <h3 class="grow">
        <bdi>${name}</bdi>
        ${wearTag(rules, arrived.value)}
      </h3>`;
  };
  // Characters have a form of their own, unless it is they that keep this one from being finished.
  const isOfCrew = ({ path }: { readonly path?: Field['path'] | undefined }): boolean =>
    path?.[0] === rules.boarding.key;
  const hasBoard =
    rules.people !== undefined &&
    takesCharacters(rules, form.value) &&
    ![...form.missing, ...form.problems].some(isOfCrew);

  return html`<li class="card row ship" aria-label=${name} style="--side:${colourOfNumber(side)}">
    ${guard([ship.values, side, fleet.restore], picture)}
    ${open ? nothing : textBox('Side', ship.values.side as string | undefined, 'its own', setSide)}
    <button
      aria-pressed=${ship.reserve === true}
      title="Keep it from the players until you bring it in"
      @click=${() => act.update({ reserve: !ship.reserve })}
    >
      Reserve
    </button>
    <button aria-expanded=${open} @click=${act.toggle}>${open ? 'Done' : 'Edit'}</button>
    <button ?disabled=${!form.ready} @click=${act.copy}>Copy</button>
    <button class="icon" title="Remove" @click=${act.remove}>${icon('close')}</button>
    ${warningNotice(ship.warnings ?? [], () => act.update({ warnings: [] }))}
    ${open ? html`<div class="stack whole">${fieldsOf(form, fill, (field) => !(hasBoard && isOfCrew(field)))}${formStatus(form)}</div>` : nothing}
    ${
      hasBoard && form.ready
        ? html`<broadside-crew
            class="whole"
            .rules=${rules}
            .ship=${form.value}
            .change=${fill}
            .edit=${(index?: number, station?: string) => act.editCharacter({ index, station })}
          ></broadside-crew>`
        : nothing
    }
  </li>`;
}
