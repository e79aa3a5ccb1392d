import { type ChoiceValue, type History, partsInWords, type Pending } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { diceEntry } from './dice-entry';
import { chips } from './fields';
import type { Role } from './role';

export interface Answering extends Pick<Role, 'choosesDice'> {
  readonly history: History;
  /** The engine is making this order's rolls, so a roll is asked about only for what it offers. */
  readonly engineRolls: boolean;
  /** `engineRollsRest` leaves the order's other rolls to the engine too. */
  answer(raw: unknown, engineRollsRest?: boolean): void;
}

const wordFor = (value: ChoiceValue): string =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value).replace(/-/g, ' ');

/** What an unfinished order waits for, put to the side that answers. */
export function question(pending: Pending, answering: Answering): TemplateResult {
  const options = pending.kind === 'choice' ? pending.options : ['Carry on'];
  return html`<h3 class="caption">For ${pending.side ?? 'the game master'}</h3>
    <p class="prompt">${pending.prompt}</p>
    ${
      pending.kind === 'roll'
        ? rollQuestion(pending, answering)
        : html`<div class="row answers">
            ${options.map((value) => html`<button @click=${() => answering.answer(value)}>${wordFor(value)}</button>`)}
          </div>`
    }`;
}

function rollQuestion(roll: Pending & { kind: 'roll' }, answering: Answering): TemplateResult {
  const { offer, needs } = roll;
  const { start } = answering.history;
  const offered = offer?.options
    .filter((value) => value !== offer.fallback)
    .map((value) => ({ value, label: `+${wordFor(value)}` }));
  const onlyOffer = offer !== undefined && answering.engineRolls;
  return html`<p class="muted">
      ${partsInWords(answering.history, roll)}${needs === undefined ? '' : `. It needs ${needs}`}.
    </p>
    ${
      offer && offered
        ? html`<div class="notice stack">
            <p>${offer.prompt}</p>
            ${chips('Before the throw', offered, ({ value }) => answering.answer({ [offer.name]: value }))}
          </div>`
        : nothing
    }
    ${start.diceFrom === 'engine' || onlyOffer ? nothing : diceEntry(roll, (typed) => answering.answer(typed), { totalWillDo: !roll.gained, asked: answering.history.last.hash })}
    <div class="row answers" ?hidden=${start.diceFrom === 'typed' || roll.typedOnly === true}>
      ${
        onlyOffer
          ? html`<button class="primary" @click=${() => answering.answer('engine')}>
              Roll without ${offer.name}
            </button>`
          : html`<button @click=${() => answering.answer('engine')}>Engine rolls this</button>
              <button
                ?hidden=${!answering.choosesDice}
                @click=${() => answering.answer('engine', true)}
              >
                Engine rolls the rest
              </button>`
      }
    </div>`;
}
