import { type State, stateAt } from '../driver/state';
import type { LogEvent } from '../events/events';
import type { History } from '../log/history';
import type { Preview } from '../odds';
import { shipIn, sidesOf } from '../rules/battle';
import { only } from '../rules/disclosure';
import { sees, type Sight } from '../rules/sight';
import { Scene } from '../story/audience';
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

/** The state through the screen: of other sides' ships what anyone can see, and of their questions only who is asked. */
export function screenedState(
  history: History,
  sight: Sight,
  seq?: number,
): Pick<State, 'seq'> & Record<'pending' | 'ships', object | null> {
  const state = stateAt(history, seq);
  const visible = ['name', 'side', 'status', ...history.rules.narration.disclosure.sheet];
  const ships = Object.entries(state.ships).map(
    ([id, ship]) => [id, sees(sight, ship.side) ? ship : only(ship, visible)] as const,
  );
  const { pending } = state;
  const heard = !pending || sees(sight, pending.side);
  return {
    ...state,
    pending: heard ? pending : only(pending, ['kind', 'order', 'side']),
    ships: Object.fromEntries(ships),
  };
}

/** Raw events through the screen. Even those that everyone is told of hold figures from other sides' sheets. */
export const screenedEvents = (
  history: History,
  side: Sight,
  events: readonly LogEvent[],
): LogEvent[] =>
  events.filter(
    (event) => side === undefined || new Scene(history, event.seq, { side }).owns(event),
  );
