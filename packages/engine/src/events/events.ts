import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { RECEIPT } from './receipt';
import { Digest, Figure, Id, type Infer, Name, Phrase, RuleId, Seq, Text } from '../schema/values';
import { flag, RollData } from '../dice/roll-data';
import type { Sheet, Spec } from './ship';
import { Goals } from './goal';
import type { Order } from './order';

/** The newest format of a first event that can be read. See docs/log-format.md. */
export const FORMAT = 3;

export const DiceFrom = z.enum(['any', 'engine', 'typed']);
export type DiceFrom = Infer<typeof DiceFrom>;
export const ChoiceValue = z.union([Id, Figure, z.boolean()]);
export type ChoiceValue = Infer<typeof ChoiceValue>;

/** The data of each event that is the same in every rule set. */
export const PLAIN_EVENTS = {
  'dice-rolled': RollData,
  'choice-made': z.strictObject({
    /** The field of the order, or of its typed roll, that would have answered in advance. */
    name: z
      .string()
      .max(LIMITS.id)
      .regex(/^[a-zA-Z]+$/),
    roll: Id.optional(),
    /** The ship whose side chose; absent for the game master. */
    ship: Id.optional(),
    value: ChoiceValue,
  }),
  'order-retracted': z.strictObject({ seq: Seq, why: Text.optional() }),
  'amendment-reversed': z.strictObject({ seq: Seq, why: Text }),
  'order-skipped': z.strictObject({ seq: Seq, refusedBy: RuleId }),
  'dispute-raised': z.strictObject({ seq: Seq, text: Text, why: Text.optional() }),
  'dispute-resolved': z.strictObject({
    dispute: Seq,
    verdict: z.enum(['stands', 'corrected']),
    why: Text,
  }),
  'phrase-added': z.strictObject({ text: Phrase, why: Text.optional() }),
  'dice-sealed': z.strictObject({ commitment: Digest }),
  'dice-revealed': z.strictObject({ secret: Digest }),
  /** A device's chain or, with no seat, the host's, by which the dice are cut from here on. */
  'chain-committed': z.strictObject({ seat: Name.nullable(), link: Digest }),
  'cut-asked': z.strictObject({ chain: Digest }),
  'battle-forked': z.strictObject({ parent: z.string().regex(RECEIPT), seed: Name }),
};

/** Which file a game from outside is in and, for house rules, what they are always played on. */
const OutsideGame = z.strictObject({
  sha256: Digest,
  extends: z.strictObject({ rules: Id, rulesVersion: z.number().int().min(1) }).optional(),
});

/** The lowest format that describes a first event. */
export const formatOfStart = ({
  game,
  goals,
  dice,
}: {
  game?: object | undefined;
  goals?: object | undefined;
  dice: object;
}): number => ((game ?? goals) ? 3 : 'chain' in dice ? 2 : 1);

/** A rule set's own schemas, typed as far as code that works for every game needs to know them. */
export interface Shapes {
  readonly options: z.ZodType<object>;
  readonly spec: z.ZodType<Spec>;
  readonly sheet: z.ZodType<Sheet>;
  readonly order: z.ZodType<Order>;
}

/** The data of each event that carries a rule set's ships or orders. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the events' types come from here
const shapedEvents = ({ options, spec, sheet, order }: Shapes) => ({
  'battle-started': z
    .strictObject({
      format: z.literal([1, 2, 3]),
      rules: Id,
      rulesVersion: z.number().int().min(1),
      game: OutsideGame.optional(),
      title: Name,
      diceFrom: DiceFrom,
      options,
      ships: z.array(spec).min(1).max(LIMITS.ships),
      /** Each ship's starting sheet, in the order of `ships`. */
      sheets: z.array(sheet).min(1).max(LIMITS.ships),
      goals: Goals.optional(),
      dice: z.union([
        z.strictObject({ seed: Name }),
        z.strictObject({ commitment: Digest }),
        z.strictObject({ chain: Digest }),
      ]),
    })
    .refine(
      (start) => start.format === formatOfStart(start),
      'a log is of format 3 if it begins with goals or its game is from a file, or else 2 if it begins with cut dice, or else 1',
    ),
  'order-given': z.strictObject({
    order,
    /** People were asked for what the order left open. */
    asked: flag,
    /** The order that an amendment gives again here. */
    replaces: Seq.optional(),
  }),
  'order-amended': z.strictObject({
    seq: Seq,
    /** The corrected order; absent if it was dropped. */
    to: order.optional(),
    /** The rolls that were typed afresh, in place of the recorded ones. */
    retyped: z
      .array(Id)
      .min(1)
      .max(2 * LIMITS.list)
      .optional(),
    /** The rolls whose missing dice were typed with the amendment, by their order's `seq`. */
    more: z
      .array(z.strictObject({ seq: Seq, roll: Id }))
      .min(1)
      .max(LIMITS.list)
      .optional(),
    why: Text,
  }),
});

/** The data of each event that is not a rule set's outcome. A log of any format may hold them all. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the events' types come from here
export const sharedEvents = (shapes: Shapes) => ({ ...shapedEvents(shapes), ...PLAIN_EVENTS });

type Schemas = ReturnType<typeof sharedEvents>;
export type EventType = keyof Schemas;
export type DataOf<T extends EventType> = Infer<Schemas[T]>;

export interface Envelope {
  readonly seq: number;
  /** On rolls, choices and outcomes: the `seq` of their order. */
  readonly cause?: number;
  readonly by?: string;
  readonly at?: string;
  readonly hash: string;
}

export type EventOf<T extends EventType> = {
  [K in T]: Envelope & { readonly type: K; readonly data: DataOf<K> };
}[T];

export interface OutcomeData {
  readonly rule: string;
  /** The ship that it is about. */
  readonly ship?: string;
  /** What changed on that ship's sheet, as it is afterwards. */
  readonly now?: object;
}

/** What a rule concluded. Its types are the rule set's. */
export interface Outcome<D = OutcomeData> extends Envelope {
  readonly type: string;
  readonly data: D;
}

export type LogEvent = EventOf<EventType> | Outcome;

/** An event before it has a place in a log. */
export interface Entry {
  readonly type: string;
  readonly data: object;
  readonly cause?: number | undefined;
  readonly by?: string | undefined;
}

/**
 * Whether an event begins a passage: an order, or an event about the log. A device may commit a chain
 * in the middle of an order, so that event begins nothing, though it has no cause.
 */
export const isHead = ({ cause, type }: LogEvent): boolean =>
  cause === undefined && type !== 'chain-committed';

export const isOutcome = (event: LogEvent): event is Outcome => 'rule' in event.data;

export function isEvent<T extends EventType>(
  event: LogEvent | undefined,
  type: T,
): event is EventOf<T> & LogEvent {
  return event?.type === type;
}

const RETRACTIONS = ['order-retracted', 'order-amended', 'amendment-reversed'] as const;

/** Whether an event takes orders back: an undo, an amendment or a reversal. */
export const isRetraction = (
  event: LogEvent | undefined,
): event is EventOf<(typeof RETRACTIONS)[number]> =>
  RETRACTIONS.some((type) => type === event?.type);
