import type { Reader } from '../rules/reader';
import type { RuleSet } from '../rules/rule-set';
import { VESSELS } from './d10-dogfight/vessel-reader';
import { FOUNDRY } from './d6-capital/readers/foundry';
import { PRINTED } from './d6-capital/readers/printed';

/** These are listed apart from their games, so that a script that imports no ships goes without them. */
const BUILT_IN = new Map<string, readonly Reader[]>([
  ['d6-capital', [FOUNDRY, PRINTED]],
  ['d10-dogfight', [VESSELS]],
]);

/** A game's own readers, or else those of the built-in game that it is or extends. */
export const readersOf = ({ id, base, readers }: RuleSet): readonly Reader[] =>
  readers.length > 0 ? readers : (BUILT_IN.get(base?.id ?? id) ?? []);
