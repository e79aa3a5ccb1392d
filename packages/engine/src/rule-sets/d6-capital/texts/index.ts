import type { RuleText } from '../../../rules/rule-text';
import { ABOARD_TEXTS } from './aboard';
import { CAPITAL_SHIP_TEXTS } from './capital-ships';
import { SMALL_CRAFT_TEXTS } from './small-craft';

export const TEXTS: readonly RuleText[] = [
  ...CAPITAL_SHIP_TEXTS,
  ...SMALL_CRAFT_TEXTS,
  ...ABOARD_TEXTS,
];
