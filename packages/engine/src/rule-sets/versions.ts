import { type RuleSet, versionsUpTo } from '../rules/rule-set';
import { D10_DOGFIGHT } from './d10-dogfight';
import { D6_CAPITAL } from './d6-capital';

/** The newest version of each rule set, which is what a new battle uses. */
export const RULE_SETS: readonly RuleSet[] = [D6_CAPITAL, D10_DOGFIGHT];

/** Every version of every rule set, oldest first. A log is always played under its own version. */
export const RULE_SET_VERSIONS: readonly RuleSet[] = RULE_SETS.flatMap(versionsUpTo);

/** The versions of one rule set, oldest first; none if the id is unknown. */
export const versionsOf = (id: unknown): RuleSet[] =>
  RULE_SET_VERSIONS.filter((rules) => rules.id === id);

/** The newest version of the same rule set, as for a battle that follows on from an old log. */
export const newestVersion = (rules: RuleSet): RuleSet => versionsOf(rules.id).at(-1) ?? rules;
