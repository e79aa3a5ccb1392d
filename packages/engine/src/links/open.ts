import { finish, type Progress } from '../base/progress';
import { type Reading, readingLog } from '../load/reading';
import { attempt, type Result, unwrap } from '../base/result';
import { isLink } from './address';
import { parseLink, readLink } from './parse-link';
import { logInHtml } from './page';
import { GAMES } from '../rule-sets';
import type { Games } from '../rules/rule-set';

/** The log's own text in a log or an exported page. A link has none until it is read. */
const textIn = (text: string): Result<string | undefined> =>
  attempt(() =>
    /^\s*\{/.test(text) ? text : (logInHtml(text) ?? (isLink(text) ? undefined : text)),
  );

/** The log's own text, out of a log, an exported page or a link. */
export const logTextOf = (text: string, games?: Games): Result<string> =>
  attempt(() => unwrap(textIn(text)) ?? unwrap(parseLink(text, games)));

/** Reads a log, an exported page or a link. */
export const openText = (text: string, games?: Games): Reading => finish(openingText(text, games));

/** `openText` in steps, for a caller that shows progress. */
export function* openingText(text: string, games = GAMES): Progress<Reading> {
  const log = textIn(text);
  if (!log.ok) return log;
  return log.value === undefined ? readLink(text, games) : yield* readingLog(log.value, games);
}
