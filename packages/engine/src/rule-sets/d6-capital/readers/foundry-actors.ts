import { wordsOf } from '../../../base/keywords';
import { LIMITS } from '../../../base/limits';
import { reject } from '../../../base/result';
import { isList, isMapping } from '../../../schema/input-hints';
import { asNumber } from '../../../schema/scalars';

/** Foundry's files: one actor, a list of them, or a compendium with one to a line. */

export interface Stored {
  /** Undefined for a line that is not JSON. */
  readonly json: unknown;
  readonly line: number;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function documentsIn(text: string): Stored[] {
  const whole = parsed(text.trim());
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const isActor = (line: string): boolean => /^\{.*\}\s*$/.test(line) && parsed(line) !== undefined;
  if (whole === undefined && !lines.slice(0, LIMITS.finds).some(isActor))
    reject('this is from Foundry, but it is not whole JSON: export it again, or copy all of it');
  if ((whole === undefined ? lines : [whole].flat()).length > LIMITS.finds)
    reject(`at most ${LIMITS.finds} actors are imported at once`);
  if (whole !== undefined) return placed([whole].flat(), lines);

  // A compendium is only ever added to, so an actor's last line is the one that counts.
  const latest = new Map<unknown, Stored>();
  lines.forEach((line, index) => {
    const json = parsed(line.trim());
    const id = at(json, '_id') ?? index;
    if (at(json, '$$deleted')) latest.delete(id);
    else if (line.trim()) latest.set(id, { json, line: index + 1 });
  });
  return [...latest.values()];
}

/** Gives each of a file's actors the line that has its name. */
function placed(actors: readonly unknown[], lines: readonly string[]): Stored[] {
  let index = 0;
  return actors.map((json) => {
    const name = JSON.stringify(textAt(json, 'name'));
    while (lines.length > 2 && index < lines.length && !lines[index]?.includes(name)) index++;
    return { json, line: index < lines.length ? index + 1 : 1 };
  });
}

/** The value at a path such as `system.move.value`. Older actors say `data` for `system`. */
export const at = (json: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce(
      (node, key) =>
        isMapping(node) ? (node[key] ?? (key === 'system' ? node.data : undefined)) : undefined,
      json,
    );

export function numberAt(json: unknown, path: string): number | undefined {
  const value = asNumber(at(json, path));
  return typeof value === 'number' ? value : undefined;
}

export function textAt(json: unknown, path: string): string {
  const value = at(json, path);
  return typeof value === 'string' ? value.slice(0, LIMITS.name) : '';
}

export function listAt(json: unknown, path: string): unknown[] {
  const value = at(json, path);
  return isList(value) ? value : [];
}

export const typeOf = (json: unknown): string => wordsOf(textAt(json, 'type')).join('-');

export const itemsOf = (actor: unknown, type: string): unknown[] =>
  listAt(actor, 'items').filter((item) => typeOf(item) === type);

const ADDS = 2;

/** What active effects add to a number. Older versions copy an item's effects to its actor, and newer ones do not. */
export function addedTo(actor: unknown, path: string): number {
  const fitted = listAt(actor, 'items').filter((item) => at(item, 'system.equipped.value'));
  const carried = fitted
    .flatMap((item) => listAt(item, 'effects'))
    .filter((effect) => at(effect, 'transfer'));
  const effects = new Map(
    [...carried, ...listAt(actor, 'effects')].map((effect) => [
      at(effect, 'name') ?? at(effect, 'label'),
      effect,
    ]),
  );
  return [...effects.values()]
    .flatMap((effect) => (at(effect, 'disabled') ? [] : listAt(effect, 'changes')))
    .filter(
      (change) =>
        numberAt(change, 'mode') === ADDS &&
        textAt(change, 'key').replace(/^data/, 'system') === path,
    )
    .reduce<number>((sum, change) => sum + (numberAt(change, 'value') ?? 0), 0);
}
