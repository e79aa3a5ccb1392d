import { memoised } from '../base/memoised';
import { type BattleState, isGone, type Ship, type ShipOf } from './battle';
import { field, type FieldSpec, type FormContext, type Option } from './field-spec';
import type { FormValues } from './form-values';

/** The fields and the memory that every rule set's attacks share. */

export const shipOption = ({ id, spec }: Ship): Option =>
  spec.shortName === undefined
    ? { value: id, label: spec.name }
    : { value: id, label: spec.name, alias: spec.shortName };

export const shipNamed = <B extends BattleState>(battle: B, id: unknown): ShipOf<B> | undefined =>
  battle.ships.find((ship) => ship.id === id);

/** The ship's own recent attacks, the latest first. */
export const attacksOf = ({ past, ship }: FormContext): FormValues[] =>
  past.filter((order) => order.ship === ship?.id && 'target' in order);

/** The same, beginning with those of the last round as they came: a ship tends to do that again. */
export function habitsOf(context: FormContext): FormValues[] {
  const { past } = context;
  const [end = past.length, start] = past.flatMap((order, index) =>
    order.do === 'end-round' ? index : [],
  );
  const lastRound = attacksOf({ ...context, past: past.slice(end, start) });
  return [...lastRound.reverse(), ...attacksOf(context)];
}

/** The recent attacks between the ship and its target, in either direction. */
export function exchangesOf({ past, order }: FormContext): FormValues[] {
  const pair = [order.ship, order.target];
  return past.filter(({ ship, target }) => pair.includes(ship) && pair.includes(target));
}

type Targets = ReturnType<typeof targetsOf>;

/** A form asks for its fields hundreds of times while it judges its options, so these are kept. */
const targetsIn = memoised<BattleState, Map<Ship | undefined, Targets>>(() => new Map());

/**
 * Every other ship, enemies first. It suggests the `likely` ones, the last target, or the only enemy.
 * A target's hint may depend only on the battle and on the ship that attacks.
 */
export function targetField<B extends BattleState>(
  context: FormContext<B>,
  hintOf: (target: ShipOf<B>) => string | undefined,
  likely: readonly unknown[] = [],
): FieldSpec {
  const { battle, ship } = context;
  const byShip = targetsIn(battle);
  const targets = byShip.get(ship) ?? targetsOf(context, hintOf);
  byShip.set(ship, targets);
  return field('choice', 'target', {
    options: targets.options,
    required: true,
    suggest: [...likely, attacksOf(context)[0]?.target, targets.onlyEnemy],
  });
}

function targetsOf<B extends BattleState>(
  { battle, ship }: FormContext<B>,
  hintOf: (target: ShipOf<B>) => string | undefined,
): { options: Option[]; onlyEnemy: unknown } {
  const rank = (other: Ship): number =>
    isGone(other) ? 2 : Number(other.spec.side === ship?.spec.side);
  const others = battle.ships.filter((other) => other !== ship).sort((a, b) => rank(a) - rank(b));
  const enemies = others.filter((other) => rank(other) === 0);
  return {
    options: others.map((other) => ({
      ...shipOption(other),
      hint: hintOf(other),
      ...(rank(other) === 1 && { deliberate: true }),
    })),
    onlyEnemy: enemies.length === 1 ? enemies[0]?.id : undefined,
  };
}
