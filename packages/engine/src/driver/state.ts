import { deepFreeze, freezeContents } from '../base/freeze';
import { type Pending, pendingAt } from './pending';
import type { History } from '../log/history';
import { aimsAt, verdictAt } from '../log/verdict';
import type { Verdict } from '../rules/goals/verdict';
import { actingOrder, shipInTurn } from '../rules/turns';
import type { Goals } from '../events/goal';
import type { Status } from '../events/ship';

export interface ShipState {
  readonly name: string;
  readonly side: string;
  readonly status: Status;
  /** The rule set's own fields. */
  readonly [field: string]: unknown;
}

/** A battle at one event, as `state --json` prints it. */
export interface State {
  readonly seq: number;
  readonly rules: string;
  readonly title: string;
  readonly round: number;
  readonly ended: boolean;
  readonly winner: string | null;
  /** Each side's, stated or not. */
  readonly goals: Goals;
  /** Null while the battle is open. */
  readonly verdict: Verdict | null;
  /** The receipt of the battle that this one is a what-if of. */
  readonly forkOf: string | null;
  readonly initiative: readonly string[];
  /** The first active ship in the initiative that is not done. */
  readonly turn: string | null;
  readonly pending: Pending | null;
  readonly ships: Readonly<Record<string, ShipState>>;
  /** The rule set's own fields. */
  readonly [field: string]: unknown;
}

export function stateAt(history: History, seq = history.length - 1): State {
  const { rules } = history;
  const { battle, record } = history.foldAt(seq);
  const { round, ended, winner } = battle;
  deepFreeze(battle.field);
  const ships = battle.ships.map((ship): [string, ShipState] => {
    const { name, side } = ship.spec;
    // The state shares these values with the log's own, which a caller must not be able to change.
    freezeContents(ship);
    return [ship.id, { name, side, status: ship.status, ...rules.stateOf(ship) }];
  });
  const aims = aimsAt(history, seq);
  const verdict = verdictAt(history, seq, aims);
  return {
    seq,
    rules: rules.id,
    title: history.start.title,
    round,
    ended,
    winner,
    goals: deepFreeze(Object.fromEntries(aims.map(({ side, goal }) => [side, goal]))),
    verdict: verdict && { ...verdict },
    forkOf: record.forkOf,
    initiative: deepFreeze(actingOrder(battle)),
    turn: shipInTurn(rules, battle)?.id ?? null,
    pending: pendingAt(history, seq),
    ...rules.fieldStateOf?.(battle),
    ships: Object.fromEntries(ships),
  };
}
