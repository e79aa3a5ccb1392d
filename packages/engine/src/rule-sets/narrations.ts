import type { RuleSet } from '../rules/rule-set';

export const narrationOf = ({ narration }: RuleSet): RuleSet['narration'] => narration;
