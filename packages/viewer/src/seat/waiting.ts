import { awaited, type History, roundInWords, type SeatStatus } from '@broadside/engine';

/** What the table waits for: an answer, a cut, or else the ships that have yet to act. */
export function waitingInWords(history: History, status: SeatStatus): string {
  if (!status.table) return '';
  const wait = awaited(status);
  if (wait)
    return wait.stopped ? `Waiting for ${wait.who}${wait.answer ? ' to answer' : ''}.` : 'Rolling…';
  return roundInWords(history);
}
