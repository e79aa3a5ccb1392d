import { failure, type Result, success } from '../base/result';
import type { Games, Imported, RuleSet } from '../rules/rule-set';

/** The ships in a text, by the first game that can read it. If none can, the first one's reasons. */
export function importShips(
  text: string,
  games: Games,
): Result<Imported & { readonly rules: RuleSet }> {
  let refusal: Result<never> | undefined;
  for (const rules of games) {
    const read = rules.readShips?.(text);
    if (read?.ok) return success({ ...read.value, rules });
    refusal ??= read;
  }
  return refusal ?? failure({ message: 'this game reads no ships from text' });
}
