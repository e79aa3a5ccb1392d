import type { BattleState, Ship } from '../battle';
import type { HasFitness } from './fitness';
import type { Aim } from './aims';
import { isCaptured, isSafe, wasSafeAfter } from './captures';

/** common.goals: whether a goal is met or lost as the battle stands. It runs after every simulated order. */

export type GoalStatus = 'open' | 'met' | 'lost';

/** What one of a goal's ships counts for: toward it, against it for good, or not yet. */
export function shipStatus({ kind, rounds }: Aim, battle: BattleState, ship: Ship): GoalStatus {
  const { status } = ship;
  switch (kind) {
    case 'escape':
      if (status === 'destroyed' || isCaptured(battle, ship)) return 'lost';
      return status === 'withdrawn' ? 'met' : 'open';
    case 'destroy':
      return status === 'active' ? 'open' : status === 'withdrawn' ? 'lost' : 'met';
    case 'capture':
      if (isCaptured(battle, ship)) return 'met';
      return status === 'destroyed' || status === 'withdrawn' ? 'lost' : 'open';
    case 'protect':
      if (battle.round > rounds) return wasSafeAfter(battle, ship, rounds) ? 'met' : 'lost';
      return isSafe(battle, ship) ? 'open' : 'lost';
    case 'defeat':
      return 'open';
  }
}

/** What a goal's ships say of it. One that has yet to join could still count. */
export function statusByShips(aim: Aim, battle: BattleState): GoalStatus {
  if (aim.kind === 'defeat') return 'open';
  let [met, possible] = [0, aim.ships.length];
  for (const ship of battle.ships) {
    const status = aim.ships.includes(ship.id) && shipStatus(aim, battle, ship);
    if (status === 'met') met++;
    if (status === 'lost') possible--;
  }
  return met >= aim.atLeast ? 'met' : possible < aim.atLeast ? 'lost' : 'open';
}

/** Whether a side still has a ship with which to go after its goal. */
export function sideCanFight(
  { fitness }: HasFitness,
  battle: BattleState,
  { side, kind }: Pick<Aim, 'side' | 'kind'>,
): boolean {
  for (const ship of battle.ships) {
    if (ship.spec.side !== side || isCaptured(battle, ship)) continue;
    if (fitness.canFight(ship, battle) || (kind === 'capture' && fitness.canSeize(ship)))
      return true;
  }
  return false;
}

/** A goal on its own. `defeat` is never `met` here, since that depends on the other sides. */
export function goalStatus(game: HasFitness, aim: Aim, battle: BattleState): GoalStatus {
  const status = statusByShips(aim, battle);
  if (status !== 'open' || aim.kind === 'escape' || aim.kind === 'protect') return status;
  return sideCanFight(game, battle, aim) ? 'open' : 'lost';
}

export const hasAppeared = ({ ships }: BattleState, { side }: Pick<Aim, 'side'>): boolean =>
  ships.some(({ spec }) => spec.side === side);
