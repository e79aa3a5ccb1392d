import { didYouMean, matchKeyword } from '../base/keywords';
import { reject } from '../base/result';
import type { Holder, Share } from '../commands/rights';
import type { History } from '../log/history';
import { matchSide, type Ship, sidesOf } from '../rules/battle';
import { formatParty } from '../rules/party';
import { type Person, PILOT } from '../rules/people';

/** common.seats: what seats can be given, and how those aboard one ship share it. */

export interface Seating {
  readonly name: string;
  /** Sides, ship ids and `ship/person`. A side includes the ships that join it later. */
  readonly what: readonly string[];
}

export interface Character {
  readonly ship: string;
  readonly person: string;
}

export interface SeatChoice {
  /** As a seat is given it. */
  readonly what: string;
  readonly label: string;
  readonly kind: 'side' | 'ship' | 'character';
  readonly player?: string | undefined;
}

const aboard = ({ rules }: History, ship: Ship): readonly Person[] =>
  rules.people?.aboard(ship) ?? [];

const plays = ({ what }: Seating, ship: Ship, { id }: Person): boolean =>
  what.includes(formatParty({ ship: ship.id, person: id }));

/** Each side, followed by each of its ships with the characters aboard. */
export function seatChoices(history: History): SeatChoice[] {
  const { ships } = history.fold.battle;
  const ofShip = (ship: Ship): SeatChoice[] => [
    { what: ship.id, label: ship.spec.name, kind: 'ship' },
    ...aboard(history, ship).map(({ id, name, player }) => ({
      what: formatParty({ ship: ship.id, person: id }),
      label: `${name} of ${ship.spec.name}`,
      kind: 'character' as const,
      player,
    })),
  ];
  return sidesOf(ships).flatMap((side) => [
    { what: side, label: side, kind: 'side' as const },
    ...ships.filter(({ spec }) => spec.side === side).flatMap(ofShip),
  ]);
}

/** A seat for each player that the battle names, with their characters. */
export function defaultSeats(history: History): Seating[] {
  const seats = new Map<string, string[]>();
  for (const { what, player } of seatChoices(history)) {
    if (player === undefined) continue;
    const name = matchSide(player, [...seats.keys()]) ?? player;
    seats.set(name, [...(seats.get(name) ?? []), what]);
  }
  return [...seats].map(([name, what]) => ({ name, what }));
}

/** A side, a ship or a character as the battle spells it. A character's id will do alone, if no other has it. */
export function readWhat(history: History, typed: string): string {
  const choices = seatChoices(history);
  const known = (kind: SeatChoice['kind']): string[] =>
    choices.filter((choice) => choice.kind === kind).map(({ what }) => what);
  const word = typed.trim();
  const found = matchSide(word, known('side')) ?? matchKeyword(word, known('ship'));
  if (found !== undefined) return found;

  const parts = word.split('/').reverse();
  const [character, other] = known('character').filter((what) => {
    const ids = what.split('/').reverse();
    return parts.every((part, index) => matchKeyword(part.trim(), ids.slice(index, index + 1)));
  });
  if (other !== undefined) reject(`"${word}" could be ${character ?? ''} or ${other}`);
  const hint = didYouMean(
    word,
    choices.map(({ what }) => what),
  );
  return character ?? reject(`this battle has no side, ship or character "${word}"${hint}`);
}

/** The seats that work the stations, and play the characters, that no seat was given. */
function standInsOf(history: History, seats: readonly Seating[], ship: Ship): Seating[] {
  const playing = (isWanted: (person: Person) => boolean): Seating[] =>
    seats.filter((seat) =>
      aboard(history, ship).some((person) => isWanted(person) && plays(seat, ship, person)),
    );
  const free = [
    ...seats.filter(({ what }) => what.includes(ship.id) || what.includes(ship.spec.side)),
    ...playing(({ station, down }) => station === null && !down),
  ];
  return free.length > 0 ? free : playing(({ station }) => station === PILOT);
}

export interface Holdings extends Required<Omit<Holder, 'role' | 'name'>> {
  /** The characters that the seat was given. */
  readonly characters: readonly Character[];
}

/** What one of a table's seats holds as the battle now stands. */
export function holdingsOf(history: History, seats: readonly Seating[], seat: Seating): Holdings {
  const held = history.fold.battle.ships.flatMap((ship) => {
    const people = aboard(history, ship);
    const own = people.filter((person) => plays(seat, ship, person));
    const rest = standInsOf(history, seats, ship).includes(seat);
    const unplayed = people.filter((person) => !seats.some((one) => plays(one, ship, person)));
    const share: Share = { people: [...own, ...(rest ? unplayed : [])].map(({ id }) => id), rest };
    const whole = rest && share.people.length === people.length;
    return rest || own.length > 0 ? [{ id: ship.id, own, share, whole }] : [];
  });
  return {
    ships: held.map(({ id }) => id),
    characters: held.flatMap(({ id, own }) => own.map((one) => ({ ship: id, person: one.id }))),
    shares: Object.fromEntries(
      held.filter(({ whole }) => !whole).map(({ id, share }) => [id, share]),
    ),
  };
}
