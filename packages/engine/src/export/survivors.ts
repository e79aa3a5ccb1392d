import type { History } from '../log/history';
import { newestVersion } from '../rules/rule-set';
import { sees, type Sight } from '../rules/sight';
import { brief } from '../schema/brief';

/** The ships that were not destroyed, as a battle file lists them, each with the damage that is not restored. */
export function survivorsOf(
  { rules, fold }: History,
  side?: Sight,
  restore: readonly string[] = [],
): unknown[] {
  return fold.battle.ships
    .filter(({ status, spec }) => status !== 'destroyed' && sees(side, spec.side))
    .map((ship) => brief(newestVersion(rules).spec, rules.carriedOver(ship, restore)));
}
