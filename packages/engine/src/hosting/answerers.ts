import { holds } from '../commands/rights';
import type { Pending } from '../driver/pending';
import { type Answerer, GAME_MASTER, partyAsked } from '../flow/policy';
import type { History } from '../log/history';
import type { Party } from '../rules/order-kind';
import { own } from '../schema/input-hints';
import type { PlayerSeat, TableSettings } from './seats';
import { holdingsOf } from './shares';

/** common.seats: who is asked at a hosted table. */

/** The players who answer for a ship or a character. If there are none, the game master does. */
export const playersOf = (history: History, { seats }: TableSettings, party: Party): PlayerSeat[] =>
  seats.filter((seat) => holds({ role: 'player', ...holdingsOf(history, seats, seat) }, party));

/** Whether the game master has called for this roll. Harm and tables befall a ship, and are not its to make. */
export function isCalledFor(history: History, pending: Pending): boolean {
  if (pending.kind !== 'roll') return false;
  const { by, data } = history.expect(pending.order, 'order-given');
  const ship: unknown = Reflect.get(data.order, 'ship');
  const { givenBy, roles } = history.rules.orders.get(data.order.do) ?? {};
  const role = own(roles, pending.name);
  if (by !== GAME_MASTER || ship === undefined || role === 'harm' || role === 'table') return false;
  return ship === pending.ship || givenBy !== 'player';
}

export function answerersOf(
  history: History,
  settings: TableSettings,
  pending: Pending,
): readonly Answerer[] {
  const players = playersOf(history, settings, partyAsked(history, pending));
  if (players.length === 0) return [{ name: GAME_MASTER, standing: settings.standing }];
  if (!isCalledFor(history, pending)) return players;
  return players.map(({ name, standing }) => ({ name, standing: { ...standing, rolls: 'ask' } }));
}
