import { counted } from '../base/words';
import type { Review, TurningPoint } from './review-figures';
import { formatPoints } from './words';

/** `Heron escapes: from 40% to 71%`. */
export const turnInWords = ({ question, from, to }: TurningPoint): string =>
  `${question}: from ${from} to ${to}`;

export const TURNING_POINTS = 'Turning points, as the autopilot estimates them';
export const NO_TURNING_POINT = 'No single order clearly turned the battle.';

/** Past this margin a line shows the drift of a battle, and only its largest turns. */
const ROUGH = 0.15;

/** `estimate, ±7 points`, to stand beside a graph. */
export const marginInWords = ({ margin }: Review): string =>
  `${margin > ROUGH ? 'rough' : 'estimate'}, ±${formatPoints(margin)}`;

/** How closely a review looked. */
export function roughnessInWords({ chances, runs, margin }: Review): string {
  const open = chances.filter(({ settled }) => !settled);
  if (open.length === 0) return 'The battle had its verdict from the start.';
  const looked = open.filter((one) => one.runs > 0);
  const where =
    looked.length < open.length
      ? `${looked.length} of ${open.length.toLocaleString('en')} moments`
      : 'every moment';
  const more = looked.some((one) => one.runs > runs) ? ' or more' : '';
  return `${margin > ROUGH ? 'A rough line, from' : 'From'} ${counted(runs, 'run')}${more} at ${where}, give or take ${formatPoints(margin)}.`;
}
