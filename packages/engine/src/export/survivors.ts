import type { History } from '../log/history';
import { newestVersion } from '../rules/rule-set';
import { brief } from '../schema/brief';

/** The ships that were not destroyed, as a battle file lists them, each with the damage that is not restored. */
export function survivorsOf(
  { rules, fold }: History,
  side?: string,
  restore: readonly string[] = [],
): unknown[] {
  return fold.battle.ships
    .filter(({ status, spec }) => status !== 'destroyed' && spec.side === (side ?? spec.side))
    .map((ship) => brief(newestVersion(rules).spec, rules.carriedOver(ship, restore)));
}
