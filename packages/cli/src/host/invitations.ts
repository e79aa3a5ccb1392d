import { GAME_MASTER, type HostedTable } from '@broadside/engine';
import type { Seat, SeatFile } from './seat-file';

/** Something for each link of a table. */
export interface Invitations<T> {
  readonly gm: T;
  readonly watch: T;
  readonly seats: Readonly<Record<string, T>>;
}

/** Makes something, such as a QR code, of each of a table's links. */
export function invitationsTo<T>(
  base: string,
  table: HostedTable,
  file: SeatFile,
  from: (link: string) => T,
): Invitations<T> {
  const invite = (seat: Seat): T =>
    from(`${base}#seat=${file.tokens.find((known) => known.seat === seat)?.token ?? ''}`);
  const players = table.view.seats.map(({ name }) => name).filter((name) => name !== GAME_MASTER);
  return {
    gm: invite(GAME_MASTER),
    watch: invite(null),
    seats: Object.fromEntries(players.map((name) => [name, invite(name)])),
  };
}
