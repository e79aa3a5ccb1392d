import { memoised, type RuleSet } from '@broadside/engine';
import { D10_VIEW } from './d10-dogfight/view';
import { D6_VIEW } from './d6-capital/view';
import { houseView, plainView } from './plain-view';
import type { RuleSetView } from './rule-set-view';

/** The built-in games' looks, by id. Nothing else in the viewer imports a game's folder. */
const VIEWS = new Map<string, RuleSetView>([
  ['d6-capital', D6_VIEW],
  ['d10-dogfight', D10_VIEW],
]);

/** House rules look like the game that they extend, and any other game from outside looks plain. */
export const viewOf = memoised((rules: RuleSet): RuleSetView => {
  if (rules.base) return houseView(viewOf(rules.base), rules, rules.base);
  return (rules.file || rules.missing ? undefined : VIEWS.get(rules.id)) ?? plainView(rules);
});
