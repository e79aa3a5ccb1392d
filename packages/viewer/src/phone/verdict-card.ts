import { type History, verdictAt } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from '../kit/html';

/** Who has won and why, as it stands for these sides. Undefined while the battle is open. */
export function verdictCard(
  history: History,
  ownSides: readonly string[],
): TemplateResult | undefined {
  const { battle } = history.fold;
  const verdict = verdictAt(history);
  if (!verdict && !battle.ended) return undefined;
  const winner = battle.ended ? battle.winner : (verdict?.winner ?? null);
  const tone =
    winner === null || ownSides.length === 0 ? '' : ownSides.includes(winner) ? 'won' : 'lost';
  const noWinner = verdict?.winner === null ? 'A draw' : 'No winner';
  return html`<div class="verdict ${tone}" role="status">
    <h2>${winner === null ? noWinner : html`Victory to <bdi>${winner}</bdi>`}</h2>
    <p>${verdict?.winner === winner ? verdict.why : 'The game master has ended the battle.'}</p>
  </div>`;
}
