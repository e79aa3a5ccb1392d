import * as z from 'zod';
import { AUTOPILOT } from '../analysis/auto';
import { didYouMean, matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { attempt, reject, type Result } from '../base/result';
import { Thrown } from '../dice/typed-roll';
import { GAME_MASTER, STANDING_ANSWER, StandingAnswers } from '../flow/policy';
import type { History } from '../log/history';
import { matchSide, sidesOf } from '../rules/battle';
import { Id, type Infer, list, Name } from '../schema/values';

const AT_FIRST: StandingAnswers = { rolls: 'engine', offers: 'skip', choices: {} };

const PlayerSeat = z.strictObject({
  name: Name,
  /** Sides and ship ids. A side includes the ships that join it later. */
  what: list(Name),
  standing: StandingAnswers,
});
export type PlayerSeat = Infer<typeof PlayerSeat>;

/** All that a host keeps beside the log, other than tokens and secrets. */
export const TableSettings = z.strictObject({
  seats: list(PlayerSeat),
  /** The game master's. */
  standing: StandingAnswers,
  autopilot: z.array(Id),
  /** Seconds after which a roll that no device cuts is rolled uncut; null to wait for the game master. */
  uncutAfter: z.number().min(0).nullable(),
  /** The typed rolls of the order that was given when the log had `from` events. */
  held: z.strictObject({ from: z.number(), rolls: z.record(z.string(), Thrown) }).optional(),
});
export type TableSettings = Infer<typeof TableSettings>;

export const NO_SETTINGS: TableSettings = {
  seats: [],
  standing: AT_FIRST,
  autopilot: [],
  uncutAfter: null,
};

/** A seat as the engine and the seat's own page see it. */
export interface SeatView {
  readonly name: string | null;
  readonly role: 'gm' | 'player' | 'watcher';
  /** The ids of the ships that it gives orders for. */
  readonly ships: readonly string[];
  readonly standing: StandingAnswers;
}

/** A name that is no seat's, such as that of one just removed, may only watch. */
export function seatView(history: History, settings: TableSettings, name: string | null): SeatView {
  if (name === GAME_MASTER)
    return {
      name,
      role: 'gm',
      ships: history.fold.battle.ships.map(({ id }) => id),
      standing: settings.standing,
    };
  const seat = settings.seats.find((one) => one.name === name);
  return seat
    ? { name, role: 'player', ships: shipsOf(history, seat), standing: seat.standing }
    : { name: null, role: 'watcher', ships: [], standing: AT_FIRST };
}

export function shipsOf(history: History, { what }: Pick<PlayerSeat, 'what'>): string[] {
  return history.fold.battle.ships
    .filter(({ id, spec }) => what.includes(id) || what.includes(spec.side))
    .map(({ id }) => id);
}

/** The players who answer for a ship. If there are none, the game master does. */
export function playersOf(
  history: History,
  { seats }: TableSettings,
  ship: string | undefined,
): PlayerSeat[] {
  const side = history.fold.battle.ships.find(({ id }) => id === ship)?.spec.side;
  return seats.filter(({ what }) => what.some((one) => one === ship || one === side));
}

/** A new seat, with its sides and ships spelt as the battle spells them. */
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
      reject(`the seat of ${name} needs 1 to ${LIMITS.list} sides or ships`);

    const { ships } = history.fold.battle;
    const [sides, ids] = [sidesOf(ships), ships.map(({ id }) => id)];
    const known = what.map(
      (word) =>
        matchSide(word.trim(), sides) ??
        matchKeyword(word, ids) ??
        reject(`this battle has no side or ship "${word}"${didYouMean(word, [...sides, ...ids])}`),
    );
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
