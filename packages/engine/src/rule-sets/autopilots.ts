import type { RuleSet } from '../rules/rule-set';

export const autopilotOf = ({ autopilot }: RuleSet): RuleSet['autopilot'] => autopilot;
