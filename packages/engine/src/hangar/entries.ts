import * as z from 'zod';
import { didYouMean, wordsOf } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { memoised } from '../base/memoised';
import { reject } from '../base/result';
import { listed, quoted } from '../base/words';
import { plainData } from '../export/plain';
import type { RuleSet } from '../rules/rule-set';
import { isMapping } from '../schema/input-hints';
import { Id, Name } from '../schema/values';

const FORMAT = 1;

const Entry = z.strictObject({
  /** What it is asked for by. Two entries may have one name, and never one key. */
  key: Id,
  /** The id of its game. */
  rules: Name,
  kind: z.enum(['ship', 'character']),
  /** What it is, or where it came from. */
  note: z.string().max(LIMITS.text),
  /** As a battle file lists it. */
  definition: z.looseObject({ id: Id, name: Name.optional() }),
});

/** A ship or a character in the hangar. Those in `stock` come with their game, and are not stored. */
export type HangarEntry = Readonly<z.infer<typeof Entry> & { stock?: true }>;
export type HangarDefinition = HangarEntry['definition'];

export const nameOfEntry = ({ definition }: Pick<HangarEntry, 'definition'>): string =>
  definition.name ?? definition.id;

/** House rules take the ships of the game that they build on. */
export const suits = (entry: Pick<HangarEntry, 'rules'>, { id, base }: RuleSet): boolean =>
  entry.rules === id || entry.rules === base?.id;

export const isHangarFile = (text: string): boolean =>
  /^\s*\{\s*"(?:hangar|entries)"\s*:/.test(text);

/** The hangar as it is stored, and exported: JSON, with an entry to a line. */
export const formatHangar = (entries: readonly HangarEntry[]): string =>
  `{"hangar": ${FORMAT}, "entries": [\n${entries.map((entry) => plainData(JSON.stringify(entry))).join(',\n')}\n]}\n`;

/** Throws a `Refusal` unless every entry can be read, so that none is dropped by the next write. */
export function parseHangar(text: string): HangarEntry[] {
  const file = jsonIn(text);
  if (!isMapping(file) || !Array.isArray(file.entries)) return reject('this is not a hangar');
  if (file.hangar !== FORMAT) reject('this hangar is from a later release of Broadside');
  return file.entries.map((raw, index) => {
    const { data, error } = Entry.safeParse(raw);
    const [issue] = error?.issues ?? [];
    const cause = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
    return data ?? reject(`entry ${index + 1} of this hangar is damaged: ${cause}`);
  });
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return reject('this hangar is damaged or cut short: it is not whole JSON');
  }
}

/** The entries in whose key, name, note or crew each word of the query begins a word. */
export function searchHangar(entries: readonly HangarEntry[], query: string): HangarEntry[] {
  const wanted = wordsOf(query);
  return entries.filter((entry) =>
    wanted.every((one) => wordsIn(entry).some((word) => word.startsWith(one))),
  );
}

const wordsIn = memoised(({ key, kind, note, definition }: HangarEntry) =>
  wordsOf([key, kind, note, ...namesIn(definition)].join(' ')),
);

const namesIn = (value: unknown): unknown[] =>
  [value]
    .flat()
    .filter(isMapping)
    .flatMap(({ name, player, ...rest }) => [
      name,
      player,
      ...Object.values(rest).flatMap(namesIn),
    ]);

/** The one entry that has this key, or else that these words find. */
export function findEntry(entries: readonly HangarEntry[], words: string): HangarEntry {
  const keyed = entries.find(({ key }) => key === words.trim().toLowerCase());
  const found = keyed ? [keyed] : searchHangar(entries, words);
  const keysOf = (some: readonly HangarEntry[]): string[] => some.map(({ key }) => key);
  if (found.length > 1)
    reject(`${quoted(words)} could be ${listed(keysOf(found.slice(0, 8)), 'or')}: give one key`);
  return (
    found[0] ?? reject(`the hangar has no ${quoted(words)}${didYouMean(words, keysOf(entries))}`)
  );
}
