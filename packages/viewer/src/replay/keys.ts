import type { TemplateResult } from 'lit';
import { html } from '../kit/html';
import type { Moment } from '../model/moment';
import { byEvent, byHit, byOrder, byRound, byTurningPoint, type Direction } from '../model/moves';
import type { ReplayState } from './replay-state';
import { SPEEDS } from './playhead';

export interface Command {
  readonly label: string;
  /** As `KeyboardEvent.key` has them, with `Shift+` before a named key. */
  readonly keys: readonly string[];
  /** Where it does not, the key is left to the page around the replay. */
  applies?(state: ReplayState): boolean;
  run(state: ReplayState, moment: Moment): void;
}

type Move = (moment: Moment, direction: Direction, state: ReplayState) => number;

const moving = (label: string, move: Move, direction: Direction, ...keys: string[]): Command => ({
  label,
  keys,
  run(state, moment) {
    state.playhead.pause();
    state.playhead.advance(move(moment, direction, state));
  },
});

/** The inspector opens the event that is reached, even the last of an order, which stands for the whole. */
const stepping = (label: string, direction: Direction, ...keys: string[]): Command => ({
  label,
  keys,
  run({ playhead }, moment) {
    playhead.pause();
    playhead.advance(byEvent(moment, direction));
    playhead.open(playhead.at);
  },
});

const pacing = (label: string, direction: Direction, ...keys: string[]): Command => ({
  label,
  keys,
  run({ playhead }) {
    const place = SPEEDS.findIndex((speed) => speed === playhead.speed);
    playhead.changeSpeed(SPEEDS[place + direction] ?? playhead.speed);
  },
});

const toEnd: Move = ({ length }, direction) => (direction === 1 ? length - 1 : 0);

const toHit: Move = (moment, direction, { picked }) => byHit(moment, direction, picked);

const toTurningPoint: Move = (moment, direction, { analysis }) =>
  byTurningPoint(moment, direction, analysis.review.report?.turningPoints ?? []);

export const COMMANDS = {
  play: {
    label: 'Play or pause',
    keys: [' ', 'k'],
    run: ({ playhead }) => (playhead.playing ? playhead.pause() : playhead.play()),
  },
  back: moving('Previous order', byOrder, -1, 'ArrowLeft'),
  forward: moving('Next order', byOrder, 1, 'ArrowRight'),
  eventBack: stepping('Previous event', -1, 'Shift+ArrowLeft', ','),
  eventForward: stepping('Next event', 1, 'Shift+ArrowRight', '.'),
  roundBack: moving('Previous round', byRound, -1, 'PageUp', '['),
  roundForward: moving('Next round', byRound, 1, 'PageDown', ']'),
  start: moving('Start', toEnd, -1, 'Home'),
  end: moving('End', toEnd, 1, 'End'),
  hit: moving('Next hit on the picked ship, or any', toHit, 1, 'h'),
  hitBack: moving('Previous hit', toHit, -1, 'H'),
  turn: moving('Next turning point', toTurningPoint, 1, 't'),
  turnBack: moving('Previous turning point', toTurningPoint, -1, 'T'),
  slower: pacing('Slower', -1, '-'),
  faster: pacing('Faster', 1, '+', '='),
  escape: {
    label: 'Unpick the ship, or leave the search',
    keys: ['Escape'],
    applies: ({ picked, toast }) => picked !== undefined || toast.shown,
    run(state) {
      state.toast.hide();
      state.change({ picked: undefined });
    },
  },
  search: { label: 'Search the story', keys: ['/'], run: (state) => void state.search() },
  link: {
    label: 'Copy link to this moment',
    keys: ['l'],
    run: (state) => void state.copyLink(),
  },
  keys: { label: 'Show the keys', keys: ['?'], run: (state) => state.change({ dialog: 'keys' }) },
} satisfies Record<string, Command>;

const ALL: readonly Command[] = Object.values(COMMANDS);

const SCROLL_KEYS = ['PageUp', 'PageDown', 'Home', 'End'];

const isPanel = (target: EventTarget): boolean =>
  target instanceof Element && target.matches('#panel, .dock');

/** The command that a key press means, unless the press belongs to the control that has the focus. */
export function commandFor(event: KeyboardEvent): Command | undefined {
  const { key, shiftKey, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  const [origin] = event.composedPath();
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(origin instanceof Element)) return;
  if (origin.closest('select, textarea, input:not([type=range])')) return;
  if (key === ' ' && origin.matches('button, summary')) return;
  if (SCROLL_KEYS.includes(key) && event.composedPath().some(isPanel)) return;
  const name = shiftKey && key.length > 1 ? `Shift+${key}` : key;
  return ALL.find(({ keys }) => keys.includes(name));
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  'Shift+ArrowLeft': 'Shift ←',
  'Shift+ArrowRight': 'Shift →',
  H: 'Shift h',
  T: 'Shift t',
};

export const keyName = (key: string): string => KEY_NAMES[key] ?? key;

export function keyList(): TemplateResult {
  return html`<dl class="keys">
    ${ALL.map(
      ({ label, keys }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${keys.map((key) => html`<kbd>${keyName(key)}</kbd> `)}</dd>
        </div>`,
    )}
  </dl>`;
}
