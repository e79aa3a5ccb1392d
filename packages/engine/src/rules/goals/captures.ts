import { type BattleState, isGone, type Ship } from '../battle';
import type { HasFitness } from './fitness';

/** common.capture */

export const isCaptured = ({ captured }: BattleState, { id }: Pick<Ship, 'id'>): boolean =>
  captured.includes(id);

export const hasEscaped = (battle: BattleState, ship: Ship): boolean =>
  ship.status === 'withdrawn' && !isCaptured(battle, ship);

/** It counts toward a goal that protects it. */
export const isSafe = (battle: BattleState, ship: Ship): boolean =>
  (ship.status === 'active' || ship.status === 'withdrawn') && !isCaptured(battle, ship);

export const wasSafeAfter = ({ safety }: BattleState, { id }: Ship, round: number): boolean =>
  safety.findLast((one) => one.ship === id && one.round <= round)?.safe ?? true;

/** What the end of a round changes: a ship that was helpless at the last one too is captured. */
export function capturesAtRoundEnd(
  { fitness }: HasFitness,
  battle: BattleState,
): Pick<BattleState, 'helpless' | 'captured' | 'safety'> {
  const helpless: string[] = [];
  const { round } = battle;
  let { captured, safety } = battle;
  for (const ship of battle.ships) {
    const open = !isGone(ship) && !isCaptured(battle, ship) && fitness.helpless(ship, battle);
    const taken = open && battle.helpless.includes(ship.id);
    if (taken) captured = [...captured, ship.id];
    else if (open) helpless.push(ship.id);
    const safe = !taken && isSafe(battle, ship);
    if (safe !== wasSafeAfter(battle, ship, round))
      safety = [...safety, { ship: ship.id, round, safe }];
  }
  return { helpless, captured, safety };
}
