import { LIMITS } from '../base/limits';
import { finish } from '../base/progress';
import { attempt, reject, type Result, unwrap } from '../base/result';
import { readingInto, type ReadLog } from '../load/reading';
import { Timeline } from '../log/timeline';
import type { Games } from '../rules/rule-set';
import { partsOfLink } from './address';
import { damagedLine, sharedText } from './damage';
import { parsePayload } from './payload';
import { rebuild } from './rebuild';
import { GAMES } from '../rule-sets';

const TOO_LONG = `this link is longer than the limit of ${LIMITS.link} characters`;

/** The log that a link holds. A link that was altered gives a log whose last hash is wrong. */
export function readLink(text: string, games = GAMES): Result<ReadLog> {
  return attempt(() => {
    // Line breaks do not count toward the limit, but no mail program doubles a text's length.
    if (text.length > 2 * LIMITS.link) reject(TOO_LONG);
    const { version, packed } = partsOfLink(text) ?? reject('this is not a link to a battle');
    if (packed.length > LIMITS.link) reject(TOO_LONG);

    const { last, events: items, damage } = parsePayload(version, packed);
    if (items.length > LIMITS.events)
      reject(`this link holds more than the limit of ${LIMITS.events} events`);
    const draft = rebuild(items, last, games);
    const ending = finish(readingInto(draft, damage ? damagedLine(damage) : '', draft.length));
    return { timeline: Timeline.of(draft), ...unwrap(ending) };
  });
}

/** The text of that log. */
export const parseLink = (text: string, games?: Games): Result<string> =>
  attempt(() => sharedText(unwrap(readLink(text, games))));
