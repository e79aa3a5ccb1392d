import { type Code, codeOf, negated } from '../../../dice/code';
import type { Part } from '../../../dice/pool';
import type { Order } from '../../../events/order';
import {
  attributeOf,
  codeIn,
  isDown,
  officerAt,
  officerNamed,
  sheetOfOfficer,
  stationFor,
} from '../officers';
import type { Battle, Ship } from '../sheet';
import type { Officer, Weapon } from '../spec';
import { actionPenalty } from '../stations';
import type { Skill } from '../terms';
import { dicePart, part, takeDiceOff } from './parts';

/** Who rolls: a ship, and the order that its pools take their officer and adjustments from. */
export interface Actor {
  readonly battle: Battle;
  readonly ship: Ship;
  readonly order: Pick<Order, 'adjust'> & {
    readonly do?: string;
    readonly officer?: string | undefined;
    readonly characterPoints?: Readonly<Record<string, number>> | undefined;
  };
}

/** The officer that the order names. It refuses one who is not aboard. */
export function namedOfficer({ ship, order }: Omit<Actor, 'battle'>): Officer | undefined {
  return order.officer === undefined ? undefined : officerNamed(ship, order.officer);
}

/** d6.officers. Gunnery has a station only with its `weapon`. */
export function officerFor(actor: Actor, skill: Skill, weapon?: Weapon): Officer | undefined {
  const { ship, order } = actor;
  const first = namedOfficer(actor);
  if (ship.spec.officers.length === 0) return undefined;
  const isFree = ({ id }: Officer): boolean => sheetOfOfficer(ship, id).station === null;
  const isUp = ({ id }: Officer): boolean => !isDown(ship, id);
  const anyoneMay = order.do === 'check' || order.do === 'contest';
  if (first && codeIn(first, skill) !== undefined && (anyoneMay || isFree(first)) && isUp(first))
    return first;
  const seated = officerAt(ship, stationFor(ship, skill, weapon));
  if (seated && isUp(seated)) return seated;
  return ship.spec.officers.find(
    (one) => one.skills[skill] !== undefined && isFree(one) && isUp(one),
  );
}

export const crewSkill = ({ crew, spec }: Ship, skill: Skill): string =>
  crew[skill] ?? spec.crew[skill];

/** d6.force-point: a code that a character brings to a pool, and the same again if it is doubled. */
export function ownCode(ship: Ship, { id }: Officer, name: string, code: string): Part[] {
  const { dice, pips } = codeOf(code);
  const names = sheetOfOfficer(ship, id).doubled ? [name, 'force-point'] : [name];
  return names.map((part) => ({ part, dice, pips, of: id }));
}

/** d6.wounds: a character's own penalty. */
export function hurtParts(ship: Ship, { id }: Officer): Part[] {
  const { health, stunnedUntil } = sheetOfOfficer(ship, id);
  const wounds = health === 'wounded' ? 1 : health === 'wounded-twice' ? 2 : 0;
  const parts = [
    ...dicePart('stunned', stunnedUntil === null ? 0 : -1),
    ...dicePart(health, -wounds),
  ];
  return parts.map((one) => ({ ...one, of: id }));
}

/** A skill as the crew or this character rolls it. Each part is named for where its code comes from. */
export function skillParts(ship: Ship, skill: Skill, officer: Officer | undefined): Part[] {
  const own = officer && codeIn(officer, skill);
  const code = own ?? crewSkill(ship, skill);
  if (!officer) {
    const { dice, pips } = codeOf(code);
    return [{ part: skill, dice, pips }];
  }
  const name =
    own === undefined ? 'crew-skill' : skill in officer.skills ? skill : attributeOf(skill);
  return [...ownCode(ship, officer, name, code), ...hurtParts(ship, officer)];
}

/** d6.penalties. A craft's are for its actions and its slips, on a roll that is a `station`'s action. */
export function penalties({ battle, ship }: Omit<Actor, 'order'>, station?: string): Part[] {
  if (ship.kind === 'craft') {
    if (station === undefined) return [];
    const actions = dicePart('actions', -actionPenalty(ship, station));
    return station === 'pilot' && ship.slip > 0
      ? [...actions, ...dicePart('slip', -ship.slip)]
      : actions;
  }
  if (ship.kind === 'squadron') return dicePart('ion', -ship.ion);
  const parts = [...dicePart('damage-penalty', -ship.penalty), ...dicePart('ion', -ship.ion)];
  if (ship.disorientedUntil === null) return parts;
  return [...parts, ...part('disorientation', negated(codeOf(battle.options.disorientation)))];
}

/** One of the ship's own systems as a part of a pool. d6.craft-ion: a craft's ion comes off each. */
export function systemParts(ship: Ship, name: string, rating: Code | string): Part[] {
  if (ship.kind !== 'craft' || ship.ion === 0) return part(name, rating);
  const whole = typeof rating === 'string' ? codeOf(rating) : rating;
  const left = takeDiceOff(whole, ship.ion);
  const lost = { dice: left.dice - whole.dice, pips: left.pips - whole.pips };
  return [...part(name, whole), ...part('ion', lost)];
}

/** d6.power: the dice that a capital ship has moved to or from a system. */
export const powerPart = (ship: Ship, system: 'weapons' | 'engines'): Part[] =>
  ship.kind === 'capital' ? dicePart(`${system}-power`, ship.power[system]) : [];
