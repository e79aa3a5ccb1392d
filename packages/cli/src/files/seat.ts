import {
  parseSeatLink,
  SeatClient,
  type SeatLink,
  type SeatStatus,
  unwrap,
} from '@broadside/engine';
import { complain, warn } from '../terminal/output';
import { games } from './games';
import { copyPathOf, seatStores } from './seat-stores';

/** A seat at a hosted table, with its copy of the log up to date if the host answers. */
export interface Seat {
  readonly client: SeatClient;
  readonly link: SeatLink;
  /** Where the copy is kept. */
  readonly copy: string;
}

/** Opens the seat that some text is the link of, or gives undefined if it is no such link. */
export async function openSeat(text: string): Promise<Seat | undefined> {
  const link = parseSeatLink(text);
  if (!link) return undefined;
  const client = unwrap(
    await SeatClient.open(text, { ...(await seatStores(link)), fetch, games: games() }),
  );
  return { client, link, copy: copyPathOf(link) };
}

const CONNECTIONS = {
  online: 'answers again',
  offline: 'does not answer, so this is your copy as it was last seen',
  refused: 'no longer takes this link; ask the game master for the new one',
};

/** Makes a listener for a seat's status, which says each thing that the player must know once. */
export function statusReporter({ client, link, copy }: Seat): (status: SeatStatus) => void {
  const said = new Set<string>();
  let before: SeatStatus['connection'] = 'online';
  return ({ connection, alarm, notices, trouble, table }) => {
    const stuck = table?.trouble && `the host is stuck: ${table.trouble}`;
    const posted = table?.posted ? 'The host posts this battle to Discord.' : undefined;
    for (const message of [trouble, stuck, posted]) {
      if (message && !said.has(message)) warn(message);
      said.add(message ?? '');
    }
    for (const { message, serious, unread, kind } of notices) {
      if (!(serious || unread) || said.has(message)) continue;
      said.add(message);
      // If this cannot be stored, the line is only said once more next time.
      if (unread) client.dismissNotices().catch(() => undefined);
      warn(
        kind === 'device'
          ? `${message} To confirm it, give "broadside witness" your link and --confirm with that code.`
          : message,
      );
    }
    if (alarm && !said.has(alarm.message)) {
      said.add(alarm.message);
      complain(`ALARM: ${alarm.message}.`);
      complain(
        `This seat has stopped. Its own copy of the log is kept in ${copy}; show that to the table.`,
      );
    }
    if (!alarm && !trouble && connection !== before)
      warn(`the host at ${link.base} ${CONNECTIONS[connection]}`);
    before = connection;
  };
}
