import { type BattleState, isGone, type Ship } from '../battle';
import type { HasFitness } from './fitness';

/** common.capture */

export const isCaptured = ({ captured }: BattleState, { id }: Pick<Ship, 'id'>): boolean =>
  captured.includes(id);

export const hasEscaped = (battle: BattleState, ship: Ship): boolean =>
  ship.status === 'withdrawn' && !isCaptured(battle, ship);

/** What the end of a round changes: a ship that was helpless at the last one too is captured. */
export function capturesAtRoundEnd(
  { fitness }: HasFitness,
  battle: BattleState,
): Pick<BattleState, 'helpless' | 'captured'> {
  const helpless: string[] = [];
  let { captured } = battle;
  for (const ship of battle.ships) {
    if (isGone(ship) || isCaptured(battle, ship) || !fitness.helpless(ship, battle)) continue;
    if (battle.helpless.includes(ship.id)) captured = [...captured, ship.id];
    else helpless.push(ship.id);
  }
  return { helpless, captured };
}
