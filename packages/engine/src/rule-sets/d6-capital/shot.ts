import { type Part, sum } from '../../dice/pool';
import { shieldDice } from './damage';
import { type Battery, gunsModifier } from './guns';
import {
  type Actor,
  atLeastOneDie,
  commandEffect,
  dice,
  part,
  skillTest,
  type Test,
  testOf,
} from './pools';
import { pipsOf } from './spec';
import { type Arc, type Range, RANGES } from './terms';

/** The pools of one shot: by one battery, or by several that fire as one. */
export interface Shot {
  readonly batteries: readonly Battery[];
  readonly range: Range;
  readonly attack: Test;
  readonly damage: Test;
  readonly resistance: Test;
}

export const gunsIn = (batteries: readonly Battery[]): number =>
  sum(batteries.map(({ guns }) => guns));

/** d6.scale */
const scaleDice = ({ weapon }: Battery): Part[] =>
  part('scale', dice(weapon.scale === 'starfighter' ? 6 : 0));

/** d6.attack */
export function attackTest(actor: Actor, battery: Battery, guns: number): Test {
  return skillTest(actor, 'attack', 'gunnery', [
    ...part('fire-control', battery.weapon.fireControl),
    ...part('guns', gunsModifier(guns)),
    ...scaleDice(battery),
    ...commandEffect(actor, 'gunnery'),
  ]);
}

/** d6.damage, d6.coordination: the lowest base damage and the farthest range; all else is the leader's. */
export function shotOf(
  actor: Actor,
  leader: Battery,
  others: readonly Battery[],
  arc: Arc,
  rangeOf: (battery: Battery) => Range,
): Shot {
  const batteries = [leader, ...others];
  const guns = gunsIn(batteries);
  const weakest = batteries
    .map(({ weapon }) => weapon.damage)
    .reduce((a, b) => (pipsOf(b) < pipsOf(a) ? b : a));
  const range = batteries
    .map(rangeOf)
    .reduce((a, b) => (RANGES.indexOf(b) > RANGES.indexOf(a) ? b : a));

  const damage = testOf(actor, 'damage', [
    ...part('weapon-damage', weakest),
    ...part('guns', gunsModifier(guns)),
    ...part('weapons-power', dice(leader.ship.power.weapons)),
  ]);
  const target = { ...actor, ship: leader.target };
  const resistance = testOf(target, 'resistance', [
    ...part('hull', leader.target.spec.hull),
    // d6.ion: shields do not stop it.
    ...(leader.weapon.kind === 'ion' ? [] : part('shield-dice', shieldDice(target, arc))),
    ...scaleDice(leader),
  ]);
  return {
    batteries,
    range,
    attack: attackTest(actor, leader, guns),
    damage: atLeastOneDie(damage),
    resistance: atLeastOneDie(resistance),
  };
}
