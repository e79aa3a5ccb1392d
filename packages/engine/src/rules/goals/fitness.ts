import type { BattleState, ShipOf } from '../battle';

/** What goals need to know of a ship, and only its game can say. Each is asked often, so keep it cheap. */
export interface Fitness<B extends BattleState = BattleState> {
  /** Whether it has any weapon at all, working or not. */
  isArmed(spec: ShipOf<B>['spec']): boolean;
  /** Whether it keeps its side from being beaten. */
  canFight(ship: ShipOf<B>, battle: B): boolean;
  /** Whether it could take a ship without fighting, as with a tractor beam alone. */
  canSeize(ship: ShipOf<B>): boolean;
  /** Why it could be boarded, such as `dead in space`; undefined if it could not. */
  helpless(ship: ShipOf<B>, battle: B): string | undefined;
  /** How near it is to leaving, such as `jump plotted 1 of 2 rounds`; undefined if the game has no way out. */
  leaving(ship: ShipOf<B>, battle: B): string | undefined;
}

/** A game, as far as goals need to know it. */
export interface HasFitness {
  readonly fitness: Fitness;
}

export const PLAIN_FITNESS: Fitness = {
  isArmed: () => true,
  canFight: ({ status }) => status === 'active',
  canSeize: () => false,
  helpless: ({ status }) => (status === 'disabled' ? status : undefined),
  leaving: () => undefined,
};
