import * as z from 'zod';
import { AUTOPILOT } from '../analysis/auto';
import { matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { attempt, reject, type Result } from '../base/result';
import { forbid, type Holder, holds } from '../commands/rights';
import { Thrown } from '../dice/typed-roll';
import type { Spec } from '../events/ship';
import { GAME_MASTER, STANDING_ANSWER, StandingAnswers } from '../flow/policy';
import type { History } from '../log/history';
import { matchSide, named, shipIn } from '../rules/battle';
import type { Party } from '../rules/order-kind';
import { formatParty } from '../rules/party';
import { type Infer, list, Name, Seq } from '../schema/values';
import { Aside } from './asides';
import { type Holdings, holdingsOf, readWhat } from './shares';

const AT_FIRST: StandingAnswers = { rolls: 'engine', offers: 'defending', choices: {} };

const PlayerSeat = z.strictObject({
  name: Name,
  /** Sides, ship ids and `ship/person`. */
  what: list(Name),
  standing: StandingAnswers,
});
export type PlayerSeat = Infer<typeof PlayerSeat>;

/** All that a host keeps beside the log, other than tokens and secrets. */
export const TableSettings = z.strictObject({
  seats: list(PlayerSeat),
  /** The game master's. */
  standing: StandingAnswers,
  /** Ship ids and `ship/person`. */
  autopilot: z.array(Name),
  /** Seconds after which a roll that no device cuts is rolled uncut; null to wait for the game master. */
  uncutAfter: z.number().min(0).nullable(),
  /** Whether the game master's screen is up. */
  screen: z.boolean().default(true),
  asides: z.array(Aside).default([]),
  /** The orders that their players have asked to take back. */
  takeBacks: z.array(z.strictObject({ seat: Name, seq: Seq })).default([]),
  /** The typed rolls of the order that was given when the log had `from` events. */
  held: z.strictObject({ from: z.number(), rolls: z.record(z.string(), Thrown) }).optional(),
});
export type TableSettings = Infer<typeof TableSettings>;

export const NO_SETTINGS: TableSettings = {
  seats: [],
  standing: { ...AT_FIRST, offers: 'skip' },
  autopilot: [],
  uncutAfter: null,
  screen: true,
  asides: [],
  takeBacks: [],
};

/** A seat as the engine and the seat's own page see it. */
export interface SeatView extends Holdings {
  readonly name: string | null;
  readonly role: Holder['role'];
  readonly standing: StandingAnswers;
  /** Only the game master is told of them. */
  readonly reserves: readonly Pick<Spec, 'id' | 'name' | 'side'>[];
}

/** A name that is no seat's, such as that of one just removed, may only watch. */
export function seatView(
  history: History,
  settings: TableSettings,
  name: string | null,
  kept: readonly Spec[] = [],
): SeatView {
  const { seats, standing } = settings;
  const seat = seats.find((one) => one.name === name);
  if (seat)
    return {
      name,
      role: 'player',
      ...holdingsOf(history, seats, seat),
      standing: seat.standing,
      reserves: [],
    };
  const none = { ships: [], characters: [], shares: {}, reserves: [] };
  if (name !== GAME_MASTER) return { name: null, role: 'watcher', ...none, standing: AT_FIRST };
  const ships = history.fold.battle.ships.map(({ id }) => id);
  const reserves = kept.map(({ id, name, side }) => ({ id, name, side }));
  return { name, role: 'gm', ...none, ships, standing, reserves };
}

/** A new seat, with what it is given spelt as the battle spells it. */
export function checkSeat(
  history: History,
  name: string,
  what: readonly string[],
): Result<PlayerSeat> {
  return attempt(() => {
    if (!Name.safeParse(name).success || name.trim() !== name || /\p{Cc}/u.test(name))
      reject(
        `a seat’s name is one line of 1 to ${LIMITS.name} characters, with no space at either end`,
      );
    if (matchKeyword(name, [GAME_MASTER, STANDING_ANSWER, AUTOPILOT]) !== undefined)
      reject(`"${name}" has a meaning of its own in the log, so a seat needs another name`);
    if (what.length === 0 || what.length > LIMITS.list)
      reject(`the seat of ${name} needs 1 to ${LIMITS.list} sides, ships or characters`);

    const known = what.map((word) => readWhat(history, word));
    return { name, what: [...new Set(known)], standing: AT_FIRST };
  });
}

/** The settings with a seat added or, if it is there already, with its ships changed. */
export function withSeat(settings: TableSettings, seat: PlayerSeat): TableSettings {
  const { seats } = settings;
  if (seats.some(({ name }) => name === seat.name))
    return {
      ...settings,
      seats: seats.map((one) => (one.name === seat.name ? { ...one, what: seat.what } : one)),
    };
  if (seats.length >= LIMITS.list) reject(`a table has at most ${LIMITS.list} seats`);
  const alike = matchSide(
    seat.name,
    seats.map(({ name }) => name),
  );
  if (alike !== undefined) reject(`there is already a seat named ${alike}`);
  return { ...settings, seats: [...seats, seat] };
}

/** The settings with a ship, or one character, put on autopilot or taken off it. */
export function withAutopilot(
  { rules, fold }: History,
  settings: TableSettings,
  seat: SeatView,
  party: Party,
  on: boolean,
): TableSettings {
  if (party.ship === undefined) return settings;
  const ship = shipIn(fold.battle, party.ship);
  const { name } = ship.spec;
  const aboard = rules.people?.aboard(ship) ?? [];
  const person = party.person && named(aboard, party.person, `${name} has no one called`);
  if (!holds(seat, party)) forbid(`${person ? person.name : name} is not yours`);
  if (!person && Object.hasOwn(seat.shares, ship.id))
    forbid(`others play aboard ${name}, so put only your own character on autopilot`);
  const others = settings.autopilot.filter((one) => one !== formatParty(party));
  return { ...settings, autopilot: on ? [...others, formatParty(party)] : others };
}

export function withStanding(
  settings: TableSettings,
  name: string | null,
  change: Partial<StandingAnswers>,
): TableSettings {
  if (name === GAME_MASTER) return { ...settings, standing: { ...settings.standing, ...change } };
  const seats = settings.seats.map((seat) =>
    seat.name === name ? { ...seat, standing: { ...seat.standing, ...change } } : seat,
  );
  return { ...settings, seats };
}
