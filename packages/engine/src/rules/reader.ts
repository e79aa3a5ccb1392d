import { idFrom } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { attempt, type Problem } from '../base/result';

/** A ship or a character, as a person would type it in a battle file. */
export interface Definition {
  readonly id: string;
  readonly name?: string;
}

/** A ready-made ship, with a few words on what it is for. */
export interface StockShip extends Definition {
  readonly note: string;
  readonly [key: string]: unknown;
}

export interface Imported {
  readonly ships: readonly Definition[];
  readonly characters: readonly Definition[];
  /** Whatever was guessed or left out, by line. For a ship that was imported, `path` is its place in `ships`. */
  readonly warnings: readonly Problem[];
}

/** Reads ships or characters in one of the forms in which people keep them. */
export interface Reader {
  /** The form, as it would follow "Broadside reads". */
  readonly reads: string;
  /** Undefined if the text is not in this form. */
  read(text: string): Partial<Imported> | undefined;
}

/** How a character joins a ship's definition. */
export interface Boarding<Spec = never> {
  /** The list that they go in. */
  readonly key: string;
  /** What the first in that list is, such as `pilot`, if the order matters. */
  readonly first?: string;
  /** The character as this ship needs them written. */
  fit?(character: Definition, ship: Spec, warn: (what: string) => void): Definition;
}

/** Tells the user what was done about a field. */
export type Warn = (field: string, what: string, at?: { readonly line: number }) => void;

/** A ship or a character that a reader has found in a text, and has yet to read. */
export interface Find {
  readonly kind: 'ship' | 'character';
  readonly name: string;
  readonly line: number;
  /** Its definition, but for its id. Rejecting it leaves it out, with a warning. */
  read(warn: Warn): { readonly name: string };
}

/** Reads each find by itself, so that one which cannot be used costs none of the others. */
export function readEach(finds: readonly Find[]): Imported {
  const read = { ship: [] as { name: string }[], character: [] as { name: string }[] };
  const warnings = finds.flatMap((find) => {
    const { kind, name } = find;
    const place = kind === 'ship' && { path: [read.ship.length] };
    const noted: Problem[] = [];
    const reading = attempt(() =>
      find.read((field, what, { line } = find) =>
        noted.push({ line, ...place, message: `${name}: ${field}: ${what}` }),
      ),
    );
    if (!reading.ok)
      return reading.problems.map(({ message, line = find.line }) => ({
        line,
        message: `${name} is not imported: ${message}`,
      }));
    read[kind].push(reading.value);
    return noted;
  });
  const characters = withIds(read.character, 'character');
  return { ships: withIds(read.ship, 'ship'), characters, warnings };
}

/** Puts an id, made from its name, on each of these. No two are the same. */
export function withIds<T extends { readonly name: string }>(
  things: readonly T[],
  fallback: string,
): (T & { id: string })[] {
  const taken = new Set<string>();
  return things.map((thing) => {
    // Room is left for the number that tells two of the same name apart.
    const id = freeId(idFrom(thing.name, LIMITS.id - 4) || fallback, taken);
    taken.add(id);
    return { id, ...thing };
  });
}

/** The stem, with a number after it if that is taken. */
export function freeId(stem: string, taken: ReadonlySet<string | undefined>): string {
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
  return id;
}
