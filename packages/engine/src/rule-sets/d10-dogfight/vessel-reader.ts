import { idFrom, wordsOf } from '../../base/keywords';
import { LIMITS } from '../../base/limits';
import { Refusal, reject } from '../../base/result';
import { counted, quoted } from '../../base/words';
import { type Find, type Reader, readEach, type Warn, withIds } from '../../rules/reader';
import { brief } from '../../schema/brief';
import { forgive } from '../../schema/forgive';
import { own, type Siblings } from '../../schema/input-hints';
import { bookPlace } from './book-spellings';
import { figuresOf, type Item, itemNamed, MISSILES, SHIELDS, WEAPONS } from './equipment';
import { Spec } from './spec';
import { type Label, type Line, type VesselText, vesselsIn } from './vessel-text';

export const VESSELS: Reader = {
  reads: 'Endless Horizons vessels as the book prints them',
  read(text) {
    const vessels = vesselsIn(text);
    const isVessel = ({ fields, rows }: VesselText): boolean =>
      fields.hp !== undefined &&
      (rows.length > 0 || (fields.size && (fields.modules ?? fields.crew)) !== undefined);
    return vessels.some(isVessel) ? readEach(vessels.map(findOf)) : undefined;
  },
};

function findOf(vessel: VesselText): Find {
  const { text, line } = vessel.title;
  const name =
    text
      .replace(/^#+ ?| #+$/g, '')
      .slice(0, LIMITS.name)
      .toWellFormed() || 'Unnamed vessel';
  return { kind: 'ship', name, line, read: (warn) => readVessel(name, vessel, warn) };
}

function readVessel(
  name: string,
  { fields, dice, rows }: VesselText,
  warn: Warn,
): { name: string } {
  /** The number or the item at the start of a field. */
  const value = (label: Label, fallback?: string): string | undefined => {
    const field = fields[label];
    const [read] = /^\d+(?:,\d{3})*|^\p{L}[^(,;]*(?<! )/u.exec(field?.text ?? '') ?? [];
    if (read === undefined && fallback) warn(label, `not given, so it is ${fallback}`, field);
    else if (field && read !== field.text)
      warn(label, `${quoted(field.text)} is read as ${read ?? 'nothing'}`, field);
    return read?.replaceAll(',', '') ?? fallback;
  };
  const size = value('size')?.toLowerCase();
  const modules = modulesIn(fields.modules);
  const generator = modules.find(({ kind }) => kind === 'shield generator');
  const shields = value('shields', '0');
  const typed = {
    ...{ id: 'vessel', name, size, hp: value('hp'), moduleHp: value('moduleHp') },
    ...{ speed: value('speed', '0'), armour: value('armour', '0'), crew: value('crew', '1') },
    shield: shields,
    ...rechargeOf(shields, generator, size, (what) => warn('shields', what, fields.shields)),
    locationDice: dice,
    locations: Object.fromEntries(rows.map(({ results, text }) => [results, text])),
    weapons: weaponsOf(modules, size ?? '', (field, what) => warn(field, what, fields.modules)),
  };
  if (rows.length === 0) {
    warn('locations', 'there is no table of modules, so every hit is on the hull');
    Object.assign(typed, { locationDice: undefined, locations: { '2-12': 'hull' } });
  }
  const read = forgive(Spec, typed);
  if (!read.ok) {
    const lineOf = (key: unknown): Line | undefined =>
      key === 'locations' ? rows[0] : own(fields, key === 'shield' ? 'shields' : String(key));
    throw new Refusal(
      read.problems.map((problem) => ({ ...lineOf(problem.path?.[0]), ...problem })),
    );
  }
  for (const row of rows.filter(({ text }) => read.value.modules.includes(idFrom(text, LIMITS.id))))
    warn(row.text, 'these rules have nothing for it to do, so it only takes hits', row);
  warn('crew', 'the book gives only a head count, so every skill is 0', fields.crew);
  const { id: _id, ...vessel } = brief(Spec, read.value) as Siblings;
  return { name, ...vessel };
}

interface Module extends Item {
  readonly name: string;
  readonly count: number;
}

function modulesIn(field: Line | undefined): Module[] {
  const entries = (field?.text ?? '').split(/[,;]/).filter((entry) => wordsOf(entry).length > 0);
  if (entries.length > LIMITS.list) reject(`a vessel has at most ${LIMITS.list} modules`);
  return entries.map((entry) => {
    const [, count = '1', name = ''] =
      /^ ?(?:(\d{1,4}) ?[x×]? (?=\p{L}))?(.*?)[ .]*$/u.exec(
        entry.slice(0, LIMITS.name).toWellFormed(),
      ) ?? [];
    return { ...itemNamed(name), name, count: Number(count) };
  });
}

/** A shield that is given as a number has the recharge of the generator among the modules. */
function rechargeOf(
  shields: string | undefined,
  generator: Module | undefined,
  size: string | undefined,
  warn: (what: string) => void,
): Siblings {
  if (!(Number(shields) > 0)) return {};
  const [, recharge] = (generator && figuresOf(SHIELDS, generator, size ?? '')) ?? [];
  if (recharge === undefined) warn('no known generator is listed, so they do not recharge');
  return { recharge };
}

/** Modules that are no weapon, and have no rule here or have theirs through another field. */
const UNARMED = /armou?r|security|military grade/;

function weaponsOf(modules: readonly Module[], size: string, warn: Warn): object[] {
  const load = modules.find((module) => own(MISSILES, module.kind)?.[module.mark]);
  const figures = (module: Module): object | undefined =>
    figuresOf(own(WEAPONS, module.kind), module, size);
  const launches = (module: Module): boolean => ['battery', 'launcher'].includes(module.kind);
  const launchers = modules.filter(launches).reduce((sum, { count }) => sum + count, 0);
  const weapons = modules.flatMap((module) => {
    const { name, kind, count } = module;
    if (module === load || bookPlace(name) || UNARMED.test(kind)) return [];
    const weapon = figures(module);
    if (!weapon || count > LIMITS.list) {
      warn(
        name,
        'there are no figures for it, so it is left out. If it is a weapon, add it with its damage and range',
      );
      return [];
    }
    warn(name, `${counted(count, 'weapon')} with the figures of the book’s equipment list`);
    if (launches(module) && !load) warn(name, 'no missiles are listed, so it fires the Vikr MK I');
    const missile = launches(module) && {
      missile: own(MISSILES, load?.kind ?? 'vikr')?.[load?.mark ?? 0],
      ...(load && { ammo: Math.ceil(load.count / launchers) }),
    };
    return Array.from({ length: count }, () => ({ name, ...weapon, ...missile }));
  });
  return withIds(weapons, 'weapon');
}
