import * as z from 'zod';
import { LIMITS } from '../base/limits';
import type { Command } from '../commands/decide';
import type { Thrown } from '../dice/typed-roll';
import type { Pending } from '../driver/pending';
import { ChoiceValue } from '../events/events';
import type { History } from '../log/history';
import type { Party } from '../rules/order-kind';
import { partyWithin } from '../rules/party';
import type { Infer } from '../schema/values';

/** All that `nextCommand` must know of a table and that its log does not hold. */
export interface TablePolicy {
  /** The people who may answer a question. If there are none, the engine does. */
  answerers(history: History, pending: Exclude<Pending, { kind: 'outcome' }>): readonly Answerer[];
  /** The ships that the autopilot flies, and as `ship/person` the characters that it plays. */
  readonly autopilot?: readonly string[] | undefined;
  readonly goAhead?: GoAhead | undefined;
  readonly notes?: OrderNotes | undefined;
  /** At a hosted table: how to get a roll cut. */
  readonly cut?: (history: History, roll: PendingRoll) => Command | Waiting;
}

export type PendingRoll = Pending & { kind: 'roll' };

export const GAME_MASTER = 'Game master';
/** Who a choice is `by` when a standing answer made it. */
export const STANDING_ANSWER = 'standing answer';

/** What a person answers without being asked, so that a game by post need not wait for them. */
export const StandingAnswers = z.strictObject({
  /** Whether the engine rolls at once, or they are asked for their dice. */
  rolls: z.enum(['engine', 'ask']),
  /** Whether a roll that the engine is to make waits where they could spend points on it, or only if they are attacked. */
  offers: z.enum(['skip', 'defending', 'ask']),
  /** By the name of the question. */
  choices: z
    .record(z.string().max(LIMITS.id), ChoiceValue)
    .refine(
      (choices) => Object.keys(choices).length <= LIMITS.list,
      'there are too many standing answers',
    ),
});
export type StandingAnswers = Infer<typeof StandingAnswers>;

/** Whose the pending roll or question is. */
export function partyAsked(history: History, pending: Pending): Party {
  if (pending.kind === 'outcome') return {};
  const order = history.orderAt(pending.order);
  return partyWithin(history.rules, history.foldAt(pending.order).battle, order, pending);
}

export interface Answerer {
  readonly name: string;
  readonly standing: StandingAnswers;
}

/** The policy of one screen or keyboard, at which the game master is asked everything but `standing`. */
export const atOneScreen = (standing?: Partial<StandingAnswers>): TablePolicy => ({
  answerers: () => [
    { name: GAME_MASTER, standing: { rolls: 'ask', offers: 'ask', choices: {}, ...standing } },
  ],
});

/** Has the autopilot play without waiting for its turn. Drop it once a person gives an order. */
export interface GoAhead {
  /** The round in which it was given, and with which it ends. */
  readonly round: number;
  /** Go on for this many whole rounds instead, each from its initiative to its end. */
  readonly rounds?: number | undefined;
  /** The ships to play, if not those on autopilot. */
  readonly ships?: readonly string[] | undefined;
  readonly range?: string | undefined;
  /** The order that ends the round once they are done. */
  readonly closing?: Command | undefined;
  /** The order that then opens the next. */
  readonly opening?: Command | undefined;
  /** The autopilot stops at a verdict, unless the log had one after this event already. */
  readonly givenAfter?: number | undefined;
}

export interface OrderNotes {
  /** They are about the first order from this `seq` on. */
  readonly from: number;
  /** Its typed rolls, by name. */
  readonly rolls?: Readonly<Record<string, Thrown>>;
  /** The roll that has been left to the engine. */
  readonly released?: string;
  /** The game master has the rest of its rolls made uncut. */
  readonly uncut?: boolean;
}

/** The notes, if they are about this order. */
export function notesOn(history: History, order: number, { notes }: TablePolicy): OrderNotes {
  const fit = notes && history.headOf(order - 1) < notes.from && notes.from <= order;
  return fit ? notes : { from: order };
}

/** What an unfinished order waits for. */
export type Waiting =
  /** A roll is `called` if the game master's order has asked a player to make it. */
  | { readonly for: 'answer'; readonly seats: readonly string[]; readonly called?: boolean }
  /** A device has been asked to cut. It is `overdue` once there is no other left to ask. */
  | { readonly for: 'cut'; readonly seat: string; readonly overdue: boolean }
  /** A roll needs a cut, and no player's device is there. */
  | { readonly for: 'device' }
  /** It needs no one, and is about to be carried on. */
  | { readonly for: 'host' };
