import { didYouMean } from '../base/keywords';
import { isMapping } from '../schema/input-hints';
import { refuse } from '../base/result';
import type { Goals } from '../events/goal';
import type { Spec, Sheet } from '../events/ship';

export type Ship<Sp extends Spec = Spec, Sh extends Sheet = Sheet> = Sh & {
  readonly id: string;
  readonly spec: Sp;
};

export interface BattleState<S extends Ship = Ship, Options = object, SharedState = object> {
  /** A corrected rule keeps its old branch for the logs that were begun under it. */
  readonly rulesVersion: number;
  readonly options: Options;
  readonly round: number;
  readonly ended: boolean;
  readonly winner: string | null;
  /** Ship ids from the latest initiative, first to act first. */
  readonly initiative: readonly string[];
  /** Who has said that they are done in this round: a whole ship, or one person aboard. */
  readonly done: readonly {
    readonly ship: string;
    readonly person?: string | undefined;
    readonly waitFor?: readonly string[] | undefined;
  }[];
  /** The goals that have been stated. `aimsIn` gives every side's. */
  readonly goals: Goals;
  /** The sides that arrived with no weapon at all. */
  readonly unarmed: readonly string[];
  /** The ids of the ships that the last round left helpless, and of those that are captured. */
  readonly helpless: readonly string[];
  readonly captured: readonly string[];
  /** Each round whose end found a ship newly lost to whoever protects it, or safe again. */
  readonly safety: readonly {
    readonly ship: string;
    readonly round: number;
    readonly safe: boolean;
  }[];
  readonly ships: readonly S[];
  /** What is on the battlefield but belongs to no ship, such as missiles in flight. */
  readonly field: SharedState;
}

export type ShipOf<B extends BattleState> = B['ships'][number];

/** A sheet after a change. Records are merged key by key; anything else is replaced. */
export function patched<S extends Sheet>(sheet: S, now: Partial<NoInfer<S>>): S {
  // V8 copies objects of many shapes faster this way than by spreading them.
  const result = Object.assign({}, sheet) as Record<string, unknown>;
  for (const key in now) {
    const value = now[key as keyof S];
    const before = result[key];
    result[key] = isMapping(value) && isMapping(before) ? Object.assign({}, before, value) : value;
  }
  return result as S;
}

/** Finds a ship, weapon or person by id, or refuses the order with a message that begins with `missing`. */
export function named<T extends { readonly id: string }>(
  things: readonly T[],
  id: string,
  missing: string,
): T {
  for (const thing of things) if (thing.id === id) return thing;
  const ids = things.map((thing) => thing.id);
  return refuse('common.orders', `${missing} "${id}"${didYouMean(id, ids)}`);
}

export function shipIn<B extends BattleState>(battle: B, id: string): ShipOf<B> {
  return named(battle.ships, id, 'there is no ship');
}

export const nameOfShip = ({ ships }: Pick<BattleState, 'ships'>, id: string): string =>
  ships.find((ship) => ship.id === id)?.spec.name ?? id;

export const isGone = ({ status }: Sheet): boolean =>
  status === 'destroyed' || status === 'withdrawn';

/** A ship that can still give orders and be their target. */
export function shipInPlay<B extends BattleState>(battle: B, id: string): ShipOf<B> {
  const ship = shipIn(battle, id);
  return isGone(ship) ? refuse('common.orders', `${ship.spec.name} is ${ship.status}`) : ship;
}

export function targetOf<B extends BattleState>(battle: B, attacker: Ship, id: string): ShipOf<B> {
  if (id === attacker.id) refuse('common.orders', `${attacker.spec.name} cannot target itself`);
  return shipInPlay(battle, id);
}

/** The sides, in the order in which their first ships are listed. */
export const sidesOf = (ships: readonly { readonly spec: Spec }[]): string[] => [
  ...new Set(ships.map(({ spec }) => spec.side)),
];

/** The known side that a name stands for, in any letter case. */
export function matchSide(name: string, sides: readonly string[]): string | undefined {
  const plain = (side: string): string => side.normalize().toLowerCase();
  return sides.find((side) => plain(side) === plain(name));
}
