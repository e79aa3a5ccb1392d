import { type History, openVerdict, pendingAt } from '@broadside/engine';
import { colour, print } from './output';

/** Tells a verdict that the log did not have after the event `since`, and to a game master how to act on it. */
export function printVerdict(history: History, since: number | undefined, mayEnd = true): void {
  const verdict = pendingAt(history) ? undefined : openVerdict(history);
  if (!verdict) return;
  // An order that was still waiting then had not had its verdict told.
  const told = since !== undefined && !pendingAt(history, since) && openVerdict(history, since);
  if (told && told.text === verdict.text) return;
  print(`Verdict: ${verdict.text}`, colour.bold);
  const { winner } = verdict.ending;
  const side = winner === undefined || /^[\p{L}\p{N}]+$/u.test(winner) ? winner : `"${winner}"`;
  const order = ['end-battle', side].filter(Boolean).join(' ');
  if (mayEnd) print(`Play on, or end the battle with the order: ${order}`, colour.dim);
}
