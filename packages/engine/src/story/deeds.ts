import { sum } from '../dice/pool';
import { isEvent, isOutcome } from '../events/events';
import type { History } from '../log/history';
import { CheckResolved } from '../rules/common-outcomes';
import type { Attack, Spending } from '../rules/narration';
import { type Audience, Scene, shipOfOrder } from './audience';

/** What one order did, in figures that can be added up. */
export interface Deeds {
  /** The ship that the order was aimed at, also if it was no attack. */
  readonly target: string | undefined;
  readonly attack: Attack | undefined;
  /** `hit` or `miss` for an attack, and `success` or `failure` for another roll against a difficulty. */
  readonly result: string | undefined;
  /** In the rule set's `harmUnit`; undefined if the audience may not know. */
  readonly damage: number | undefined;
  /** The harm that came to the order's own ship with no attack, as from a mine. */
  readonly suffered: number;
  /** The attack destroyed or disabled its target. */
  readonly kill: boolean;
  readonly spending: readonly Spending[];
}

export function deedsOf(history: History, seq: number, audience: Audience = {}): Deeds {
  const { rules } = history;
  const scene = new Scene(history, seq, audience);
  const say = scene.voiceFor();
  const attack = rules.narration.attackIn(say);
  const success = say.outcome(CheckResolved)?.success;
  const check = success === undefined ? undefined : success ? 'success' : 'failure';
  const [given] = scene.events;
  const order = isEvent(given, 'order-given') ? given.data.order : undefined;
  const aimedAt = order && 'target' in order && shipOfOrder(order) ? order.target : undefined;

  const outcomes = scene.events.filter(isOutcome);
  const harms = outcomes.map(({ type, data }) => rules.outcomes.get(type)?.harm?.(data) ?? 0);
  const statusAt = (at: number): string | undefined =>
    history.foldAt(at).battle.ships.find(({ id }) => id === attack?.target)?.status;
  return {
    target: attack?.target ?? (typeof aimedAt === 'string' ? aimedAt : undefined),
    attack,
    result: attack ? (attack.hit ? 'hit' : 'miss') : check,
    damage: attack && say.sees(attack.target) ? sum(harms) : undefined,
    suffered: attack
      ? 0
      : sum(
          harms.filter((_, index) => outcomes[index]?.data.ship === (order && shipOfOrder(order))),
        ),
    kill: statusAt(scene.head) === 'active' && statusAt(scene.end) !== 'active',
    spending: rules.narration.spendingIn(say),
  };
}
