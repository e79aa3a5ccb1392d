import { facesInWords, type RollData, signed, splitFaces } from '@broadside/engine';
import { css, nothing, type TemplateResult } from 'lit';
import { dieShape } from './dice';
import { html } from '../kit/html';

/** A roll's faces as dice, with the wild die and each further throw marked, and then its modifier. */
export function dice(roll: RollData): TemplateResult {
  if (!roll.faces) return html`<span class="muted">Only the total was kept.</span>`;
  const throws = splitFaces(roll, roll.faces) ?? roll.faces.map((face) => [face]);
  const drawn = throws.map((faces, index) => {
    const wild = roll.style === 'wild' && index === throws.length - 1;
    const thrown = faces.map((face) => die(face, roll.sides));
    return wild || faces.length > 1
      ? html`<span class="again ${wild ? 'wild' : ''}"
          >${thrown}${wild ? html`<small>wild</small>` : nothing}</span
        >`
      : thrown;
  });
  return html`<span class="dice" role="img" aria-label=${facesInWords(roll)}>
    ${drawn}${roll.modifier === 0 ? nothing : html`<b>${signed(roll.modifier)}</b>`}
  </span>`;
}

function die(face: number, sides: number): TemplateResult {
  const { outline, pips } = dieShape(face, sides);
  return html`<svg class="die" viewBox="0 0 24 24" data-face=${face}>
    <path class="body" d=${outline} />
    <path class="pips" d=${pips} />
    <text x="12" y="16.2">${pips ? '' : face}</text>
  </svg>`;
}

/** `--die` is the size of one. */
export const diceStyles = css`
  .dice,
  .again {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    b {
      margin-left: 3px;
    }
  }
  .again {
    gap: 1px;
    margin-left: 3px;
    small {
      margin-left: 3px;
      color: var(--accent);
      font-size: 10px;
      font-weight: 600;
    }
  }
  .die {
    width: var(--die, 22px);
    height: var(--die, 22px);
    .body {
      fill: var(--raised);
      stroke: var(--edge);
    }
    .pips {
      stroke: var(--text);
      stroke-width: 3.8;
      stroke-linecap: round;
    }
    text {
      fill: var(--text);
      font-size: 11.5px;
      font-weight: 700;
      text-anchor: middle;
    }
  }
  .wild {
    .body {
      fill: var(--highlight);
      stroke: var(--accent);
    }
    .pips {
      stroke: var(--on-highlight);
    }
  }
`;
