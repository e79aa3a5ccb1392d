import {
  checkSeat,
  defaultSeats,
  type History,
  type HostedTable,
  listed,
  sameJson,
} from '@broadside/engine';
import { orFail } from '../terminal/failure';
import { warn } from '../terminal/output';
import type { SeatFile } from './seat-file';

/** A player, and their sides, ships or characters, as `--seat` gives them. */
export interface SeatFlag {
  readonly name: string;
  readonly what: readonly string[];
}

/** A seat for each player that the battle names. A character whose player cannot have one is the game master's. */
export const usualSeats = (history: History): SeatFlag[] =>
  defaultSeats(history).filter(({ name, what }) => checkSeat(history, name, what).ok);

/** A flag applies when it is new or has changed, so the same command undoes nothing done on the page. */
export async function seatPlayers(
  table: HostedTable,
  file: SeatFile,
  flags: readonly SeatFlag[],
): Promise<void> {
  for (const { name, what } of flags) {
    const flag = { name, what: what.map((word) => word.toLowerCase()).sort() };
    const earlier = file.saved.flags;
    if (!earlier.some((one) => sameJson(one, flag))) {
      orFail(await table.setSeat(name, what), '--seat');
      await file.save({ flags: [...earlier.filter((one) => one.name !== name), flag] });
    }
  }
  const seated = table.view.seats.map(({ name }) => name);
  for (const name of seated) await file.admit(name);
  const removed = flags.map(({ name }) => name).filter((name) => !seated.includes(name));
  if (removed.length > 0)
    warn(
      `No seat for ${listed(removed, 'or')}: it was removed on your page, where you can add it again.`,
    );
}
