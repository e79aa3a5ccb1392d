import type { RuleSet } from '@broadside/engine';
import { D10_VIEW } from './d10-dogfight/view';
import { D6_VIEW } from './d6-capital/view';
import { PLAIN_VIEW } from './plain-view';
import type { RuleSetView } from './rule-set-view';

/** The built-in games' looks, by id. Any other game looks plain. */
const VIEWS = new Map<string, RuleSetView>([
  ['d6-capital', D6_VIEW],
  ['d10-dogfight', D10_VIEW],
]);

/** The id of the built-in game that these rules are, if they are one. */
export const builtInId = ({ id, file, missing }: RuleSet): string => (file || missing ? '' : id);

/** House rules look like the game that they extend, and their own orders look plain. */
export function viewOf(rules: RuleSet): RuleSetView {
  const view = VIEWS.get(builtInId(rules.base ?? rules)) ?? PLAIN_VIEW;
  if (!rules.base) return view;
  return { ...view, cuesOf: (...args) => [view, PLAIN_VIEW].flatMap((one) => one.cuesOf(...args)) };
}
