import * as z from 'zod';
import { Figure, type Infer } from '../../schema/values';
import { difficultyAdjustment } from '../../rules/order-kind';
import { signed, spaced } from '../../base/words';
import { isHelpless, pilotOf } from './crew';
import type { Shot } from './damage';
import type { Ship } from './sheet';
import { type Size, SIZES } from './terms';
import type { Order } from '../../events/order';

/** What an attack's DC is made of. */

/** `defence` and `missile` are the totals of those rolls. */
export const Term = z.strictObject({
  term: z.enum([
    'base',
    'defence',
    'missile',
    'range',
    'speed',
    'piloting',
    'called-shot',
    'adjustment',
  ]),
  value: Figure,
});
export type Term = Infer<typeof Term>;

export const BASE: Term = { term: 'base', value: 5 };

const term = (name: Term['term'], value: number): Term[] =>
  value === 0 ? [] : [{ term: name, value }];

export const totalOf = (terms: readonly Term[]): number =>
  terms.reduce((total, { value }) => total + value, 0);

/** `base 5, range +6, speed -2`. */
export const termsInWords = (terms: readonly Term[]): string =>
  terms
    .map(({ term: name, value }, index) => `${spaced(name)} ${index > 0 ? signed(value) : value}`)
    .join(', ');

/** d10.long-range, for a distance within the range. */
export function rangeTerm(distance: number, range: number): Term {
  if (distance <= range / 8) return { term: 'range', value: 1 };
  if (distance <= range / 4) return { term: 'range', value: 2 };
  return { term: 'range', value: distance <= range / 2 ? 4 : 6 };
}

/** What a target's flying adds, unless it is helpless. */
export function flyingTerms(target: Ship): Term[] {
  if (isHelpless(target)) return [];
  return [...term('speed', target.speed), ...term('piloting', pilotOf(target).member.piloting)];
}

/** d10.called-shot: +2 between equals, and 2 more for each size that the attacker has over its target. */
export const calledShot = (attacker: Size, target: Size): number =>
  2 + 2 * (SIZES.indexOf(attacker) - SIZES.indexOf(target));

export function calledTerms({ ship, target, called }: Shot): Term[] {
  if (called === undefined) return [];
  return term('called-shot', calledShot(ship.spec.size, target.spec.size));
}

export const adjustedTerms = (order: Order): Term[] =>
  term('adjustment', difficultyAdjustment(order));
