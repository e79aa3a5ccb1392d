import { capitalised, listed } from '../../base/words';
import type { Order } from '../../events/order';
import type { BattleState } from '../battle';
import type { Game } from '../game';
import type { Aim } from './aims';
import { goalStatus, hasAppeared } from './standing';
import { whyLost, whyMet } from './words';

/** common.verdict */

export interface Verdict {
  /** Null for a draw. */
  readonly winner: string | null;
  /** One sentence. */
  readonly why: string;
}

/** The verdict that the battle gives as it stands, whatever came before; null while it is open. */
export function judge(game: Game, aims: readonly Aim[], battle: BattleState): Verdict | null {
  // Nearly every call ends here, having made no list and no sentence.
  let [open, met] = [0, 0];
  for (const aim of aims) {
    const status = hasAppeared(battle, aim) && goalStatus(game, aim, battle);
    if (status === 'open') open++;
    if (status === 'met') met++;
  }
  if (met === 0 && open > 1) return null;

  const sides = aims.filter((aim) => hasAppeared(battle, aim));
  if (sides.length < 2) return null;
  const those = (status: string): Aim[] =>
    sides.filter((aim) => goalStatus(game, aim, battle) === status);
  const [winners, reasons] =
    met > 0
      ? [those('met'), those('met').map((aim) => whyMet(aim, battle))]
      : [those('open'), those('lost').map((aim) => whyLost(aim, battle))];
  const winner = winners.length === 1 ? (winners[0]?.side ?? null) : null;
  return { winner, why: `${capitalised(listed([...new Set(reasons)]))}.` };
}

/** One order, with the battle on either side of it. */
export interface Move {
  readonly order: Order;
  readonly before: BattleState;
  readonly after: BattleState;
}

/** The verdict after an order, given the one before it. A log and a simulation both go by this. */
export function verdictAfter(
  game: Game,
  aims: readonly Aim[],
  verdict: Verdict | null,
  move: Move,
): Verdict | null {
  const { after } = move;
  if (after.ended) return named(game, aims, verdict, move);
  return verdict && !bringsBack(game, aims, verdict, move) ? verdict : judge(game, aims, after);
}

/** What `end-battle` names replaces the verdict. It keeps its reason if the two agree. */
function named(game: Game, aims: readonly Aim[], verdict: Verdict | null, move: Move): Verdict {
  const { winner } = move.after;
  const reached = verdict ?? judge(game, aims, move.before);
  if (reached?.winner === winner) return reached;
  return { winner, why: `The game master named ${winner ?? 'no one'} the winner.` };
}

/** Whether a reinforcement or a ruling puts a side that did not win back in the fight. */
function bringsBack(game: Game, aims: readonly Aim[], { winner }: Verdict, move: Move): boolean {
  const { order, before, after } = move;
  if (order.do !== 'join' && order.do !== 'ruling') return false;
  const inFight = (aim: Aim, battle: BattleState): boolean =>
    hasAppeared(battle, aim) &&
    goalStatus(game, aim, battle) !== 'lost' &&
    !aims.some((other) => other !== aim && goalStatus(game, other, battle) === 'met');
  const reinforced = after.ships[before.ships.length]?.spec.side;
  return aims.some(
    (aim) =>
      aim.side !== winner &&
      inFight(aim, after) &&
      (aim.side === reinforced || !inFight(aim, before)),
  );
}

/** `Rebel wins. Heron has escaped.` */
export const formatVerdict = ({ winner, why }: Verdict): string =>
  `${winner === null ? 'A draw' : `${winner} wins`}. ${why}`;
