import { COMMON_TEXTS } from '../rules/common-texts';
import type { RuleSet, RuleText } from '../rules/rule-set';
import { D10_DOGFIGHT } from './d10-dogfight';
import { D6_CAPITAL } from './d6-capital';

export const RULE_SETS: readonly RuleSet[] = [D6_CAPITAL, D10_DOGFIGHT];

export const RULE_TEXTS: readonly RuleText[] = [
  ...COMMON_TEXTS,
  ...RULE_SETS.flatMap(({ texts }) => texts),
];

export const ruleText = (id: string): RuleText | undefined =>
  RULE_TEXTS.find((rule) => rule.id === id);
