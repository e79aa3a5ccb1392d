import { facesInWords, type RollData, signed, splitFaces } from '@broadside/engine';
import { html, nothing, type TemplateResult } from 'lit';

/** Where a d6's pips are, on a grid of three by three. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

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
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  const spots = Array.from(pips ?? '', Number).map(
    (spot) => `M${7 + 5 * (spot % 3)} ${7 + 5 * Math.floor(spot / 3)}v0`,
  );
  const outline = pips
    ? 'M5.5 1h13Q23 1 23 5.5v13Q23 23 18.5 23h-13Q1 23 1 18.5v-13Q1 1 5.5 1z'
    : 'M12 .5l11.3 9.5v5L12 23.5.7 15v-5z';
  return html`<svg class="die" viewBox="0 0 24 24" data-face=${face}>
    <path class="body" d=${outline} />
    <path class="pips" d=${spots.join('')} />
    <text x="12" y="16.2">${pips ? '' : face}</text>
  </svg>`;
}
