import type { TemplateResult } from 'lit';
import { html } from './html';

const PATHS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  roundBack: 'M12 6l-6 6 6 6M18 6l-6 6 6 6',
  roundForward: 'M12 6l6 6-6 6M6 6l6 6-6 6',
  eventBack: 'M13 9l-3 3 3 3',
  eventForward: 'M11 9l3 3-3 3',
  up: 'M6 15l6-6 6 6',
  sliders: 'M4 8h8M16 8h4M4 16h4M12 16h8M14 5.5v5M10 13.5v5',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7',
  alert: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  wait: 'M12 4a8 8 0 1 0 8 8',
  link: 'M9 15l6-6M11 6.5l1-1a4.5 4.5 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.5 4.5 0 0 1 5.5 12l1-1',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6',
  keys: 'M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 14.5h8',
  target: 'M12 6a6 6 0 1 0 .1 0M12 3v5M12 16v5M3 12h5M16 12h5',
  open: 'M3 6h7l2 2h9v11H3z',
  phone: 'M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM12 17.5v.1',
  plus: 'M12 5v14M5 12h14',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  theme: 'M12 4a8 8 0 1 0 .1 0M12 4v16M12 9l4.5-3.5M12 14l7.5-5M12 19l8-6',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  turn: 'M3 17l6-1 5-9h7M18 4l3 3-3 3',
  person: 'M12 4a4 4 0 1 0 .1 0M4.5 20a7.5 6 0 0 1 15 0',
  mark: 'M7 3l4 17-4-3-4 3zM13 8h7M14 12.5h8M15 17h5',
} as const;

export type IconName = keyof typeof PATHS;

/** A decorative glyph: whatever holds it supplies the words. */
export function icon(name: IconName): TemplateResult {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
