import { atLeast, atMost, type RollExplanation, sum } from '@broadside/engine';
import { nothing, svg, type TemplateResult } from 'lit';
import { clamp } from '../drawing/geometry';
import { html } from '../kit/html';

const [WIDTH, TOP, FLOOR] = [300, 16, 72];
/** The tails beyond this chance are too low to see. */
const MIN_VISIBLE = 0.001;
const MAX_BARS = 100;

/** How many of the first totals are, all together, too unlikely to draw. */
function unseen(chances: readonly number[]): number {
  let tail = 0;
  return chances.findIndex((chance) => {
    tail += chance;
    return tail >= MIN_VISIBLE;
  });
}

/** The exact chance of each total, with the one that was rolled marked, and the one that was needed. */
export function oddsChart({ distribution, counted, needs, pool }: RollExplanation): TemplateResult {
  const { least, chances } = distribution;
  let first = least + unseen(chances);
  let last = least + chances.length - 1 - unseen(chances.toReversed());
  // A total that no throw gives is a fault for the audit, and is not let stretch the chart.
  const possible = atLeast(distribution, counted) * atMost(distribution, counted) > 0;
  if (possible) [first, last] = [Math.min(first, counted), Math.max(last, counted)];

  const span = last - first + 1;
  const per = Math.ceil(span / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(span / per) }, (_, bar) => {
    const from = first + bar * per;
    return { from, chance: sum(chances.slice(from - least, from - least + per)) };
  });
  const pitch = WIDTH / bars.length;
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const xOf = (total: number): number => clamp(((total - first) / per) * pitch, 0, WIDTH);
  const path = (which: (from: number) => boolean): string =>
    bars
      .filter(({ from, chance }) => which(from) && chance > 0)
      .map(({ from, chance }) => {
        const height = Math.max(1, ((FLOOR - TOP - 4) * chance) / tallest);
        return `M${xOf(from) + pitch * 0.1} ${FLOOR}v${-height}h${pitch * 0.8}V${FLOOR}z`;
      })
      .join('');

  const x = xOf(counted + 0.5);
  const line = needs !== undefined && needs > first && needs <= last ? xOf(needs) : undefined;
  const clear = (of: number): boolean => line === undefined || Math.abs(line - of) > 50;
  return html`<svg
    class="odds"
    viewBox="0 0 ${WIDTH} 88"
    role="img"
    aria-label="The chance of each total on ${pool}, with ${counted} marked"
  >
    <path class="bars" d=${path(() => true)} />
    <path class="bars enough" d=${path((from) => from >= (needs ?? counted))} />
    <path
      class="rolled"
      d="${path((from) => from <= counted && counted < from + per)}M${x - 0.5} ${TOP - 2}h1V${FLOOR}h-1z"
    />
    <text class="rolled" x=${clamp(x, 26, WIDTH - 26)} y="10" text-anchor="middle">
      rolled ${counted}
    </text>
    <text y="85">${clear(0) ? first : ''}</text>
    <text x=${WIDTH} y="85" text-anchor="end">${clear(WIDTH) ? last : ''}</text>
    ${
      line === undefined
        ? nothing
        : svg`<path class="needed" d="M${line} ${TOP}V${FLOOR + 3}" />
          <text x=${clamp(line, 26, WIDTH - 26)} y="85" text-anchor="middle">needs ${needs}</text>`
    }
  </svg>`;
}
