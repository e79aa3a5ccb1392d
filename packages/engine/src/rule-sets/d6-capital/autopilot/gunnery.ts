import { sum } from '../../../dice/pool';
import { type AnyOrder, Best } from '../../../rules/autopilot';
import { has } from '../features';
import { gunsLeft, gunsReady, mountsOf } from '../guns';
import { isEmptyStation } from '../officers';
import type { Craft, Ship } from '../sheet';
import type { Weapon } from '../spec';
import { actionsAt, firingStation, hasDeclaredActionsLeft, mayAct } from '../stations';
import type { Arc } from '../terms';
import { enemyArc, gunsBearing, isMeasured, ownArc, rangeOf } from './bearings';
import { forcePointFor } from './crew';
import { chanceToHit, effectOf, type Shot, shotAt, withGuns } from './shots';
import type { Turn } from './situation';

/**
 * By the rules, single guns often do more than a massed battery. No table would roll sixty shots for
 * one ship, so the autopilot fires a weapon's guns on one arc in at most this many salvos.
 */
export const MOST_SALVOS = 5;

/** It splits a battery, or declares more actions, only for at least this much more effect. */
const GAIN_FOR_MORE_ROLLS = 1.2;

/** Against a ship with this many dice of ion, more is not worth splitting a battery for. */
const PLENTY_OF_ION = 5;

/** Ammunition is kept for a shot that is at least this likely to hit. */
const LEAST_CHANCE_WITH_AMMO = 0.05;

/** Tractor beams and ion go first, since they leave a target easier to hit. */
const FIRING_ORDER = ['tractor', 'ion', 'missile', 'normal'] as const;

/** The next shot of a capital ship or a squadron, whose weapons are all free to fire. */
export function fireBattery(turn: Turn): AnyOrder | undefined {
  for (const kind of FIRING_ORDER) {
    for (const weapon of turn.ship.spec.weapons) {
      if (weapon.kind !== kind) continue;
      const best = new Best<Shot>(turn.lot);
      offerShots(best, turn, weapon);
      if (best.choice) return forcePointOn(turn, best.choice) ?? orderFor(turn.ship, best.choice);
    }
  }
  return undefined;
}

/** The next shot of a craft, or first the declaration that lets it be taken more than once. */
export function fireFromCraft(turn: Turn<Craft>): AnyOrder | undefined {
  const { ship } = turn;
  const best = new Best<Shot>(turn.lot);
  for (const weapon of ship.spec.weapons)
    if (mayAct(ship, firingStation(weapon)) && !isEmptyStation(ship, firingStation(weapon)))
      offerShots(best, turn, weapon);
  const shot = best.choice;
  if (!shot) return undefined;

  const spending = forcePointOn(turn, shot);
  if (spending) return spending;
  const station = firingStation(shot.weapon);
  const { declared, taken } = actionsAt(ship, station);
  const actions = declared === null && taken === 0 ? actionsWorthTaking(ship, shot) : 1;
  const declaring =
    actions > 1
      ? { do: 'declare', ship: ship.id, actions, ...(station !== 'pilot' && { station }) }
      : undefined;
  return turn.ifMine(declaring) ?? orderFor(ship, shot);
}

/** A shot decides as much of the battle as its target is worth, beside the other enemies. */
function forcePointOn(turn: Turn, shot: Shot): AnyOrder | undefined {
  const { battle, ship, enemies, strategy } = turn;
  const { weapon, target } = shot;
  return forcePointFor(turn, 'gunnery', weapon, (actor) => {
    const aimed = shotAt(actor, weapon, target, shot);
    const all = sum(enemies.map((enemy) => strategy.worthOf(ship, enemy)));
    return aimed ? (effectOf(battle.options, aimed) * strategy.worthOf(ship, target)) / all : 0;
  });
}

/** Only ion and tractor beams are turned on a ship that is wanted whole. */
export const mayUseOn = ({ ship, strategy }: Turn, { kind }: Weapon, target: Ship): boolean =>
  kind === 'tractor'
    ? target.kind !== 'squadron'
    : kind === 'ion' || !strategy.wantsWhole(ship, target);

/** A pilot stops at two, since each action also takes a die off an evasion. */
function actionsWorthTaking({ ammo }: Craft, shot: Shot): number {
  const most = Math.min(shot.weapon.gunner ? 3 : 2, ammo[shot.weapon.id] ?? Infinity);
  const hitsWith = (actions: number): number => actions * chanceToHit(shot, actions - 1);
  let actions = 1;
  while (actions < most && hitsWith(actions + 1) > GAIN_FOR_MORE_ROLLS * hitsWith(actions))
    actions++;
  return actions;
}

function offerShots(best: Best<Shot>, turn: Turn, weapon: Weapon): void {
  const { battle, ship, strategy } = turn;
  const { options } = battle;
  const beam = weapon.kind === 'tractor';
  if (isSpent(ship, weapon) || (beam && !has(battle, 'tractorBeams'))) return;
  if (!turn.ifMine({ do: 'fire', ship: ship.id, weapon: weapon.id })) return;

  let last: Shot | undefined;
  for (const target of turn.enemies) {
    const from = ownArc(turn, target);
    const guns = gunsReady(ship, weapon, from);
    if (guns === 0 || !mayUseOn(turn, weapon, target)) continue;
    const range = rangeOf(turn, ship, weapon, target);
    const arc = enemyArc(turn, target);
    const massed = range && shotAt(turn, weapon, target, { guns, from, arc, range }, last);
    if (!massed) continue;
    last = massed;
    if (weapon.ammo !== undefined && chanceToHit(massed) < LEAST_CHANCE_WITH_AMMO) continue;
    const worth = strategy.worthOf(ship, target);
    best.offer(worth * effectOf(options, massed), massed);

    const whole = !turn.splits || beam || (weapon.kind === 'ion' && target.ion >= PLENTY_OF_ION);
    const salvo = whole ? guns : smallestSalvo(ship, weapon, from);
    const split = salvo < guns && withGuns(options, massed, salvo);
    if (split)
      best.offer((worth * effectOf(options, split) * guns) / salvo / GAIN_FOR_MORE_ROLLS, split);
  }
}

/** Only a craft's declared actions let a gun fire twice in a round. */
const isSpent = (ship: Ship, weapon: Weapon): boolean =>
  mountsOf(ship, weapon.id).every((mount) => gunsLeft(ship, mount) === 0) &&
  !hasDeclaredActionsLeft(ship, firingStation(weapon));

/** Each salvo would cost a craft an action, and any ship a round of ammunition, so those never split. */
function smallestSalvo(ship: Ship, weapon: Weapon, from: Arc): number {
  if (ship.kind === 'craft' || weapon.ammo !== undefined) return Infinity;
  return Math.ceil(gunsBearing(ship, weapon, from) / MOST_SALVOS);
}

/** It states only what the rules would not work out for themselves. */
function orderFor(ship: Ship, { weapon, target, guns, from, arc, range }: Shot): AnyOrder {
  const beam = weapon.kind === 'tractor';
  const order: { do: string } & Record<string, unknown> = {
    do: beam ? 'tractor' : 'fire',
    ship: ship.id,
    weapon: weapon.id,
    target: target.id,
  };
  if (guns < gunsReady(ship, weapon, from)) order.guns = guns;
  if (!isMeasured(ship, weapon, target)) order.range = range;
  if (ship.position && target.position) return order;
  if (from !== 'front') order.from = from;
  if (arc !== 'front' && !beam) order.arc = arc;
  return order;
}
