import type { History } from '../log/history';
import type { Preview } from '../odds';
import { shipIn, sidesOf } from '../rules/battle';
import { sees, type Sight } from '../rules/sight';
import type { TableView } from './protocol';
import type { SeatView } from './seats';

/** common.screen */

export const SCREEN_CAVEAT =
  'The screen stops spoilers, not snooping: every device still holds the whole log, because it checks the host’s dice.';

/** The sides whose sheets and dice a seat is shown; undefined if that is all. Watchers see what every player does. */
export function sidesSeenBy(
  { fold: { battle } }: History,
  seat: Pick<SeatView, 'role' | 'ships'> | undefined,
  table: Pick<TableView, 'screen' | 'seats'> | undefined,
): string[] | undefined {
  if (seat?.role === 'gm' || table?.screen === false || battle.ended) return undefined;
  const seats = seat?.role === 'player' ? [seat] : (table?.seats ?? []);
  const [first = [], ...others] = seats.map(({ ships }) =>
    sidesOf(battle.ships.filter(({ id }) => ships.includes(id))),
  );
  return first.filter((side) => others.every((sides) => sides.includes(side)));
}

/** An order's odds through the screen: without other sides' pools, or the harm that those decide. */
export function screenedPreview({ fold }: History, preview: Preview, sight: Sight): Preview {
  const rolls = preview.rolls.filter(({ ship }) =>
    sees(sight, shipIn(fold.battle, ship).spec.side),
  );
  return rolls.length === preview.rolls.length ? preview : { rolls, hit: preview.hit };
}
