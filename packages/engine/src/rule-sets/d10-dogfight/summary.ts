import { sum } from '../../dice/pool';
import { nameOfShip } from '../../rules/battle';
import { own } from '../../schema/input-hints';
import { filledLines, type SheetLine } from '../../rules/game';
import { counted } from '../../base/words';
import { actionsLeft, vitalsOf } from './crew';
import { dodgePenalty } from './defence';
import { modulesOf, placeName } from './modules';
import type { Battle, Module, Ship } from './sheet';
import { formatPoint } from './terms';
import { ballisticsOf, readyIn } from './weapons';

/** A vessel's sheet for programs, and in words. */

/** Each module with its id, in the order of the vessel's definition. */
export function moduleList(ship: Ship): (Module & { readonly id: string })[] {
  return modulesOf(ship.spec).flatMap((id) => {
    const module = own(ship.modules, id);
    return module ? [{ id, ...module }] : [];
  });
}

export function stateOf(ship: Ship): object {
  const { hp, shield, shieldMax, speed, powered, air, comms, operable, position, ammo } = ship;
  const modules = moduleList(ship).map(
    ({ id, hp, condition }) => [id, { hp, destroyed: condition === 'destroyed' }] as const,
  );
  const crew = ship.spec.crew.map((member) => {
    const { hp, effort } = vitalsOf({ ship, member });
    return [member.id, { hp, effort }] as const;
  });
  return {
    hp,
    shield,
    shieldMax,
    speed,
    powered,
    air,
    comms,
    operable,
    charging: ship.chargingSince !== null,
    lock: ship.lock?.target ?? null,
    position,
    modules: Object.fromEntries(modules),
    ammo,
    crew: Object.fromEntries(crew),
  };
}

/** The share of hit points left, cut by up to half for damage to the modules. It is 0 once disabled. */
export function healthOf({ hp, modules, spec }: Ship): number {
  const shares = Object.values(modules).map((module) => Math.max(0, module.hp) / spec.moduleHp);
  const moduleShare = shares.length > 0 ? sum(shares) / shares.length : 1;
  return (Math.max(0, hp / spec.hp) * (1 + moduleShare)) / 2;
}

export const fieldStateOf = ({ field }: Battle): object => ({
  missiles: field.missiles.map(({ id, target, attacksLeft }) => ({ id, target, attacksLeft })),
});

export function sheetLines(ship: Ship, battle: Battle): SheetLine[] {
  const { spec, hp, shield, shieldMax } = ship;
  const modules = moduleList(ship).map(({ id, hp, condition }) => {
    const state = id === 'bridge' && condition === 'out' ? 'breached' : condition;
    return `${placeName(ship, id)} ${hp} of ${spec.moduleHp}${state === 'working' ? '' : ` (${state})`}`;
  });
  const armour = `${spec.armour}${spec.armourClass > 0 ? `, class ${spec.armourClass}` : ''}`;
  return [
    ...filledLines([
      ['Hit points', `${hp} of ${spec.hp}`],
      ['Shield', spec.shield > 0 && `${shield} of ${shieldMax}`],
      ['Armour', spec.armour + spec.armourClass > 0 && armour],
      ['Speed', `${ship.speed}`],
      ['Modules', modules.length > 0 && modules.join(', ')],
    ]),
    ...conditionLines(ship, battle),
    ...weaponLines(ship, battle),
    ...crewLines(ship),
  ];
}

/** Lost systems, a lock, a charging drive, dodges and position, where there are any. */
export function conditionLines(ship: Ship, battle: Battle): SheetLine[] {
  const { lock, chargingSince, position, dodges } = ship;
  const lost = [
    !ship.powered && 'power',
    !ship.air && 'fresh air',
    !ship.comms && 'comms',
    !ship.operable && ship.status === 'active' && 'control',
  ];
  const next = dodgePenalty(ship) < 0 ? `; the next is at ${dodgePenalty(ship)}` : '';
  return filledLines([
    ['Without', lost.filter(Boolean).join(', ')],
    [
      'Lock',
      lock && `${nameOfShip(battle, lock.target)}, with the ${placeName(ship, lock.launcher)}`,
    ],
    [
      'FTL',
      chargingSince !== null && (chargingSince < battle.round ? 'ready to jump' : 'charging'),
    ],
    ['Dodges', dodges > 0 && `${dodges} this round${next}`],
    ['Position', position && formatPoint(position)],
  ]);
}

export function weaponLines(ship: Ship, { round }: Battle): SheetLine[] {
  return ship.spec.weapons.map((weapon) => {
    const { damage, range } = ballisticsOf(weapon);
    const ammo = own(ship.ammo, weapon.id);
    const facts = [
      `${damage} damage to ${range} km`,
      weapon.kind !== 'gun' && (weapon.missile ? 'missiles' : 'point defence'),
      weapon.turret && 'turret',
      ammo !== undefined && `${ammo} left`,
      readyIn(ship, weapon) > round && `ready in round ${readyIn(ship, weapon)}`,
    ];
    return [weapon.name, facts.filter(Boolean).join(', ')];
  });
}

export function crewLines(ship: Ship): SheetLine[] {
  return ship.spec.crew.map((member) => {
    const { hp, effort } = vitalsOf({ ship, member });
    const able = hp > 0 ? counted(actionsLeft({ ship, member }), 'action') : 'down';
    return [member.name, `${hp} of ${member.hp} hit points, ${effort} effort, ${able}`];
  });
}

export function fieldLines(battle: Battle): SheetLine[] {
  return battle.field.missiles.map(({ id, ship, target, attacksLeft, due }) => [
    `Missile ${id}`,
    `from ${nameOfShip(battle, ship)} at ${nameOfShip(battle, target)}, due in round ${due}, ${counted(attacksLeft, 'attack')} left`,
  ]);
}
