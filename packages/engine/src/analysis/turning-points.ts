import { attempt } from '../base/result';
import { isEvent } from '../events/events';
import type { History } from '../log/history';
import { aimsAt } from '../log/verdict';
import { harmOf } from '../odds/harm';
import { shipIn } from '../rules/battle';
import { deedsOf } from '../story/deeds';
import { type Change, changeBetween, winsOf } from './chances';
import { LEAST_WEIGHT, type Moment } from './moments';

/** Which orders turned a battle. */

/** A smaller change may be real, but no player would name it. */
const LEAST_TURN = 0.1;
/** A smaller change from a mere manoeuvre says only that the autopilot would have chosen another. */
const LEAST_MANOEUVRE = 0.3;

/** How one side's chance moved from one moment to a later one. */
export interface Swing extends Change {
  readonly side: string;
  readonly from: number;
  readonly to: number;
}

/** The swings that are not slight: the greatest gain first, and then the greatest loss. */
export function swingsBetween(sides: readonly string[], before: Moment, after: Moment): Swing[] {
  return sides
    .map((side) => {
      const [from = 0, to = 0] = [before, after].map(
        ({ winners }) => winsOf(side, winners) / winners.length,
      );
      return { ...changeBetween(side, before.winners, after.winners), side, from, to };
    })
    .filter(({ change, from, to }) => (to - from) * Math.sign(change) >= LEAST_TURN)
    .sort((a, b) => Math.sign(b.change) - Math.sign(a.change) || sizeOf(b) - sizeOf(a));
}

const sizeOf = ({ from, to }: Swing): number => Math.abs(to - from);

/** Whether the order that led from one moment to the next can be what caused a swing. */
export function explains(history: History, before: Moment, after: Moment, swing: Swing): boolean {
  const order = history.orderAt(after.order);
  const was = history.foldAt(after.order).battle;
  const now = history.foldAt(after.seqs[0]).battle;
  if (now.ended) return false;
  if (before.verdict?.winner !== after.verdict?.winner) return true;
  // Otherwise the end of a round only shows up the shots that people chose not to take.
  if (now.round !== was.round) return now.captured !== was.captured || after.weight >= 0.5;

  const { attack, damage } = deedsOf(history, after.order);
  if (!attack) {
    const events = history.between(after.order, after.seqs[0]);
    const rolled = events.some((event) => isEvent(event, 'dice-rolled'));
    return rolled || after.weight > LEAST_WEIGHT || sizeOf(swing) >= LEAST_MANOEUVRE;
  }
  const target = shipIn(was, attack.target);
  if ((swing.side === target.spec.side) !== swing.change > 0) return attack.hit;

  // The target's side is the better for being shot at.
  const wanted = aimsAt(history).some(
    ({ kind, ships }) => kind === 'capture' && ships.includes(target.id),
  );
  if (damage) return wanted;
  const harm = attempt(() => harmOf(history.rules, was, order));
  if (!harm.ok || !harm.value) return false;
  const { feat, chance, kill } = harm.value;
  return (feat || wanted ? chance : kill) >= LEAST_TURN / 2;
}
