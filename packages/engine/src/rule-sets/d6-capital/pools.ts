import { type Code, codeOf, formatCode, negated } from '../../dice/code';
import { type Part, sumOf } from '../../dice/pool';
import { refuse } from '../../result';
import { named } from '../../rules/battle';
import { adjustments, type Order } from '../../rules/order-kind';
import type { RollRequest } from '../../rules/procedure';
import type { Battle, Ship } from './sheet';
import type { Officer, Options } from './spec';
import type { Department, Skill } from './terms';

/** Who rolls: a ship, and the order that its own pools take their officer and adjustments from. */
export interface Actor {
  readonly battle: Battle;
  readonly ship: Ship;
  readonly order: Pick<Order, 'adjust'> & { readonly officer?: string | undefined };
}

/** A part of a pool, or none if it adds nothing. */
export function part(name: string, code: Code | string): Part[] {
  const { dice, pips } = typeof code === 'string' ? codeOf(code) : code;
  return dice === 0 && pips === 0 ? [] : [{ part: name, dice, pips }];
}

export const dice = (count: number): Code => ({ dice: count + 0, pips: 0 });

/** d6.code: three pips make a die. */
export const codeOfPips = (pips: number): Code => ({
  dice: Math.floor(pips / 3),
  pips: ((pips % 3) + 3) % 3,
});

/** d6.code */
export function total({ carryPips }: Options, parts: readonly Part[]): Code {
  const code = sumOf(parts);
  return carryPips ? codeOfPips(3 * code.dice + code.pips) : code;
}

/** d6.officers */
export function officerFor({ ship, order }: Actor, skill: Skill): Officer | undefined {
  return [...namedOfficer({ ship, order }), ...ship.spec.officers].find(
    ({ skills }) => skills[skill] !== undefined,
  );
}

export function namedOfficer({ ship, order }: Omit<Actor, 'battle'>): Officer[] {
  return order.officer === undefined
    ? []
    : [named(ship.spec.officers, order.officer, `${ship.spec.name} has no officer`)];
}

export function skillPart(actor: Actor, skill: Skill): Part[] {
  const officer = officerFor(actor, skill);
  return [
    { part: skill, ...codeOf(officer?.skills[skill] ?? actor.ship.crew[skill]), of: officer?.id },
  ];
}

/** d6.penalties */
export function penalties({ battle, ship }: Omit<Actor, 'order'>): Part[] {
  const disorientation = ship.disorientedUntil === null ? '0D' : battle.options.disorientation;
  return [
    ...part('damage-penalty', dice(-ship.penalty)),
    ...part('ion', dice(-ship.ion)),
    ...part('disorientation', negated(codeOf(disorientation))),
  ];
}

/** d6.command: one action for each whole die, counted afresh whenever it matters. */
export function commandActions({ battle, ship }: Omit<Actor, 'order'>): number {
  const parts = [
    ...skillPart({ battle, ship, order: {} }, 'command'),
    ...penalties({ battle, ship }),
  ];
  return Math.max(0, total(battle.options, parts).dice);
}

/** d6.command: 0 for an uncommanded department, 1 for a commanded one, 2 for a boosted one. */
export function attention({ battle, ship }: Omit<Actor, 'order'>, department: Department): number {
  if (!battle.options.departments) return 1;
  return ship.priorities
    .slice(0, commandActions({ battle, ship }))
    .filter((mention) => mention === department).length;
}

export function commandEffect(actor: Actor, department: Department): Part[] {
  const effect = attention(actor, department) - 1;
  return part(effect < 0 ? 'uncommanded' : 'boosted', dice(effect));
}

/** A roll, and the officer who makes it. */
export interface Test {
  readonly request: RollRequest;
  readonly ship: Ship;
  readonly officer?: Officer | undefined;
}

/** A roll of these parts and the order's adjustments. It may have no whole die. */
export function testOf(
  { battle, ship, order }: Actor,
  name: string,
  own: readonly Part[],
  officer?: Officer,
): Test {
  const parts = [...own, ...adjustments(order, name)];
  const { dice, pips } = total(battle.options, parts);
  const { wildOne } = battle.options;
  const pool = {
    sides: 6,
    dice,
    modifier: pips,
    style: 'wild',
    ...(wildOne !== 'count' && { wildOne }),
  } as const;
  return {
    ship,
    officer,
    request: { name, ship: ship.id, ...pool, parts, player: officer?.player },
  };
}

/** The usual roll: a skill, whatever is added to it, and the ship's penalties. */
export function skillTest(
  actor: Actor,
  name: string,
  skill: Skill,
  added: readonly Part[] = [],
): Test {
  return testOf(
    actor,
    name,
    [...skillPart(actor, skill), ...added, ...penalties(actor)],
    officerFor(actor, skill),
  );
}

export const needing = (test: Test, needs: number | undefined): Test => ({
  ...test,
  request: { ...test.request, needs },
});

export const canRoll = ({ request }: Test): boolean => request.dice >= 1;

/** d6.cannot-act */
export function rollable(test: Test): Test {
  if (canRoll(test)) return test;
  const { name, dice, modifier } = test.request;
  const pool = dice < 0 ? 'below 0D' : formatCode({ dice, pips: modifier });
  return refuse(
    'd6.cannot-act',
    `the ${name} pool of ${test.ship.spec.name} is ${pool}, and it takes a whole die to act`,
  );
}

/** d6.cannot-act: damage and resistance are always rolled, as exactly 1D if need be. */
export function atLeastOneDie(test: Test): Test {
  if (canRoll(test)) return test;
  const { parts, dice, modifier } = test.request;
  const floor = part('least-pool', { dice: 1 - dice, pips: 0 - modifier });
  return {
    ...test,
    request: { ...test.request, dice: 1, modifier: 0, parts: [...parts, ...floor] },
  };
}

export const PART_NAMES = {
  'fire-control': 'fire control',
  guns: 'guns fired together',
  'weapon-damage': 'weapon damage',
  'shield-dice': 'shields on the struck arc',
  scale: 'starfighter scale',
  uncommanded: 'department not commanded',
  boosted: 'department boosted',
  moved: 'moved this round',
  'least-pool': 'raised to the least pool of 1D',
  'character-points': 'Character Points',
  stated: 'stated pool',
};
