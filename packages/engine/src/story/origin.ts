import type { RuleText } from '../rules/rule-set';
import { sentences } from './words';

const ORIGINS: Record<RuleText['origin'], string> = {
  source: 'From the rule set’s source page.',
  companion: 'From another page of the same rules, or the base game.',
  ruling: 'A ruling of Broadside’s, where the books are silent.',
};

/** Where a rule comes from. */
export const originInWords = ({ origin, except }: RuleText): string =>
  sentences(ORIGINS[origin], except);
