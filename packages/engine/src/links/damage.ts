import type { Damage, Log } from '../log/log';
import { formatLog } from '../log/write';

/**
 * A line to stand where a log was damaged, so that whoever opens a page or a link made from it is
 * told so too. The damaged line itself stays behind, since it might hold a secret.
 */
export const damagedLine = ({ torn }: Pick<Damage, 'torn'>): string =>
  `(the log was damaged from here on)${torn ? '' : '\n'}`;

/** A log's text as a page or a link carries it. */
export const sharedText = ({ timeline, damage }: Log): string =>
  formatLog(timeline.events) + (damage ? damagedLine(damage) : '');
