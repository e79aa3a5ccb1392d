import { atLeast, atMost, distributionOf } from '../dice/distribution';
import { formatPool } from '../dice/pool';
import type { EventOf } from '../events/events';
import type { History } from '../log/history';
import { shortName } from '../rules/short-names';
import { asCounted, personOf, purposeOfRoll, roleOfRoll } from '../story/rolls';

export interface NotableRoll {
  /** The index of its battle in the report. */
  readonly battle: number;
  readonly seq: number;
  /** The ship's short name. */
  readonly ship: string;
  readonly by: string | null;
  readonly purpose: string;
  readonly pool: string;
  /** The total that counted. */
  readonly total: number;
  /** The chance of a roll at least as good, or at least as bad. */
  readonly chance: number;
}

/** A roll with its chances of coming out so high and so low. */
export interface RankedRoll {
  readonly roll: EventOf<'dice-rolled'>;
  readonly high: number;
  readonly low: number;
}

/** The rolls of one order in which higher is better, so not those that pick a row of a table. */
export function rankedRolls(history: History, order: number): RankedRoll[] {
  return history
    .rollsOf(order)
    .filter((roll) => roleOfRoll(history, roll) !== 'table')
    .map((roll) => {
      const { total, pool } = asCounted(history, roll);
      const distribution = distributionOf(pool);
      return { roll, high: atLeast(distribution, total), low: atMost(distribution, total) };
    });
}

export function describeRoll(
  history: History,
  roll: EventOf<'dice-rolled'>,
): Omit<NotableRoll, 'battle' | 'chance'> {
  const { battle } = history.fold;
  const ship = battle.ships.find(({ id }) => id === roll.data.ship);
  return {
    seq: roll.seq,
    ship: ship ? shortName(ship, battle) : roll.data.ship,
    by: personOf(history, roll) ?? null,
    purpose: purposeOfRoll(history, roll),
    pool: formatPool(roll.data),
    total: asCounted(history, roll).total,
  };
}
