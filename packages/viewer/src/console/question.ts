import {
  answerOdds,
  type ChoiceValue,
  type History,
  partsInWords,
  type Pending,
  type Question,
  type Timeline,
} from '@broadside/engine';
import { css, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { html } from '../kit/html';
import { diceEntry } from './dice-entry';
import { percent } from './preview';
import type { Role } from './role';

export interface Answering extends Pick<Role, 'choosesDice'> {
  readonly history: Timeline;
  /** The engine is making this order's rolls, so a roll is asked about only for what it offers. */
  readonly engineRolls: boolean;
  /** `engineRollsRest` leaves the order's other rolls to the engine too. */
  readonly answer: (raw: unknown, engineRollsRest?: boolean) => void;
}

const wordFor = (value: ChoiceValue): string =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value).replace(/-/g, ' ');

/** What an unfinished order waits for, put to the side that answers. */
export function question(pending: Pending, answering: Answering): unknown {
  const { history } = answering;
  // A new question gets empty boxes, but a device that joins in mid-throw does not clear them.
  const askedAfter = history.events.findLast(({ type }) => type !== 'chain-committed');
  return keyed(
    askedAfter,
    html`<h3 class="caption">For ${pending.side ?? 'the game master'}</h3>
      ${pending.kind === 'roll' ? rollQuestion(pending, answering) : choice(pending, answering)}`,
  );
}

function choice(pending: Exclude<Pending, { kind: 'roll' }>, answering: Answering): TemplateResult {
  return html`<p class="prompt">${pending.prompt}</p>
    <div class="row answers options">
      ${
        pending.kind === 'choice'
          ? options(answering.history, pending, pending, wordFor, answering.answer)
          : html`<button @click=${() => answering.answer('Carry on')}>Carry on</button>`
      }
    </div>`;
}

/** A button for each answer, with the odds that it leads to. */
function options(
  history: History,
  pending: Pending,
  asked: Question,
  label: (value: ChoiceValue) => string,
  choose: (value: ChoiceValue) => void,
): TemplateResult[] {
  const odds = answerOdds(history, pending, asked);
  return asked.options.map((value, index) => {
    const chance = odds?.chances[index];
    return html`<button @click=${() => choose(value)}>
      <b>${label(value)}</b>
      ${chance === undefined ? nothing : html`<small>${percent(chance)} <span>${odds?.of}</span></small>`}
    </button>`;
  });
}

function rollQuestion(roll: Pending & { kind: 'roll' }, answering: Answering): TemplateResult {
  const { history, answer, choosesDice } = answering;
  const { offer, needs } = roll;
  const { diceFrom } = history.start;
  const parts = html`<p class="muted parts">
    ${partsInWords(history, roll)}${needs === undefined ? '' : `. It needs ${needs}`}.
  </p>`;
  const offered =
    offer &&
    html`<div class="row answers options" role="group" aria-label="Before the throw">
      ${options(
        history,
        roll,
        offer,
        (value) => (value === offer.fallback ? `No ${offer.name}` : `+${wordFor(value)}`),
        (value) =>
          answer(
            value === offer.fallback && answering.engineRolls ? 'engine' : { [offer.name]: value },
          ),
      ).filter((_, index) => answering.engineRolls || offer.options[index] !== offer.fallback)}
    </div>`;
  if (offer && answering.engineRolls)
    return html`<p class="prompt">${offer.prompt}</p>
      ${parts} ${offered}`;

  const asking = { totalWillDo: !roll.gained, asked: history.last.hash };
  return html`<p class="prompt">${roll.prompt}</p>
    ${parts}
    ${
      offer
        ? html`<details ?open=${choosesDice}>
            <summary>${offer.prompt}</summary>
            ${offered}
          </details>`
        : nothing
    }
    ${diceFrom === 'engine' ? nothing : diceEntry(roll, (typed) => answer(typed), asking)}
    <div class="row answers" ?hidden=${diceFrom === 'typed' || roll.typedOnly === true}>
      <button class=${choosesDice ? '' : 'primary'} @click=${() => answer('engine')}>
        ${choosesDice ? 'Engine rolls this' : `Roll ${roll.pool}`}
      </button>
      <button ?hidden=${!choosesDice} @click=${() => answer('engine', true)}>
        Engine rolls the rest
      </button>
    </div>`;
}

export const questionStyles = css`
  .answers > *,
  .keys > * {
    flex: 1 0 auto;
    min-height: 40px;
  }
  .options > * {
    flex-direction: column;
    gap: 0;
    line-height: 1.2;
  }
  .options b::first-letter {
    text-transform: uppercase;
  }
  .keys {
    gap: 4px;
  }
  .keys > * {
    padding-inline: 6px;
  }
  .prompt {
    font-size: 18px;
    font-weight: 600;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .throw {
    align-items: end;
  }
  .throw label[title] {
    width: 5rem;
  }
  .throw label {
    gap: 3px;
    display: grid;
    color: var(--muted);
    font-size: 12px;
  }
  .throw :is(input, button) {
    height: 40px;
    font-size: 16px;
  }
  .throw input {
    width: 100%;
    color: var(--text);
  }
`;
