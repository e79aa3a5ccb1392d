import { canonicalJson } from '../base/hash';
import { LIMITS } from '../base/limits';
import { memoised } from '../base/memoised';
import { attempt, Refusal, reject } from '../base/result';
import { counted, listed } from '../base/words';
import type { Games, RuleSet } from '../rules/rule-set';
import { brief } from '../schema/brief';
import { arriving, specFor, unnumbered } from './copies';
import {
  formatHangar,
  type HangarDefinition,
  type HangarEntry,
  nameOfEntry,
  parseHangar,
} from './entries';

/** Where the hangar's one text is kept: a file, or the browser's database. */
export interface HangarStore {
  /** What to call it in a message. */
  readonly name: string;
  read(): Promise<string | undefined>;
  /** Replaces the text in one step, which no other writer can come between. */
  update(change: (text: string | undefined) => string): Promise<void>;
}

/** Something to keep. It gets the key that it asks for, or else its id, with a number if that is taken. */
export type Arrival = Omit<HangarEntry, 'key' | 'stock'> & { readonly key?: string };

export interface Kept {
  readonly entry: HangarEntry;
  /** A `namesake` is kept beside another of its name. One that is `known` was there already. */
  readonly how: 'new' | 'namesake' | 'known';
}

/** Where a ship was on one battle's map means nothing in the next. */
const ON_THE_MAP = ['position', 'heading', 'velocity'];

/** The ships and characters that are kept for next time. Whatever goes wrong is thrown as a `Refusal`. */
export class Hangar {
  constructor(
    private readonly store: HangarStore,
    private readonly games: Games,
  ) {}

  /** What has been kept, the latest first, and then each game's ready-made ships. */
  async list(): Promise<HangarEntry[]> {
    const [text, stock] = await Promise.all([this.store.read(), this.#stock()]);
    return [...this.#entriesIn(text).reverse(), ...stock];
  }

  /** All that has been kept, as one file. */
  async export(): Promise<string> {
    return formatHangar(this.#entriesIn(await this.store.read()));
  }

  /** Keeps all of these, or none. Nothing that is there is ever replaced. */
  async keep(arrivals: readonly Arrival[]): Promise<Kept[]> {
    const stock = await this.#stock();
    // What belongs to a game that is not here is kept as it is.
    const checked = arrivals.map((one) => {
      const rules = this.games.find(({ id }) => id === one.rules);
      return rules && one.kind === 'ship' ? checkedShip(rules, one) : one;
    });
    let kept: Kept[] = [];
    await this.store.update((text) => {
      const stored = this.#entriesIn(text);
      kept = checked.map(berthsBeside([...stock, ...stored]));
      const all = [...stored, ...kept.flatMap(({ entry, how }) => (how === 'known' ? [] : entry))];
      if (all.length > LIMITS.hangar)
        reject(`the hangar holds at most ${LIMITS.hangar} ships and characters, so none was added`);
      return formatHangar(all);
    });
    return kept;
  }

  /** Takes out these very entries, and not whatever another writer has since put under their keys. */
  async remove(entries: readonly HangarEntry[]): Promise<void> {
    const fixed = entries.find(({ stock }) => stock);
    if (fixed) reject(`${nameOfEntry(fixed)} comes with Broadside, and cannot be removed`);
    const gone = new Set(entries.map(canonicalJson));
    await this.store.update((text) =>
      formatHangar(this.#entriesIn(text).filter((entry) => !gone.has(canonicalJson(entry)))),
    );
  }

  #entriesIn(text: string | undefined): HangarEntry[] {
    const read = attempt(() => (text === undefined ? [] : parseHangar(text)));
    return read.ok ? read.value : reject(`${this.store.name}: ${read.problems[0]?.message}`);
  }

  async #stock(): Promise<HangarEntry[]> {
    return (await Promise.all(this.games.filter(({ base }) => !base).map(stockOf))).flat();
  }
}

const stockOf = memoised(async (rules: RuleSet): Promise<HangarEntry[]> =>
  ((await rules.stock?.()) ?? []).map(({ note, ...definition }) => ({
    ...checkedShip(rules, { rules: rules.id, kind: 'ship', note, definition }),
    key: definition.id,
    stock: true,
  })),
);

/** Every ship is written in one way, so that it is known again. */
function checkedShip(rules: RuleSet, arrival: Arrival): Arrival {
  const spec = attempt(() => arriving(rules, specFor(rules, arrival.definition)).spec);
  if (!spec.ok) {
    const name = nameOfEntry(arrival);
    throw new Refusal(spec.problems.map(({ message }) => ({ message: `${name}: ${message}` })));
  }
  const lasting = Object.entries(brief(rules.spec, spec.value) as object).filter(
    ([key]) => !ON_THE_MAP.includes(key),
  );
  return { ...arrival, definition: Object.fromEntries(lasting) as HangarDefinition };
}

/** Two things are the same if they differ only in their side, or in a copy's number. */
function likenessOf({ rules, kind, definition }: Arrival): string {
  const { id, name = id, side: _side, ...rest } = unnumbered(definition);
  return canonicalJson([rules, kind, name, rest]);
}

/** Makes the function that finds each arrival its place, after these entries and the arrivals before it. */
function berthsBeside(present: readonly HangarEntry[]): (arrival: Arrival) => Kept {
  const titleOf = (one: Arrival): string => `${one.rules} ${nameOfEntry(one).toLowerCase()}`;
  const known = new Map(present.map((entry) => [likenessOf(entry), entry]));
  const keys = new Set(present.map(({ key }) => key));
  const titles = new Set(present.map(titleOf));
  return (arrival) => {
    const likeness = likenessOf(arrival);
    const same = known.get(likeness);
    if (same) return { entry: same, how: 'known' };

    const { key: wanted = arrival.definition.id, ...rest } = arrival;
    let key = wanted;
    for (let count = 2; keys.has(key); count++) key = `${wanted.slice(0, LIMITS.id - 6)}-${count}`;
    const entry = { key, ...rest };
    const how = titles.has(titleOf(entry)) ? 'namesake' : 'new';
    known.set(likeness, entry);
    keys.add(key);
    titles.add(titleOf(entry));
    return { entry, how };
  };
}

/** What `keep` did, in a few sentences. */
export function keptInWords(kept: readonly Kept[]): string[] {
  const those = (...ways: Kept['how'][]): HangarEntry[] => [
    ...new Set(kept.filter(({ how }) => ways.includes(how)).map(({ entry }) => entry)),
  ];
  const some = (words: readonly string[]): string =>
    listed(words.length > 6 ? [...words.slice(0, 5), counted(words.length - 5, 'other')] : words);
  const [added, namesakes] = [those('new', 'namesake'), those('namesake')];
  const known = those('known').filter((entry) => !added.includes(entry));
  const twins = namesakes.map((entry) => `${nameOfEntry(entry)} (${entry.key})`);
  return [
    added.length > 0 && `Kept in the hangar: ${some(added.map(nameOfEntry))}.`,
    twins.length > 0 && `Another has the same name, so both are kept: ${some(twins)}.`,
    known.length > 0 && `In the hangar already: ${some(known.map(nameOfEntry))}.`,
  ].filter((line) => line !== false);
}
