import { own } from '../../schema/input-hints';
import { refuse } from '../../base/result';
import { patched } from '../../rules/battle';
import { actorOf, vitalsOf } from './crew';
import { derive } from './derive';
import { checkHasDrive } from './helm';
import { moduleAt, moduleIn, modulesOf, placeName } from './modules';
import type { Module, SheetChange, Sheet, Ship } from './sheet';
import type { Setting, Spec } from './spec';
import { weaponIn } from './weapons';

/** A vessel's first sheet, and the changes that a ruling or a `start` makes to one. */

const RULE = 'common.ruling';

function freshSheet(spec: Spec): Sheet {
  const { hp, shield, moduleHp, weapons, crew } = spec;
  return {
    status: 'active',
    hp,
    shield,
    shieldMax: shield,
    speed: spec.speed + spec.speedModifier,
    powered: true,
    air: true,
    comms: true,
    operable: true,
    lostIn: null,
    chargingSince: null,
    lock: null,
    position: spec.position ?? null,
    modules: Object.fromEntries(modulesOf(spec).map((id) => [id, moduleAt(spec, id, moduleHp)])),
    ammo: Object.fromEntries(
      weapons.flatMap(({ id, ammo }) => (ammo === undefined ? [] : [[id, ammo]])),
    ),
    readyIn: {},
    crew: Object.fromEntries(crew.map(({ id, hp, effort }) => [id, { hp, effort, acted: 0 }])),
    dodges: 0,
    lateDodges: 0,
  };
}

/** A vessel's first sheet. The damage in its `start` counts as taken in round 0. */
export function sheetOf(spec: Spec): Sheet {
  const sheet = freshSheet(spec);
  const ship = { ...sheet, id: spec.id, spec };
  return patched(sheet, derive(ship, changeFor(ship, spec.start ?? {}, 0), 0));
}

function mapValues<A, B>(
  record: Readonly<Record<string, A>>,
  change: (id: string, value: A) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([id, value]) => [id, change(id, value)]));
}

function atMost(what: string, value: number | undefined, most: number): void {
  if (value !== undefined && value > most)
    refuse(RULE, `${what} can be at most ${most}, not ${value}`);
}

/** common.ruling. The change that a setting makes, or a refusal. */
export function changeFor(ship: Ship, setting: Setting, round: number): SheetChange {
  const { modules, crew, charging, withdrawn, ...asStated } = setting;
  const { name } = ship.spec;
  atMost(`the hit points of ${name}`, setting.hp, ship.spec.hp);
  if (charging) checkHasDrive(RULE, ship);
  for (const id of Object.keys(setting.ammo ?? {})) {
    const weapon = weaponIn(ship, id);
    if (weapon.ammo === undefined)
      refuse(RULE, `the ${weapon.name} of ${name} does not count its ammunition`);
  }

  const change: SheetChange = {
    ...asStated,
    ...(modules && { modules: mapValues(modules, (id, hp) => ruledModule(ship, id, hp)) }),
    ...(crew && {
      crew: mapValues(crew, (id, vitals) => ({ ...vitalsOf(actorOf(ship, id)), ...vitals })),
    }),
    ...(charging !== undefined && {
      chargingSince: charging ? (ship.chargingSince ?? round) : null,
    }),
    ...(withdrawn !== undefined && { status: withdrawn ? 'withdrawn' : 'active' }),
  };
  const { shieldMax } = patched(ship, derive(ship, change, round));
  atMost(`the shield of ${name}`, setting.shield, shieldMax);
  return change;
}

function ruledModule(ship: Ship, id: string, hp: number): Module {
  const { spec } = ship;
  moduleIn(RULE, ship, id);
  atMost(`the hit points of the ${placeName(ship, id)} of ${spec.name}`, hp, spec.moduleHp);
  return moduleAt(spec, id, hp);
}

/** A vessel's definition for the next battle. */
export function carriedOver(ship: Ship, restore: readonly string[]): Spec {
  const { start: _arrivedWith, ...spec } = ship.spec;
  const start = startOf(ship, restore);
  return Object.keys(start).length > 0 ? { ...spec, start } : spec;
}

/** What outlasts a battle: damage, wounds, and spent effort and ammunition. The crew is never restored. */
function startOf(ship: Ship, restore: readonly string[]): Setting {
  const { spec, hp, shield } = ship;
  const mended = restore.includes('hull');
  const shieldMax = mended ? spec.shield : ship.shieldMax;
  const modules = modulesOf(spec).flatMap((id) => {
    const left = own(ship.modules, id)?.hp ?? spec.moduleHp;
    return left < spec.moduleHp ? [[id, left] as const] : [];
  });
  const crew = spec.crew.flatMap((member) => {
    const vitals = vitalsOf({ ship, member });
    const changed = (['hp', 'effort'] as const).filter((key) => vitals[key] !== member[key]);
    const values = Object.fromEntries(changed.map((key) => [key, vitals[key]]));
    return changed.length > 0 ? [[member.id, values] as const] : [];
  });
  const ammo = spec.weapons.flatMap(({ id, ammo: full }) => {
    const left = own(ship.ammo, id);
    return left === undefined || left === full ? [] : [[id, left] as const];
  });
  return {
    ...(!mended && hp < spec.hp && { hp }),
    ...(!restore.includes('shields') && shield < shieldMax && { shield }),
    ...(!mended && modules.length > 0 && { modules: Object.fromEntries(modules) }),
    ...(crew.length > 0 && { crew: Object.fromEntries(crew) }),
    ...(!restore.includes('ammo') && ammo.length > 0 && { ammo: Object.fromEntries(ammo) }),
  };
}
