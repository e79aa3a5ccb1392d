import {
  characterInWords,
  counted,
  hotAndCold,
  NO_TURNING_POINT,
  type NotableRoll,
  type Progress,
  type Report,
  reporting,
  reasonInWords,
  resultInWords,
  type Review,
  rollInWords,
  sentences,
  type Status,
  type Tally,
  type Timeline,
  TURNING_POINTS,
  turnInWords,
  withTurningPoints,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { sideStyle } from '../drawing/sides';
import { goalList } from '../kit/goal-list';
import { html } from '../kit/html';
import { panelStyles } from '../kit/panel.styles';
import { linkTo } from '../kit/requests';
import { controls } from '../kit/theme';
import { badge } from '../rule-sets/badge';
import { CountingPanel } from './counting';
import { styles } from './statistics.styles';

const STILL_ESTIMATING = 'Still estimating, so there may be more to find.';

type Part = TemplateResult | typeof nothing;

interface Row {
  readonly tally: Tally & { readonly name: string; readonly status?: Status };
  readonly icon?: unknown;
  readonly style: string;
}

/**
 * The battle's report: who won, where it turned, what each ship and player did, and the dice.
 *
 * Properties: those of `CountingPanel`; `review`, for the turning points; `reviewed`, once it is final.
 * Events: `inspect`.
 */
export class SummaryPanel extends CountingPanel<Report> {
  static override styles = [controls, panelStyles, styles];

  @property({ attribute: false }) review: Review | undefined;
  @property({ attribute: false }) reviewed = false;

  protected count = (timeline: Timeline): Progress<Report> => reporting([timeline]);

  protected renderCount(tallied: Report): TemplateResult {
    const { timeline, review } = this;
    const report = review ? withTurningPoints(tallied, timeline, review) : tallied;
    const { battles, biggestHit: hit, harmUnit } = report;
    const people = report.people.map((tally) => ({ tally, style: '--side:var(--text)' }));
    return html`
      ${battles.map(
        (battle) =>
          html`<section>
              <p class="caption">${battle.whatIf ? 'Result of this what-if' : 'Result'}</p>
              <h2 class="headline">${resultInWords(battle)}</h2>
              <p class="muted">
                ${reasonInWords(battle)} ${linkTo(this, timeline.length - 1, 'Go to the end')}
              </p>
            </section>
            <section class="goals">
              <h3 class="caption">Goals</h3>
              ${goalList(battle.goals, (side) => sideStyle(side, timeline))}
            </section>`,
      )}
      ${this.#turningPoints(report)} ${table('Ships', this.#ships(report), report)}
      ${this.#characters(report)} ${table('Players', people, report)}
      ${hit && this.#record('Biggest hit', timeline.endOf(hit.seq), counted(hit.damage, harmUnit), hit.headline)}
      ${this.#roll('Best roll', report.bestRoll, 'high')}
      ${this.#roll('Worst roll', report.worstRoll, 'low')}
      <section class="record">
        <h3 class="caption">Luck</h3>
        <p>${hotAndCold(report)}</p>
      </section>
    `;
  }

  #turningPoints({ turningPoints }: Report): Part {
    if (!turningPoints) return nothing;
    const none = turningPoints.length === 0 ? NO_TURNING_POINT : '';
    const remark = this.reviewed ? sentences(none, this.review?.stalemate ?? '') : STILL_ESTIMATING;
    return html`<section class="turns">
      <h3 class="caption">${TURNING_POINTS}</h3>
      ${turningPoints.slice(0, 3).map(
        (point) =>
          html`<p>
            ${linkTo(this, point.seq, point.headline)}
            <span class="muted small">Round ${point.round}. ${turnInWords(point)}.</span>
          </p>`,
      )}
      ${remark && html`<p class="muted">${remark}</p>`}
    </section>`;
  }

  #characters(report: Report): Part {
    if (report.characters.length === 0) return nothing;
    return html`<section class="turns">
      <h3 class="caption">Characters</h3>
      ${report.characters.map(
        (one) =>
          html`<p>
            ${one.name} (${one.ship})
            <span class="muted small">${characterInWords(one, report)}</span>
          </p>`,
      )}
    </section>`;
  }

  #ships({ ships }: Report): Row[] {
    const { timeline } = this;
    return ships.map((tally) => {
      const ship = timeline.fold.battle.ships.find(({ id }) => id === tally.id);
      return { tally, icon: ship && badge(ship, timeline), style: sideStyle(tally.side, timeline) };
    });
  }

  #roll(title: string, roll: NotableRoll | null, way: 'high' | 'low'): Part {
    if (!roll) return nothing;
    return this.#record(title, roll.seq, `${roll.total} on ${roll.pool}`, rollInWords(roll, way));
  }

  #record(title: string, seq: number, figure: string, words: string): TemplateResult {
    return html`<section class="record">
      <h3 class="caption">${title}</h3>
      <p class="headline">${linkTo(this, seq, figure)}</p>
      <p class="muted">${words}</p>
    </section>`;
  }
}

/** The panel is narrow, so what is often zero goes under the name and not in a column. */
function table(title: string, rows: readonly Row[], { harmUnit, spendingUnit }: Report): Part {
  if (rows.length === 0) return nothing;
  const most = Math.max(1, ...rows.flatMap(({ tally }) => [tally.dealt, tally.taken]));
  const bar = (damage: number): TemplateResult =>
    html`<td class="bar" style="--share:${(100 * damage) / most}%">${damage}</td>`;
  const row = ({ tally, icon, style }: Row): TemplateResult => {
    const { name, status = 'active', hits, attacks, dealt, taken, kills, spent } = tally;
    const remarks = [
      status !== 'active' && status,
      kills > 0 && counted(kills, 'kill'),
      spent > 0 && `spent ${spent}`,
    ];
    return html`<tr style=${style}>
      <th scope="row">
        <div>
          ${icon}<span>${name} <small>${remarks.filter(Boolean).join(', ')}</small></span>
        </div>
      </th>
      <td>${hits}<span class="muted">/${attacks}</span></td>
      ${bar(dealt)}${bar(taken)}
    </tr>`;
  };
  const anySpent = rows.some(({ tally }) => tally.spent > 0);
  return html`<section>
    <table>
      <thead>
        <tr class="caption">
          ${[title, 'Hits', 'Dealt', 'Taken'].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
    <p class="muted small">
      Hits out of attacks. Damage is in
      ${harmUnit}s${anySpent ? `, and spending in ${spendingUnit}s` : ''}.
    </p>
  </section>`;
}
