import { awaited, type History, listed, type SeatStatus, shortName } from '@broadside/engine';

/** What the table waits for: an answer, a cut, or else the ships that have yet to act. */
export function waitingInWords({ fold: { battle } }: History, status: SeatStatus): string {
  if (!status.table || battle.ended) return '';
  const wait = awaited(status);
  if (wait)
    return wait.stopped ? `Waiting for ${wait.who}${wait.answer ? ' to answer' : ''}.` : 'Rolling…';
  const names = status.table.yetToAct
    .flatMap((id) => battle.ships.find((ship) => ship.id === id) ?? [])
    .map((ship) => shortName(ship, battle));
  const rest = names.length > 0 ? `Yet to act: ${listed(names)}.` : 'Every ship has acted.';
  return `Round ${battle.round}. ${rest}`;
}
