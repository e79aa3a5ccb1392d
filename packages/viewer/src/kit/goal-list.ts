import { formatProgress, type GoalProgress } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from './html';

/** Each side's goal and how far along it is. `styleOf` gives a side's `--side` colour. */
export const goalList = (
  goals: readonly GoalProgress[],
  styleOf: (side: string) => string,
): TemplateResult[] =>
  goals.map(
    (goal) =>
      html`<p class="goal" style=${styleOf(goal.side)}>
        <b style="color:var(--side)"><bdi>${goal.side}</bdi></b> ${formatProgress(goal)}
      </p>`,
  );
