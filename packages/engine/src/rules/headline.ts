import { CheckResolved } from './common-outcomes';
import type { Voice } from './voice';

/** An order in one line, with its result apart so that a page can pick it out. */
export interface Headline {
  /** `Liberty hits Avenger`. */
  readonly text: string;
  /** `4 points, front shield down`; empty if there is nothing to add, or nothing yet. */
  readonly result: string;
  /** A `kill` takes a ship out of the battle. A `success` does no harm, and a `miss` is any failure. */
  readonly tone: 'plain' | 'miss' | 'success' | 'hit' | 'kill';
}

export const formatHeadline = ({ text, result }: Headline): string =>
  result ? `${text}: ${result}` : text;

/** Makes a headline whose result lists those of `results` that are there. */
export function headline(
  text: string,
  tone: Headline['tone'] = 'plain',
  ...results: (string | false | null | undefined)[]
): Headline {
  return { text, result: results.filter(Boolean).join(', '), tone };
}

/** Any roll against a difficulty, for its own sake. */
export function checkHeadline(text: string, say: Voice): Headline {
  const { total, difficulty, success } = say.outcome(CheckResolved) ?? {};
  if (total === undefined) return headline(text);
  if (difficulty === undefined) return headline(text, 'plain', `${total}`);
  const verdict = `${success ? 'success' : 'failure'}, ${total} against ${difficulty}`;
  return headline(text, success ? 'success' : 'miss', verdict);
}

/** An order that takes effect only if its roll succeeds. */
export function attemptHeadline(
  say: Voice,
  who: string,
  [does, toDo]: [string, string],
  effect: string[] = [],
): Headline {
  const success = say.outcome(CheckResolved)?.success;
  if (success) return headline(`${who} ${does}`, 'success', ...effect);
  return success === undefined
    ? headline(`${who} tries to ${toDo}`)
    : headline(`${who} fails to ${toDo}`, 'miss');
}
