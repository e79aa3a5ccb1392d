import { idFrom, matchKeyword, nearestKeyword } from '../../base/keywords';
import { LIMITS } from '../../base/limits';
import { reject } from '../../base/result';
import { quoted } from '../../base/words';
import { isMapping, keyIn, own, type Siblings } from '../../schema/input-hints';
import { asNumber } from '../../schema/scalars';
import { ARMOUR, figuresOf, itemNamed, SHIELDS } from './equipment';
import { HULL_PLACES, knownPlace, SYSTEMS } from './terms';

/** Turns a vessel that is written in the book's words into one in the battle file's. */

const PLACES: Readonly<Record<string, string>> = {
  'cock pit': 'bridge',
  'driver seat': 'bridge',
  'warp ftl': 'ftl',
  'sublight engine': 'engine',
  'sublight engines': 'engine',
  'power core': 'core',
  'sensor array': 'sensors',
};

/** The location that the rules know by one of the book's names, such as `Power Core MK II`. */
export function bookPlace(name: string): string | undefined {
  const { kind } = itemNamed(name);
  return own(PLACES, kind) ?? knownPlace(kind);
}

export function withBookSpellings(raw: unknown): unknown {
  if (!isMapping(raw)) return raw;
  const vessel = { ...raw };
  const keyFor = (key: string): string => matchKeyword(key, Object.keys(vessel)) ?? key;
  const set = (values: Siblings): void =>
    Object.entries(values).forEach(([key, value]) => (vessel[keyFor(key)] = value));
  const size = String(keyIn(raw, 'size')).trim().toLowerCase();

  /** The figures of the item that a key names in place of a number. */
  function item(
    key: string,
    table: typeof ARMOUR,
    kind: RegExp,
  ): readonly [number, number] | undefined {
    const written = asNumber(keyIn(vessel, key));
    if (typeof written !== 'string') return undefined;
    if (/^\s*(?:none|no|-)\s*$/i.test(written)) return [0, 0];
    const named = itemNamed(written);
    if (!kind.test(named.kind)) return undefined;
    return (
      figuresOf(table, named, size) ??
      reject(`the book has no figures for ${quoted(written)}, so give a number`, [key])
    );
  }

  const armour = item('armour', ARMOUR, /^armou?r$/);
  if (armour) set({ armour: armour[0] });
  const speed = asNumber(keyIn(raw, 'speed'));
  // The book's speed has the armour's cost taken off already, and `speed` is the engine's own.
  if (armour?.[1] && typeof speed === 'number' && keyIn(raw, 'speedModifier') === undefined)
    set({ speed: speed + armour[1], speedModifier: -armour[1] });

  if (keyIn(raw, 'shields') !== undefined && keyIn(raw, 'shield') === undefined) {
    set({ shield: keyIn(raw, 'shields') });
    Reflect.deleteProperty(vessel, keyFor('shields'));
  }
  const shield = item('shield', SHIELDS, /^shield(?: generator)?$/);
  if (shield) set({ shield: shield[0], recharge: keyIn(raw, 'recharge') ?? shield[1] });

  const heads = asNumber(keyIn(raw, 'crew'));
  if (typeof heads === 'number' && Number.isInteger(heads) && heads > 0)
    set({ crew: crewOf(heads) });

  const locations = keyIn(raw, 'locations');
  if (isMapping(locations)) set(placesOf(locations, raw));
  return vessel;
}

function crewOf(heads: number): object[] {
  if (heads > LIMITS.list)
    reject(`expected at most ${LIMITS.list} people; found ${heads}`, ['crew']);
  return Array.from({ length: heads }, (_, index) => ({
    id: index ? `crew-${index + 1}` : 'pilot',
  }));
}

/** A name that is written as the book would, and is no slip for a known one, is a module without a rule. */
function placesOf(locations: Siblings, vessel: Siblings): Siblings {
  const listOf = (key: string): unknown[] => [keyIn(vessel, key) ?? []].flat();
  const modules = listOf('modules');
  const declared = [
    ...modules,
    ...listOf('weapons').map((one) => isMapping(one) && keyIn(one, 'id')),
  ]
    .filter((id) => typeof id === 'string')
    .map((id) => id.trim().toLowerCase());
  const known = [...SYSTEMS, ...HULL_PLACES, 'cockpit', ...declared];
  const rows = Object.entries(locations).map(([span, name]) => {
    if (typeof name !== 'string' || declared.includes(name.trim().toLowerCase()))
      return [span, name];
    const id = idFrom(name, LIMITS.id);
    const place = bookPlace(name);
    if (place ?? !/^\s*\p{Lu}/u.test(name)) return [span, place ?? name];
    if (id && !nearestKeyword(id, known) && !modules.includes(id)) modules.push(id);
    return [span, id || name];
  });
  return { locations: Object.fromEntries(rows), modules };
}
