import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { attempt, Refusal, reject, type Result } from '../base/result';
import { listed } from '../base/words';
import type { Definition, Imported } from '../rules/reader';
import { readersOf } from '../rule-sets/readers';
import type { Games, RuleSet } from '../rules/rule-set';

export type { Definition, Imported };

const Definitions = z.array(z.looseObject({ id: z.string() })).optional();

/** What a reader gives is checked, since it may come from outside. */
const Found = z.strictObject({
  ships: Definitions,
  characters: Definitions,
  warnings: z.array(z.looseObject({ message: z.string() })).optional(),
});

type Looks = readonly (readonly [RegExp, string])[];

/** Broadside's own files, which have labels such as `hull:` and must not be taken for stat blocks. */
const OWN_FILES: Looks = [
  [/^\s*\{[^\n]*"battle-started"/, 'a battle log'],
  [/(?:^|[{,]) {0,8}"?rules"? ?: ?"?[a-z\d-]+"? *(?:$|[,#])/m, 'a battle file already'],
  [/^ {0,8}- \{? ?id:|^\[\s*\{\s*"id":/m, 'a list for a battle file already'],
];

/** Other texts that people try, each with what to call it. */
const LOOKALIKES: Looks = [
  [/^\s*$/, 'empty'],
  [/^%PDF-/, 'a PDF, from which the text must be copied first'],
  [/^\{\\rtf/, 'a word processor’s document, from which the text must be copied first'],
  [
    /^\s*[[{][^]*"(?:_id|prototypeToken|system)" ?:/,
    'from Foundry, but no actor of a known system',
  ],
  [/^\s*(?:\[\s*)?\{\s*"/, 'JSON of another kind'],
  [/\b(?:silhouette|hull trauma|armou?r class|damage threshold)\b/i, 'written for another game'],
  [/^\s*<(?:!doctype|html|\?xml)/i, 'a web page with no stat block on it'],
  [/^(?:[^\n,;\t]{0,30}[,;\t]){3}[^\n]*\n(?:[^\n,;\t]{0,60}[,;\t]){3}/, 'a spreadsheet'],
  [/^[ *-]{0,8}\p{L}[\p{L} ]{1,24}:/mu, 'a list of labels, with too few that are known'],
];

/**
 * The ships and characters in a text, by the first reader that knows its form. One that cannot be
 * used is left out with a warning; if that leaves none, the text is refused.
 */
export const importShips = (
  text: string,
  games: Games,
): Result<Imported & { readonly rules: RuleSet }> =>
  attempt(() => {
    if (text.length > LIMITS.imported)
      reject(`this is longer than the limit of ${LIMITS.imported} characters`);
    const start = text.slice(0, 20_000);
    const among = (looks: Looks): string | undefined =>
      looks.find(([look]) => look.test(start))?.[1];
    const ownFile = among(OWN_FILES);
    for (const rules of ownFile ? [] : games)
      for (const reader of readersOf(rules)) {
        const found = reader.read(text);
        if (!found) continue;
        if (!Found.safeParse(found).success)
          reject(`the reader of ${reader.reads} must give ships or characters, each with an id`);
        const { ships = [], characters = [], warnings = [] } = found;
        if (ships.length + characters.length > 0) return { rules, ships, characters, warnings };
        if (warnings.length > 0) throw new Refusal(warnings);
      }
    const seems = ownFile ?? among(LOOKALIKES) ?? 'ordinary text';
    const forms = new Set(games.flatMap(readersOf).map(({ reads }) => reads));
    return reject(
      `found no ship or character: this seems to be ${seems}. Broadside reads ${listed([...forms])}`,
    );
  });
