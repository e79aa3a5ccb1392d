import * as z from 'zod';
import { formatPool, type Part, sum } from '../../dice/pool';
import { own } from '../../schema/input-hints';
import { Count, Id, Positive } from '../../schema/values';
import { refuse } from '../../base/result';
import { adjustments } from '../../rules/order-kind';
import { ask, current, type Procedure, roll, type RollRequest } from '../../rules/procedure';
import { purposeOf } from '../../rules/roll-words';
import { type Actor, isPilot, memberName, vitalsOf, withVitals } from './crew';
import { alter } from './derive';
import { type Battle, SheetChange, outcome, type Ship } from './sheet';
import type { Member, Weapon } from './spec';
import type { Skill } from './terms';
import type { Order } from '../../events/order';
import { spending } from '../../schema/rights';

/** d10.check and d10.effort: what a roll is made of, and making it. */

export const PART_NAMES = {
  'check-die': 'check die',
  'location-dice': 'location dice',
  'heavy-weapons': 'heavy weapons',
  'missile-speed': 'missile’s speed',
  'missile-piloting': 'missile’s piloting',
  'late-dodge': 'dodging with no action left',
};

export const CHECK_DICE = { d10: { dice: 1, sides: 10 }, '2d6': { dice: 2, sides: 6 } };

/** More effort than 100 can be declared in an order, but is not offered as a choice. */
const OFFERED = Array.from({ length: 101 }, (_, points) => points);

/** The `effort` field of an order in which these rolls take it. */
export const effortOn = <const Name extends string>(
  ...names: Name[]
): z.ZodOptional<z.ZodRecord<z.ZodEnum<z.util.ToEnum<Name>> & z.core.$partial, z.ZodNumber>> =>
  spending(z.partialRecord(z.enum(names), Count), { label: 'Effort', options: [] }).optional();

/** What a roll depends on: the battle's options, and the order's adjustments and effort. */
export interface RollContext {
  readonly battle: Battle;
  readonly order: Order & { readonly effort?: Readonly<Partial<Record<string, number>>> };
}

export interface Check {
  /** With the effort that the order declares. */
  readonly request: RollRequest;
  readonly ship: Ship;
  /** Who makes it. A missile's roll is no one's. */
  readonly member: Member | undefined;
  /** The effort that the order declares for it. */
  readonly declared: number | undefined;
  /** The kind of order that calls for it. */
  readonly order: string;
}

/** A flat modifier as a part of a roll; no part if it is 0. */
export const bonus = (part: string, pips: number): Part[] =>
  pips === 0 ? [] : [{ part, dice: 0, pips }];

export function skillOf({ member }: Actor, skill: Skill): Part {
  const part = skill === 'heavyWeapons' ? 'heavy-weapons' : skill;
  return { part, dice: 0, pips: member[skill], of: member.id };
}

/** The higher of piloting and heavy weapons. */
export const bestAttackSkill = (actor: Actor): Part =>
  skillOf(actor, actor.member.piloting > actor.member.heavyWeapons ? 'piloting' : 'heavyWeapons');

/** d10.dogfight: the pilot flies a fixed weapon onto its target, and anything else is aimed. */
export const dogfightSkill = (actor: Actor, { turret }: Weapon): Part =>
  skillOf(actor, isPilot(actor) && !turret ? 'piloting' : 'heavyWeapons');

/** d10.long-range */
export const gunnerySkill = (actor: Actor): Part =>
  isPilot(actor) ? bestAttackSkill(actor) : skillOf(actor, 'heavyWeapons');

/** A roll of the check die. It refuses the order if that declares more effort than there is. */
export function checkOf(
  { battle, order }: RollContext,
  name: string,
  { ship, member }: { readonly ship: Ship; readonly member?: Member },
  added: readonly Part[],
): Check {
  const declared = member && own(order.effort, name);
  const pool = member ? vitalsOf({ ship, member }).effort : 0;
  if (member && declared !== undefined && declared > pool) {
    const who = `${member.name} of ${ship.spec.name}`;
    refuse('d10.effort', `${who} has ${pool} effort, and this order spends ${declared}`);
  }

  const die = CHECK_DICE[battle.options.checkDie];
  const parts = [
    { part: 'check-die', dice: die.dice, pips: 0 },
    ...added,
    ...adjustments(order, name),
  ];
  const modifier = sum(parts.map(({ pips }) => pips));
  const request: RollRequest = {
    name,
    ship: ship.id,
    dice: die.dice,
    sides: die.sides,
    modifier,
    style: 'plain',
    parts,
    needs: undefined,
    player: member?.player,
    person: member?.id,
  };
  return { request: withEffort(request, declared ?? 0), ship, member, declared, order: order.do };
}

function withEffort(request: RollRequest, points: number): RollRequest {
  if (points === 0) return request;
  const parts = [...request.parts, ...bonus('effort', points)];
  return { ...request, modifier: request.modifier + points, parts };
}

export function needing(check: Check, needs: number | undefined): Check {
  return { ...check, request: { ...check.request, needs } };
}

export const EffortSpent = outcome({
  type: 'effort-spent',
  fields: { ship: Id, crew: Id, roll: Id, points: Positive, now: SheetChange },
  tell({ ship, crew, roll: name, points, now }, say) {
    const left = `, leaving ${own(now.crew, crew)?.effort ?? 0}`;
    const purpose = say.purpose(name) === 'initiative' ? 'initiative' : `the ${name}`;
    return `${memberName(say.ship(ship), crew)} puts ${points} effort into ${purpose}${left}.`;
  },
});

/** Makes a roll, with any effort that is declared or chosen first, and gives its total. */
export function* rollCheck(check: Check): Procedure<number> {
  const { request, ship, member, declared } = check;
  if (!member) return (yield* roll(request)).total;

  const actor = { ship: yield* current(ship), member };
  const { effort } = vitalsOf(actor);
  const chosen = declared === undefined && effort > 0 ? yield* offerEffort(actor, check) : 0;
  const points = declared ?? chosen;
  if (points > 0) {
    const spent = { crew: member.id, roll: request.name, points };
    const change = withVitals(actor, { effort: effort - points });
    yield* alter('d10.effort', EffortSpent, ship, change, spent);
  }
  return (yield* roll(withEffort(request, chosen))).total;
}

function offerEffort(actor: Actor, { request, order }: Check): Procedure<number> {
  const { effort } = vitalsOf(actor);
  const rolled = `${purposeOf(request, order)} roll of ${formatPool(request)}`;
  return ask({
    name: 'effort',
    roll: request.name,
    ship: actor.ship.id,
    person: actor.member.id,
    prompt: `${actor.member.name} has ${effort} effort. How much goes on the ${rolled}?`,
    options: OFFERED.slice(0, effort + 1),
    fallback: 0,
    manner: 'offer',
    stakes: { total: request.modifier, needs: request.needs },
  });
}
