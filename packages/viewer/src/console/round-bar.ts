import {
  type FormValues,
  type History,
  notDone,
  openVerdict,
  roundInWords,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';

/** What the game master may do about the round and the verdict. */
export interface RoundControls {
  nextRound(): void;
  give(order: FormValues): void;
}

/** Whose turn it is and any verdict, with Next round and End the battle. */
export function roundBar(history: History, controls: RoundControls): TemplateResult {
  const verdict = openVerdict(history);
  const [turn, rest] = roundInWords(history);
  const allDone = notDone(history.rules, history.fold.battle).length === 0;
  const ending =
    verdict &&
    html`<div class="notice row verdict" role="status">
      <p class="grow">${verdict.text}</p>
      <button class="primary" @click=${() => controls.give(verdict.ending)}>End the battle</button>
    </div>`;
  return html`${ending ?? nothing}
    <div class="round" ?hidden=${history.fold.battle.ended}>
      <p role="status"><b>${turn}</b> <span>${rest}</span></p>
      <button
        class=${allDone && !verdict ? 'primary' : ''}
        title="Let the ships on autopilot finish, end the round and roll initiative"
        @click=${() => controls.nextRound()}
      >
        Next round
      </button>
    </div>`;
}
