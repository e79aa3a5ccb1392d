import { type Audit, counted } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from '../kit/html';
import { icon, type IconName } from '../kit/theme';
import type { Finding } from '../analysis/jobs';

/** The verdict in a few words, with the chief thing that it leaves open. */
export function verdictButton({ audit, share }: Finding, open: () => void): TemplateResult {
  const [tone, glyph, words, caveat] = audit
    ? inBrief(audit)
    : (['', 'wait', 'Checking…', `${Math.round(100 * share)}%`] as const);
  return html`<button class="verdict ${tone}" title="Open the audit" @click=${open}>
    ${icon(glyph)}<span><b>${words}</b> <small>${caveat}</small></span>
  </button>`;
}

function inBrief(audit: Audit): [string, IconName, string, string] {
  const { faults } = audit;
  const [first] = faults;
  return first
    ? ['bad', 'alert', `${counted(faults.length, 'fault')} found`, `first at event ${first.seq}`]
    : ['good', 'check', 'No fault found', chiefCaveat(audit)];
}

/** The rolls are called verified only where there is nothing graver to say of the dice. */
function chiefCaveat(audit: Audit): string {
  const { rolls, unvouched, discardedDice, unphrasedRolls, cuts } = audit;
  if (!audit.rulesChecked) return 'rules not checked';
  const unverified = rolls.typed + rolls.sealed;
  if (unverified > 0) return `${counted(unverified, 'roll')} unverified`;
  if (unvouched.stated > 0) return `${counted(unvouched.stated, 'result')} on trust`;
  if (cuts.unused > 0) return `${counted(cuts.unused, 'cut')} unused`;
  if (cuts.uncut > 0) return `${counted(cuts.uncut, 'roll')} uncut`;
  if (unphrasedRolls > 0) return `${counted(unphrasedRolls, 'roll')} without a phrase`;
  if (discardedDice > 0) return `${counted(discardedDice, 'die', 'dice')} discarded`;
  return `${counted(rolls.verified, 'roll')} verified`;
}
