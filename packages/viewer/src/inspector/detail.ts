import {
  type AttackOdds,
  type Explanation,
  formatChance,
  harmInWords,
  listed,
  type RollExplanation,
  originInWords,
  sum,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { oddsChart } from './odds-chart';

/** All that the engine can say of the event that is open. `impact` is shown if it is a roll. */
export function detail(
  { seq, rolls, rule, attack }: Explanation,
  impact?: TemplateResult,
): TemplateResult {
  const roll = rolls.find((each) => each.seq === seq);
  return html`
    ${roll ? ofRoll(roll) : nothing} ${attack ? ofAttack(attack) : nothing}
    ${roll ? impact : nothing} ${roll ? provenance(roll) : nothing}
    ${
      rule
        ? html`<div class="rule">
            <h2>${rule.title} <code>${rule.id}</code></h2>
            <p>${withCode(rule.text)}</p>
            <p class="muted">${withCode(originInWords(rule))}</p>
          </div>`
        : nothing
    }
  `;
}

/** A rule's text has the names of fields between backticks. */
const withCode = (text: string): unknown[] =>
  text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

const ofAttack = ({ needs, pool, chance, harm }: AttackOdds): TemplateResult =>
  html`<p class="attack">
    The attack needed ${needs} on ${pool}: a chance of ${formatChance(chance)}.
    ${harm ? harmInWords(harm) : nothing}
  </p>`;

function ofRoll(roll: RollExplanation): TemplateResult {
  const { faces, modifier, total, counted, dropped } = roll;
  const figures = [
    ['Average', roll.average.toFixed(1)],
    [`${counted} or more`, formatChance(roll.orBetter)],
    [`${counted} or less`, formatChance(roll.orWorse)],
    ...(roll.chance === null ? [] : [['To succeed', formatChance(roll.chance)]]),
  ];
  const flat = modifier === 0 ? '' : ` ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}`;
  return html`
    <dl class="parts">
      ${roll.reasons.map(
        ({ amount, label }) =>
          html`<dt>${amount}</dt>
            <dd>${label}</dd>`,
      )}
      ${
        faces
          ? html`<dt class="sum">${roll.pool}</dt>
              <dd class="sum">${sum(faces)} on the dice${flat} = ${total}</dd>`
          : nothing
      }
    </dl>
    ${dropped.length === 0 ? nothing : html`<p>The wild die shows 1. Dropping the ${listed(dropped)} leaves ${counted}.</p>`}
    ${oddsChart(roll)}
    <dl class="figures">
      ${figures.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  `;
}

/** Where the dice came from, and what it takes to check them. */
function provenance(roll: RollExplanation): TemplateResult {
  const { by, key } = roll;
  return html`
    <p class="provenance ${roll.standing}">
      ${roll.provenance}
      ${by === null ? nothing : `${roll.source === 'typed' ? 'Thrown' : 'Ordered'} by ${by}.`}
      ${key === null || roll.cut ? nothing : html`Its key is <code>${key}</code>`}
    </p>
    ${roll.cut ? halves(roll.cut) : nothing}
  `;
}

/** The two halves of a cut roll's key. An uncut roll has only the host's. */
const halves = ({ host, seat }: NonNullable<RollExplanation['cut']>): TemplateResult =>
  html`<dl class="halves muted">
    <dt>The host’s ${seat === undefined ? 'key' : 'half of the key'}</dt>
    <dd><code>${host}</code></dd>
    ${
      seat === undefined
        ? nothing
        : html`<dt>The player’s half</dt>
            <dd><code>${seat}</code></dd>`
    }
  </dl>`;
