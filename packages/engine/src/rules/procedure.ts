import type { Part, Pool } from '../dice/pool';
import type { ChoiceValue } from '../events/events';
import { type BattleState, type Ship, shipIn } from './battle';
import type { OutcomeKind } from './outcome-kind';
import type { RollData } from '../dice/roll-data';

/** A roll that the rules call for. */
export interface RollRequest extends Pool {
  readonly name: string;
  readonly ship: string;
  readonly parts: readonly Part[];
  /** The least total that succeeds. */
  readonly needs?: number | undefined;
  /** Whose roll it counts as, unless someone else is said to have thrown it. */
  readonly player?: string | undefined;
  /** The id of the person aboard who makes it. */
  readonly person?: string | undefined;
}

export interface Stakes {
  /** The total so far that the answer adds to or, for a defence, has to beat. */
  readonly total: number;
  /** The least total that succeeds, where that is known. */
  readonly needs?: number | undefined;
}

/** A choice that an order left open. */
export interface Question<V extends ChoiceValue = ChoiceValue> {
  /** The order's field that would have answered it, and for which roll. */
  readonly name: string;
  readonly roll?: string;
  /** The ship whose side answers; absent for the game master. */
  readonly ship?: string;
  /** The id of the person aboard whose choice it is. */
  readonly person?: string | undefined;
  readonly prompt: string;
  readonly options: readonly V[];
  /** The answer where no one is asked. */
  readonly fallback: V;
  /**
   * By default a question comes up only if people are being asked. An `offer` does not stop the
   * order even then: it goes with the roll that follows. An `always` question is in every log.
   */
  readonly manner?: 'offer' | 'always';
  /** The figures that the prompt gives a person, for an autopilot to weigh. */
  readonly stakes?: Stakes;
}

/** What a rule asks of whatever runs it. `look` asks for the battle as it now stands. */
export type Effect =
  | { readonly kind: 'roll'; readonly request: RollRequest }
  | { readonly kind: 'choice'; readonly question: Question }
  | { readonly kind: 'outcome'; readonly type: string; readonly data: object }
  | { readonly kind: 'look' };

export const LOOK: Effect = { kind: 'look' };

/** The part of an order that cannot refuse. It yields what it needs and what it concludes. */
export type Procedure<T = void> = Generator<Effect, T, unknown>;

/** How a roll came out. It has no faces if only its total was typed. */
export type Rolled = Pick<RollData, 'faces' | 'total'>;

export function* roll(request: RollRequest): Procedure<Rolled> {
  return (yield { kind: 'roll', request }) as Rolled;
}

export function* ask<V extends ChoiceValue>(question: Question<V>): Procedure<V> {
  return (yield { kind: 'choice', question }) as V;
}

/** Records an outcome under a rule's id. */
export function* conclude<D>(rule: string, outcome: OutcomeKind<D>, data: NoInfer<D>): Procedure {
  yield { kind: 'outcome', type: outcome.type, data: { rule, ...data } };
}

/** The battle after the outcomes so far. */
export function* currentBattle<B extends BattleState>(): Procedure<B> {
  return (yield LOOK) as B;
}

/** A ship after the outcomes so far. */
export function* current<S extends Ship>(ship: S): Procedure<S> {
  return shipIn((yield LOOK) as BattleState<S>, ship.id);
}

/** Runs procedures one after another. None begins before the one ahead of it has finished. */
export function* sequence(...procedures: Procedure<unknown>[]): Procedure {
  for (const procedure of procedures) yield* procedure;
}
