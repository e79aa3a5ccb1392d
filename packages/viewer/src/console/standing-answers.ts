import { type History, type StandingAnswers, standingChoices } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { chips } from './fields';
import { html } from '../kit/html';

const ASK = { value: undefined, label: 'Ask me' };

/** The controls for what a seat answers without being asked. */
export function standingAnswers(
  { rules, start }: History,
  standing: StandingAnswers,
  change: (change: Partial<StandingAnswers>) => void,
): TemplateResult {
  const pick = <T>(
    label: string,
    now: T,
    options: readonly { value: T; label: string }[],
    set: (value: T) => void,
  ): TemplateResult =>
    chips(
      label,
      options.map((option) => ({ ...option, chosen: option.value === now })),
      ({ value }) => set(value),
    );
  const questions = standingChoices(rules);
  const offers = questions.filter(({ options }) => options.length === 0).map(({ label }) => label);
  const choices = questions
    .filter(({ options }) => options.length > 0)
    .map(({ name, label, options }) =>
      pick(label, standing.choices[name], [ASK, ...options], (value) => {
        const { [name]: replaced, ...others } = standing.choices;
        change({ choices: value === undefined ? others : { ...others, [name]: value } });
      }),
    );
  const rolls = pick<StandingAnswers['rolls']>(
    'My dice',
    standing.rolls,
    [
      { value: 'engine', label: 'The engine rolls' },
      { value: 'ask', label: 'Ask me for each' },
    ],
    (value) => change({ rolls: value }),
  );
  const offered = pick<StandingAnswers['offers']>(
    offers.join(' and '),
    standing.offers,
    [
      { value: 'ask', label: 'Ask before each roll' },
      { value: 'defending', label: 'Ask when attacked' },
      { value: 'skip', label: 'Only as my order says' },
    ],
    (value) => change({ offers: value }),
  );
  return html`<p class="muted whole">These answer for you, so that nobody has to wait.</p>
    ${choices}
    ${start.diceFrom === 'typed' ? nothing : [rolls, offers.length > 0 ? offered : nothing]}`;
}
