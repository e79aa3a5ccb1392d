import { spaced } from '../base/words';
import { formatAmount } from '../dice/code';
import { type CountedRoll, countedRoll } from '../dice/counted-roll';
import { formatPool, type Part, type Pool } from '../dice/pool';
import type { RollData } from '../dice/roll-data';
import { WILD_ONE } from '../dice/typed-roll';
import { type EventOf, isEvent } from '../events/events';
import type { Spec } from '../events/ship';
import type { History } from '../log/history';
import type { RollRole } from '../rules/order-kind';
import type { RollRequest } from '../rules/procedure';
import { facesInWords, purposeOf } from '../rules/roll-words';
import { own } from '../schema/input-hints';
import { type Cite, shipOfOrder } from './audience';
import { seatAskedAt } from './cuts';
import { kindOfPassage } from './passage';

type Roll = EventOf<'dice-rolled'>;

/** Who threw a roll: whoever it names, or else whoever gave the order, if it is for their own ship. */
export function personOf(history: History, roll: Roll): string | undefined {
  const given = history.eventAt(history.headOf(roll.seq));
  const forOwnShip =
    isEvent(given, 'order-given') && shipOfOrder(given.data.order) === roll.data.ship;
  return roll.by ?? (forOwnShip ? given.by : undefined);
}

/** The ship that a roll was thrown for. A forged log may name one that is not there. */
export function specOf(history: History, roll: Roll): Pick<Spec, 'name' | 'side'> {
  const { ship: id } = roll.data;
  const { ships } = history.foldAt(roll.seq).battle;
  return ships.find((ship) => ship.id === id)?.spec ?? { name: id, side: id };
}

export const purposeOfRoll = (history: History, { seq, data }: Roll): string =>
  purposeOf(data, kindOfPassage(history.eventAt(history.headOf(seq))));

/** What a roll was for, as its order declares it. */
export const roleOfRoll = (history: History, { seq, data }: Roll): RollRole | undefined =>
  own(
    history.rules.orders.get(kindOfPassage(history.eventAt(history.headOf(seq))))?.roles,
    data.name,
  );

/** A roll as it counted in the game, after any choice that was made about its wild die. */
export const asCounted = (history: History, { seq, data }: Roll): CountedRoll =>
  countedRoll(
    data,
    () =>
      history.choicesOf(seq).find(({ name, roll }) => name === WILD_ONE && roll === data.name)
        ?.value,
  );

/** One reason for a pool's size, in words: `+2D+1` for `gunnery (Captain Vex)`. */
export interface Reason {
  readonly amount: string;
  readonly label: string;
}

export function reasonsFor({ rules, fold }: History, roll: RollRequest | RollData): Reason[] {
  const ship = fold.battle.ships.find(({ id }) => id === roll.ship);
  const people = (ship && rules.people?.aboard(ship)) ?? [];
  return roll.parts.map((part) => {
    const name =
      part.part === 'adjust'
        ? 'adjustment'
        : (own(rules.partNames, part.part) ?? spaced(part.part));
    const person = people.find(({ id }) => id === part.of)?.name ?? part.of;
    const whose = person === undefined ? '' : ` (${person})`;
    const why = part.why === undefined ? '' : `: ${part.why}`;
    return { amount: amountOf(roll, part), label: name + whose + why };
  });
}

/** `+2D+1`, `-2`, `d10`. */
function amountOf({ style, sides }: Pool, part: Part): string {
  if (style !== 'plain' || part.dice === 0) return formatAmount(part);
  return formatPool({ style, sides, dice: part.dice, modifier: part.pips });
}

export const partsInWords = (history: History, roll: RollRequest | RollData): string =>
  reasonsFor(history, roll)
    .map(({ amount, label }) => `${amount} ${label}`)
    .join(', ');

/** Where a roll's dice came from. */
export function sourceInWords(history: History, { seq, data }: Roll, cite: Cite = String): string {
  const { source, draw, from, gained, diceChanged, cut } = data;
  if (source === 'typed') return 'typed in';
  if (source === 'engine' && !cut) return 'rolled by the engine';
  if (source === 'engine') {
    const cutter = cut?.seat === undefined ? undefined : seatAskedAt(history, seq - 1);
    return `rolled by the engine, ${cutter === undefined ? 'uncut' : `cut by ${cutter}`}`;
  }
  const more =
    gained === undefined
      ? ''
      : `, with ${gained} more ${draw === undefined ? 'typed in' : 'rolled by the engine'}`;
  return `kept from event ${from === undefined ? '?' : cite(from)}${more}${diceChanged ? ', though thrown with another number of dice' : ''}`;
}

/** All that a roll holds, on one line. */
export function rollInFull(history: History, roll: Roll, cite?: Cite): string {
  const { data } = roll;
  const { total, dropped } = asCounted(history, roll);
  const pool = `${formatPool(data)} (${partsInWords(history, data)})`;
  const counts = dropped.length > 0 ? `, or ${total} without the ${dropped.join(' and the ')}` : '';
  return `${purposeOfRoll(history, roll)} ${pool}: ${facesInWords(data)} = ${data.total}${counts}, ${sourceInWords(history, roll, cite)}`;
}

/** Where a battle's engine dice now come from, in one sentence. */
export function diceInWords({ start, fold }: History): string {
  if (start.diceFrom === 'typed') return 'All dice are thrown at the table.';
  switch (fold.record.dice.kind) {
    case 'cut':
      return 'The dice are cut: the host and a player’s device each give half of a roll’s key, so neither can foresee it alone.';
    case 'seeded':
      return 'The dice are seeded: anyone with the log can check the rolls, and foresee them.';
    case 'sealed':
      return 'The dice are sealed: whoever holds the secret can foresee the rolls, and anyone can check them once it is revealed.';
    case 'revealed':
      return 'The dice were sealed, and the secret has been revealed, so anyone can check the rolls.';
  }
}
