import { matchKeyword } from '../base/keywords';
import { refuse } from '../base/result';
import { listed, quoted } from '../base/words';
import type { Spec } from '../events/ship';
import type { History } from '../log/history';
import { isMapping, keyIn } from '../schema/input-hints';

/** common.join: ships that are in no log until the game master brings them in. */

/** Those that are not in the battle. One whose `join` is undone is in reserve again. */
export const stillInReserve = ({ fold }: History, reserves: readonly Spec[]): Spec[] =>
  reserves.filter(({ id }) => !fold.battle.ships.some((ship) => ship.id === id));

/** An order as it was given or, if it is a `join` that names a reserve, with that ship in full. */
export function withReserve(history: History, reserves: readonly Spec[], order: unknown): unknown {
  if (!isMapping(order)) return order;
  const [name, word] = [keyIn(order, 'do'), keyIn(order, 'ship')];
  if (typeof name !== 'string' || !matchKeyword(name, ['join']) || typeof word !== 'string')
    return order;
  const ship =
    reserves.find(({ id, name }) => matchKeyword(word, [id, name])) ??
    refuse('common.join', whyNoReserve(word, stillInReserve(history, reserves)));
  const fields = Object.entries(order).filter(([key]) => !matchKeyword(key, ['ship']));
  return { ...Object.fromEntries(fields), ship };
}

function whyNoReserve(word: string, left: readonly Spec[]): string {
  const lack = `no ship ${quoted(word)} is in reserve`;
  return left.length > 0
    ? `${lack}, only ${listed(left.map(({ id }) => id))}`
    : `${lack} here. Reserves are kept with the dice’s secret, where the battle was started; elsewhere, give the whole ship`;
}
