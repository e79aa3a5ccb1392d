import { counted, sentences } from '../../base/words';
import { conclude, type Procedure } from '../../rules/procedure';
import { Figure, Id } from '../../schema/values';
import { addedIn } from '../../schema/versions';
import { noteAftermath } from './aftermath';
import { alter } from './derive';
import { fightersAt, POINTS_A_FIGHTER } from './hull';
import { ionise } from './ion';
import { type CapitalShip, Now, outcome, type Squadron } from './sheet';
import type { Blow, Options } from './spec';
import { Arc } from './terms';

/** Damage in points, as capital ships and squadrons take it. */

export const DamageResolved = outcome({
  type: 'damage-resolved',
  /** `points` are dice of ion, for an ion weapon. `beyondCap` is what a squadron was spared. */
  fields: {
    ship: Id,
    damage: Figure,
    resistance: Figure,
    points: Figure,
    beyondCap: addedIn(2, Figure.optional()),
  },
  tell: ({ damage, resistance, points, beyondCap }, say) =>
    sentences(
      `Damage ${say.roll('damage', damage)} against ${say.roll('resistance', resistance)}.`,
      points === 0 && 'No harm done.',
      beyondCap !== undefined &&
        `That would be ${counted(points + beyondCap, 'point')}, but each gun harms only one fighter.`,
    ),
});

export const DamageTaken = outcome({
  type: 'damage-taken',
  fields: { ship: Id, arc: Arc, points: Figure, offShield: Figure, offHull: Figure, now: Now },
  tell({ arc, points, offShield, offHull, now: { shields, hull, fighters } }) {
    if (hull && fighters !== undefined)
      return `${counted(points, 'point')}: ${fighterLosses(hull.points, offHull)}.`;
    const fall = (what: string, to: number, by: number): string => `${what} ${to + by} → ${to}`;
    const falls = [
      shields && fall(`${arc} shield`, shields[arc], offShield),
      hull && fall('hull', hull.points, offHull),
    ];
    return `${counted(points, 'point')}: ${falls.filter(Boolean).join(', ')}.`;
  },
  harm: ({ offShield, offHull }) => offShield + offHull,
});

/** d6.squadron: the state of the one fighter that has lost points and still flies, if there is one. */
export const damagedFighter = (points: number): string | undefined =>
  [undefined, 'severely damaged', 'heavily damaged'][points % POINTS_A_FIGHTER];

function fighterLosses(points: number, lost: number): string {
  const left = fightersAt(points);
  const destroyed = fightersAt(points + lost) - left;
  const damaged = damagedFighter(points);
  const losses = [
    destroyed > 0 && `${counted(destroyed, 'fighter')} destroyed`,
    damaged && `${destroyed > 0 ? 'one' : 'a fighter'} ${damaged}`,
    destroyed > 0 && `${left} left`,
  ];
  return losses.filter(Boolean).join(', ');
}

/** A hit whose damage and resistance have been rolled. */
export interface Hit {
  readonly weapon: Blow;
  readonly guns: number;
  /** With none, shields absorb nothing. */
  readonly arc: Arc | undefined;
  readonly damage: number;
  readonly resistance: number;
}

/** d6.damage, d6.ion: the points, or the dice of ion, that a margin is worth. */
export function pointsFor({ damageDivisor }: Options, weapon: Blow, margin: number): number {
  if (margin <= 0) return 0;
  return weapon.kind === 'ion' ? Math.ceil(margin / 10) : Math.floor(margin / damageDivisor);
}

/** d6.squadron: each gun harms at most one fighter, and the damaged one is the first. */
export function mostPointsFrom(guns: number, { hull, fighters }: Squadron): number {
  return hull.points - POINTS_A_FIGHTER * (fighters - guns);
}

export function* resolveDamage(
  options: Options,
  target: CapitalShip | Squadron,
  { weapon, guns, arc, damage, resistance }: Hit,
): Procedure {
  const ion = weapon.kind === 'ion';
  const worth = pointsFor(options, weapon, damage - resistance);
  const capped = target.kind === 'squadron' && !ion;
  const points = capped ? Math.min(worth, mostPointsFrom(guns, target)) : worth;
  yield* conclude(ion ? 'd6.ion' : 'd6.damage', DamageResolved, {
    ship: target.id,
    damage,
    resistance,
    points,
    beyondCap: worth > points ? worth - points : undefined,
  });
  yield* ion ? ionise(target, points) : takePoints(target, arc, points);
}

/** d6.shields-first. A squadron has no shield points, so it takes them all on the hull. */
export function* takePoints(
  target: CapitalShip | Squadron,
  struck: Arc | undefined,
  points: number,
): Procedure {
  if (points === 0) return;
  const { hull } = target;
  const shields = target.kind === 'capital' ? target.shields : undefined;
  const arc = struck ?? 'front';
  const offShield = shields && struck ? Math.min(points, shields[arc]) : 0;
  const offHull = Math.min(points - offShield, hull.points);
  const change: { -readonly [K in keyof Now]: Now[K] } = {};
  if (shields && offShield > 0) change.shields = { ...shields, [arc]: shields[arc] - offShield };
  if (offHull > 0) change.hull = { points: hull.points - offHull, max: hull.max };
  const rule = shields ? 'd6.shields-first' : 'd6.squadron';
  yield* alter(rule, DamageTaken, target, change, { arc, points, offShield, offHull });
  yield* noteAftermath(target);
}
