import { refuse } from '../../base/result';
import type { BattleState } from '../../rules/battle';
import { onlyInNewerRules } from '../../rules/newer-rules';

/** The rules version that brought each feature. */
const FEATURES = {
  smallCraft: 2,
  tractorBeams: 2,
  hyperspace: 2,
  characters: 3,
  hazards: 3,
  craftRepair: 3,
};

export const has = ({ rulesVersion }: BattleState, feature: keyof typeof FEATURES): boolean =>
  rulesVersion >= FEATURES[feature];

/** Refuses what the battle's version lacks, though its schema can hold the order. */
export function requireFeature(
  battle: BattleState,
  feature: keyof typeof FEATURES,
  what: string,
): void {
  if (!has(battle, feature)) refuse('common.orders', onlyInNewerRules(battle.rulesVersion, what));
}
