import type * as z from 'zod';
import type { Order } from '../events/order';
import type { BattleState, Ship } from '../rules/battle';
import type { RuleSet } from '../rules/rule-set';
import { shipNamed } from '../rules/ship-fields';
import { own } from '../schema/input-hints';
import type { Steps } from './steps';

/** What a rule is handed. An order with no ship or no target has none here. */
export interface Turn<S = Ship, Choices = object, Options = object> {
  readonly ship: S;
  readonly target: S;
  readonly order: Choices;
  readonly battle: {
    readonly round: number;
    readonly options: Options;
    readonly ships: readonly S[];
  };
}

type Chosen<Fields> = { readonly [Key in keyof Fields]: z.output<Fields[Key]> };

/** An order as one generator. A new one is a ship's; one that replaces an order keeps that one's fields. */
export interface PlainOrder<S = Ship, Fields = unknown, Options = object> {
  /** What it does, as a menu would say it. */
  readonly summary?: string;
  /** The rule in words. */
  readonly rule?: string;
  /** What the story puts between the ship and its target: `fires on`. */
  readonly verb?: string;
  /** By default a player may give it, as well as the game master. */
  readonly givenBy?: 'player' | 'gm';
  readonly target?: 'enemy' | 'friend' | 'any';
  /** What else whoever gives it may choose. */
  readonly choices?: Fields & z.ZodRawShape;
  /** The names of the rolls that it may make. */
  readonly rolls?: readonly string[] | ((battle: Turn<S>['battle']) => readonly string[]);
  /** A ship has one of each kind in a round: `action` by default, and `null` for a free order. */
  readonly uses?: string | null;
  play(turn: Turn<S, Chosen<Fields>, Options>): Steps<unknown>;
  /** What the autopilot gains by it, where a whole ship is 1. By default, what it does for the goal. */
  worth?(turn: Turn<S, Chosen<Fields>, Options> & { readonly fleeing: boolean }): number;
}

/** Where a game's plain orders belong. */
export interface Setting {
  readonly file: string;
  /** The game with its usual orders, and the game that these orders make of it. */
  readonly base: RuleSet;
  readonly rules: () => RuleSet;
}

export const ruleIdOf = (game: string, name: string): string =>
  `${game.replaceAll('-', '')}.${name}`;

export function turnOf(battle: BattleState, order: Order): Turn {
  const [ship, target] = ['ship', 'target'].map((key) =>
    shipNamed(battle, Reflect.get(order, key)),
  );
  return { ship, target, order, battle } as Turn;
}

export const hasUsed = (ship: Ship, kind: string, { round }: BattleState): boolean =>
  own((ship as Ship & { usedIn: Record<string, number> }).usedIn, kind) === round;
