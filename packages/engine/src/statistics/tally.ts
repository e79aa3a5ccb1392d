import type { EventOf } from '../events/events';
import type { History } from '../log/history';
import { standingSince } from '../log/step';
import { shipOfOrder } from '../story/audience';
import { deedsOf } from '../story/deeds';
import { personOf, roleOfRoll } from '../story/rolls';

/** What a ship or a person did, and what was done to them. Damage is in the rule set's `harmUnit`. */
export interface Tally {
  readonly attacks: number;
  readonly hits: number;
  readonly dealt: number;
  readonly taken: number;
  /** Ships that they destroyed or disabled. */
  readonly kills: number;
  /** Character Points or effort. */
  readonly spent: number;
}

/** Something that one order adds to the tally of a ship, and of the person who played it. */
export interface Credit extends Partial<Tally> {
  /** The order. */
  readonly seq: number;
  readonly ship: string;
  readonly person: string | undefined;
  /** The id of the character aboard who did it. */
  readonly character?: string | undefined;
}

export function tallyOf(credits: readonly Credit[]): Tally {
  const total = (key: keyof Tally): number =>
    credits.reduce((all, one) => all + (one[key] ?? 0), 0);
  return {
    attacks: total('attacks'),
    hits: total('hits'),
    dealt: total('dealt'),
    taken: total('taken'),
    kills: total('kills'),
    spent: total('spent'),
  };
}

/** Who played each ship: whoever gave most of its standing orders. */
export function playersOf(history: History): Map<string, string> {
  const counts = new Map<string, { ship: string; by: string; orders: number }>();
  for (const { seq } of standingSince(history.fold)) {
    const { by, data } = history.expect(seq, 'order-given');
    const ship = shipOfOrder(data.order);
    if (by === undefined || ship === undefined || data.order.do === 'ruling') continue;
    const key = `${ship} ${by}`;
    counts.set(key, { ship, by, orders: 1 + (counts.get(key)?.orders ?? 0) });
  }
  const fewestFirst = [...counts.values()].reverse().sort((a, b) => a.orders - b.orders);
  return new Map(fewestFirst.map(({ ship, by }) => [ship, by]));
}

/** The character whose code is in a roll. */
export const characterOf = ({ data }: EventOf<'dice-rolled'>): string | undefined =>
  data.parts.find(({ of }) => of !== undefined)?.of;

/** The character who carried an order out. */
export const doerOf = (history: History, seq: number): string | undefined =>
  history.rules.people?.dutyOf(history.foldAt(seq).battle, history.orderAt(seq)).person;

/** A roll is credited to whoever threw it, and all else to whoever gave the order or plays the ship. */
export function creditsOf(
  history: History,
  seq: number,
  players: ReadonlyMap<string, string>,
): Credit[] {
  const { attack, damage = 0, kill, spending, suffered } = deedsOf(history, seq);
  const { by, data } = history.expect(seq, 'order-given');
  const rolls = history.rollsOf(seq);
  const whose = (ship: string, name?: string): Credit => {
    const roll = rolls.find((each) => each.data.name === name);
    const giver = shipOfOrder(data.order) === ship ? by : undefined;
    const person = (roll && personOf(history, roll)) ?? giver ?? players.get(ship);
    return { seq, ship, person, character: roll && characterOf(roll) };
  };

  const spent = spending.map(({ ship, roll, points }) => ({ ...whose(ship, roll), spent: points }));
  const own = shipOfOrder(data.order);
  if (!attack)
    return suffered > 0 && own
      ? [{ seq, ship: own, person: players.get(own), taken: suffered }, ...spent]
      : spent;
  const aimed = rolls.find((roll) => roleOfRoll(history, roll) === 'hit');
  const done = { attacks: 1, hits: Number(attack.hit), dealt: damage, kills: Number(kill) };
  return [
    {
      ...whose(attack.ship, aimed?.data.name),
      ...done,
      ...(!aimed && { character: doerOf(history, seq) }),
    },
    { ...whose(attack.target), taken: damage },
    ...spent,
  ];
}
