import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import type { Moment } from '../model/moment';
import { icon } from '../kit/theme';
import type { ReplayState } from './replay-state';
import { onValue, options } from '../kit/fields';
import { COMMANDS, keyName } from './keys';
import { SPEEDS } from './playhead';

const BACKWARDS = ['roundBack', 'back', 'eventBack'] as const;
const FORWARDS = ['eventForward', 'forward', 'roundForward'] as const;

const SCREENED = 'The chances to win are behind the game master’s screen.';

/** The scrubber, with the buttons that play and step. */
export function transport(state: ReplayState, moment: Moment): TemplateResult {
  const { playhead } = state;
  const step = (
    name: (typeof BACKWARDS | typeof FORWARDS)[number],
    atLimit: boolean,
  ): TemplateResult => {
    const { label, keys } = COMMANDS[name];
    // Not `disabled`, which would drop the focus, and the keys with it, at either end.
    return html`<button
      class="quiet icon"
      aria-label=${label}
      title="${label} (${keyName(keys[0] ?? '')})"
      aria-disabled=${atLimit}
      @click=${() => COMMANDS[name].run(state, moment)}
    >
      ${icon(name)}
    </button>`;
  };
  const changeSpeed = onValue((speed) => playhead.changeSpeed(Number(speed)));
  const speeds = SPEEDS.map((speed) => [String(speed), `${speed}×`] as const);
  return html`<div class="transport">
    <div class="buttons" role="group" aria-label="Playback">
      ${BACKWARDS.map((name) => step(name, moment.at === 0))}
      <button
        class="primary play"
        aria-label=${playhead.playing ? 'Pause' : 'Play'}
        title="Play or pause (Space)"
        @click=${() => COMMANDS.play.run(state)}
      >
        ${icon(playhead.playing ? 'pause' : 'play')}
      </button>
      ${FORWARDS.map((name) => step(name, moment.at === playhead.last))}
    </div>
    <p class="position">Event <b>${moment.at}</b> of ${playhead.last}</p>
    <select class="speed" aria-label="Speed" @change=${changeSpeed}>
      ${options(speeds, String(playhead.speed))}
    </select>
    <broadside-scrubber
      .moment=${moment}
      .picked=${state.picked}
      .brief=${state.inPlay}
      .review=${state.analysis.review.graph}
    ></broadside-scrubber>
    <p class="review">
      ${state.screened ? SCREENED : [turningPointButton(state, moment), ' ', state.analysis.review.status()]}
    </p>
  </div>`;
}

function turningPointButton(state: ReplayState, moment: Moment): TemplateResult | typeof nothing {
  const { graph: report, finished } = state.analysis.review;
  if (!report) return nothing;
  const none = report.turningPoints.length === 0;
  return html`<button
    title="${COMMANDS.turn.label} (t). ${report.assumptions}"
    aria-disabled=${none}
    @click=${() => COMMANDS.turn.run(state, moment)}
  >
    ${icon('turn')} ${none && finished ? 'No turning point' : COMMANDS.turn.label}
  </button>`;
}
