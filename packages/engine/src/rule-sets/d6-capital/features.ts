import type { BattleState } from '../../rules/battle';

/** The rules version that brought each feature. */
const FEATURES = { smallCraft: 2, tractorBeams: 2, hyperspace: 2 };

export const has = ({ rulesVersion }: BattleState, feature: keyof typeof FEATURES): boolean =>
  rulesVersion >= FEATURES[feature];
