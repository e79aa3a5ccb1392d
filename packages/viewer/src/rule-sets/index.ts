import type { RuleSet } from '@broadside/engine';
import { PLAIN_VIEW } from './plain-view';
import type { RuleSetView } from './rule-set-view';

/** The built-in games' looks, by id. Each adds its own as it is loaded, and any other game looks plain. */
export const VIEWS = new Map<string, RuleSetView>();

/** The id of the built-in game that these rules are, if they are one. */
export const builtInId = ({ id, file, missing }: RuleSet): string => (file || missing ? '' : id);

/** House rules look like the game that they extend, and their own orders look plain. */
export function viewOf(rules: RuleSet): RuleSetView {
  const view = VIEWS.get(builtInId(rules.base ?? rules)) ?? PLAIN_VIEW;
  if (!rules.base) return view;
  return { ...view, cuesOf: (...args) => [view, PLAIN_VIEW].flatMap((one) => one.cuesOf(...args)) };
}
