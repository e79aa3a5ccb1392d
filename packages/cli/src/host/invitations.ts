import {
  GAME_MASTER,
  type HostedTable,
  type Invitations,
  type ScannableLink,
} from '@broadside/engine';
import { renderSVG } from 'uqr';
import type { Seat, SeatFile } from './seat-file';

/** The addresses that a table's links may carry, the likeliest first. */
export type Bases = readonly [string, ...string[]];

/** Makes something of each link's end, from `#seat=` on. */
function forEachLink<T>(
  table: HostedTable,
  file: SeatFile,
  from: (fragment: string) => T,
): Invitations<T> {
  const invite = (seat: Seat): T =>
    from(`#seat=${file.tokens.find((known) => known.seat === seat)?.token ?? ''}`);
  const players = table.view.seats.map(({ name }) => name).filter((name) => name !== GAME_MASTER);
  return {
    gm: invite(GAME_MASTER),
    watch: invite(null),
    seats: Object.fromEntries(players.map((name) => [name, invite(name)])),
  };
}

export const linksTo = (base: string, table: HostedTable, file: SeatFile): Invitations<string> =>
  forEachLink(table, file, (fragment) => base + fragment);

const scannable = (link: string): ScannableLink => ({
  link,
  qr: `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`,
});

export const invitationsTo = (
  [base, ...others]: Bases,
  table: HostedTable,
  file: SeatFile,
): Invitations =>
  forEachLink(table, file, (fragment) => ({
    ...scannable(base + fragment),
    others: others.map((other) => scannable(other + fragment)),
  }));
