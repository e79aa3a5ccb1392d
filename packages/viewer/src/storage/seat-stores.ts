import { type SeatStores, sha256Hex } from '@broadside/engine';
import { inDatabase, linesOf, writeTo } from './database';
import { BrowserLogStore, browserSecrets } from './stores';

/** Starts the id of a seat's copy. No address can name such an id, so the local console never writes to one. */
export const SEAT_COPY = 'seat:';

/** Where this browser keeps a seat's copy of the log and its journal. They are found by a hash of the token. */
export function seatStores(token: string): SeatStores {
  const key = sha256Hex(token).slice(0, 32);
  const copy = new BrowserLogStore(`${SEAT_COPY}${key}`);
  const journal = `journal:${key}`;
  return {
    secrets: browserSecrets,
    copy: {
      read: async (after) => ((await copy.entry()) ? copy.read(after) : { lines: '', reset: true }),
      append: (head, change) => copy.append(head, change),
    },
    journal: {
      read: () => inDatabase((database) => database.getAll('lines', linesOf(journal))),
      add: (line) =>
        writeTo('lines', async (lines) => {
          const [, last = -1] = (await lines.openKeyCursor(linesOf(journal), 'prev'))?.key ?? [];
          await lines.add(line, [journal, last + 1]);
        }),
    },
  };
}
