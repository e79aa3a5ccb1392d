import { attempt, refuse, Refusal, type Result, unwrap } from '../base/result';
import { type Pool, poolOf } from '../dice/pool';
import { dueAgain } from '../driver/redo';
import { isEvent } from '../events/events';
import { Draft } from '../log/draft';
import type { History } from '../log/history';
import { amend, replacedAt, reverse } from './amend';
import { type Change, checkBetweenOrders } from './change';
import type { LogOrder } from './log-orders';
import { type BattleOrder, parseOrder } from './order-input';

/** Dice that an amendment needs and the log does not have. They go in its `more`. */
export interface MissingDice {
  /** The order that needs them, as it now stands. */
  readonly seq: number;
  readonly roll: string;
  /** Only the dice that are still to be thrown. */
  readonly pool: Pool;
  /** The roll had not come up, so a total will do. Otherwise these dice join a pool that grew. */
  readonly whole: boolean;
  readonly prompt: string;
}

export interface AmendmentPreview {
  /** The amendment as far as it goes without new dice or choices. */
  readonly change: Change;
  /** The later orders that would no longer be legal. */
  readonly skipped: readonly { readonly seq: number; readonly reason: string }[];
  /** The first dice that are missing. What else is needed depends on how they fall. */
  readonly missing: MissingDice | null;
}

/** What an `amend` or `reverse` order would do. It draws no dice, and does not refuse for want of them. */
export function previewAmendment(history: History, raw: unknown): Result<AmendmentPreview> {
  return attempt(() => {
    const change = trialOf(history, unwrap(parseOrder(history.rules, raw)));
    return { change, skipped: skippedIn(change), missing: missingIn(change) };
  });
}

function trialOf(history: History, given: BattleOrder | LogOrder): Change {
  checkBetweenOrders(history);
  const [draft, options] = [new Draft(history), { withoutDrawing: true }];
  if ('do' in given && given.do === 'amend') return amend(draft, given, options);
  if ('do' in given && given.do === 'reverse') return reverse(draft, given, options);
  return refuse('common.amend', 'this order is neither an amendment nor a reversal');
}

function skippedIn({ events, after }: Change): AmendmentPreview['skipped'] {
  return events
    .filter((event) => isEvent(event, 'order-skipped'))
    .map(({ seq, data }) => {
      const { redo } = after.foldAt(seq - 1).record;
      const checked = redo && dueAgain(after, seq - 1, redo).checked;
      const [problem] = checked?.ok === false ? checked.problems : [];
      return { seq: data.seq, reason: problem?.message ?? 'it is no longer legal' };
    });
}

function missingIn({ pending, after }: Change): MissingDice | null {
  if (pending?.kind !== 'roll') return null;
  const seq = replacedAt(after);
  if (seq === undefined) return null;

  const prompt = `Order ${seq}, ${pending.prompt}`;
  return { seq, roll: pending.name, pool: poolOf(pending), whole: !pending.gained, prompt };
}

/** Refuses an amendment that stopped for dice in a battle where the engine never rolls. */
export function checkDiceSuffice(change: Change): Change {
  const missing = change.after.start.diceFrom === 'typed' ? missingIn(change) : null;
  if (!missing) return change;
  const message = `this battle takes only typed dice, and the amendment needs more. ${missing.prompt} Add them as more: [{seq: ${missing.seq}, roll: ${missing.roll}, faces: […]}]`;
  throw new Refusal([{ rule: 'common.amend', code: 'missing-dice', message }]);
}
