import {
  chiSquaresInWords,
  countingLuck,
  hotAndCold,
  type Luck,
  LUCK_VERDICTS,
  luckConclusion,
  luckInWords,
  type LuckReport,
  type Progress,
  RAN_IN_WORDS,
  signed,
  type Timeline,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { sideStyle } from '../drawing/sides';
import { html } from '../kit/html';
import { panelStyles } from '../kit/panel.styles';
import { controls } from '../kit/theme';
import { CountingPanel } from './counting';
import { styles } from './statistics.styles';

const WIDTH = 280;
const HALF_HEIGHT = 40;

/** Each side's and each person's dice over the whole log, against the band that fair dice stay in. */
export class LuckPanel extends CountingPanel<LuckReport> {
  static override styles = [controls, panelStyles, styles];

  protected count = (timeline: Timeline): Progress<LuckReport> => countingLuck([timeline]);

  protected renderCount(report: LuckReport): TemplateResult {
    if (report.sides.length === 0) return html`<section>No dice have been thrown yet.</section>`;
    const chiSquares = chiSquaresInWords(report);
    return html`
      <section>
        <p class="headline">${hotAndCold(report)}</p>
        <p>${luckConclusion(report)}</p>
        <p class="muted">
          Each line is the sum of the dice so far, above or below its average. At any one roll, fair
          dice are within the shaded band 19 times in 20.
        </p>
      </section>
      ${report.sides.map((side) => group(side, report, sideStyle(side.name, this.timeline)))}
      ${report.people.map((person) => group(person, report, '--side:var(--text)'))}
      ${chiSquares ? html`<section class="muted small">${chiSquares}</section>` : nothing}
    `;
  }
}

function group(luck: Luck, report: LuckReport, style: string): TemplateResult {
  const { name, ran, verdict } = luck;
  return html`<section style=${style}>
    <h2 class="group">
      ${name}
      <span class="tag ${verdict}"
        >${verdict === 'unusual' ? LUCK_VERDICTS.unusual : RAN_IN_WORDS[ran]}</span
      >
    </h2>
    ${chart(luck)}
    ${luckInWords(luck, report).map((line) => html`<p class="muted small">${line}</p>`)}
  </section>`;
}

/** The running sum against its average, with at most one point for each unit of width. */
function chart({ name, course }: Luck): TemplateResult {
  const count = Math.min(course.length, WIDTH);
  const points = Array.from({ length: count + 1 }, (_, point) => ({
    x: (WIDTH * point) / count,
    ...(course[Math.round((point * course.length) / count) - 1] ?? { excess: 0, band: 0 }),
  }));
  const reach = Math.max(1, ...points.map(({ excess, band }) => Math.max(band, Math.abs(excess))));
  const at = (x: number, value: number): string =>
    `${x.toFixed(1)} ${((-HALF_HEIGHT * value) / reach).toFixed(1)}`;
  const band = [
    ...points.map(({ x, band }) => at(x, band)),
    ...points.toReversed().map(({ x, band }) => at(x, -band)),
  ];
  const final = course.at(-1)?.excess ?? 0;
  const ending = signed(Math.round(final));
  return html`<svg
    class="course"
    viewBox="0 ${-HALF_HEIGHT - 6} ${WIDTH + 36} ${2 * HALF_HEIGHT + 12}"
    role="img"
    aria-label="${name}: ${ending} against the average"
  >
    <path class="band" d="M${band.join('L')}z" />
    <path class="even" d="M0 0H${WIDTH}" />
    <path class="line" d="M${points.map(({ x, excess }) => at(x, excess)).join('L')}" />
    <text transform="translate(${at(WIDTH + 5, final)})" y="4">${ending}</text>
  </svg>`;
}
