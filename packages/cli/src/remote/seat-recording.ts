import {
  attemptAsync,
  type Change,
  formatLog,
  pendingAt,
  type Receipt,
  reject,
  type Reply,
  type Result,
  unwrap,
} from '@broadside/engine';
import { distinctUntilChanged, map, skip } from 'rxjs';
import { type Seat, statusReporter } from '../files/seat';
import type { Recording } from './recording';

/** Records through a host. While it is open, this device witnesses the log and cuts the dice when asked. */
export function seatRecording(seat: Seat): Recording {
  const { client } = seat;
  const reporting = client.status$.subscribe(statusReporter(seat));
  client.start();

  function refresh(): Promise<void> {
    const { alarm, connection } = client.status;
    if (alarm || connection === 'refused') reject('nothing more can be recorded from this seat');
    return Promise.resolve();
  }

  /** It resolves once the order has ended or waits for a person, having stayed to cut its rolls. */
  const changeBy = (
    send: (head: Receipt) => Promise<Result<unknown>>,
    head = client.live.timeline.head,
  ): Promise<Result<Change>> =>
    attemptAsync(async () => {
      const { warnings } = unwrap(await send(head)) as Reply;
      await client.settled();
      await refresh();
      const after = client.live.timeline;
      const events = after.events.slice(head.seq + 1);
      return { events, lines: formatLog(events), warnings, pending: pendingAt(after), after };
    });

  return {
    get timeline() {
      return client.live.timeline;
    },
    get status() {
      return client.status;
    },
    get reserves() {
      return client.status.seat?.reserves ?? [];
    },
    send: async (route, body) => void unwrap(await client.send(route, body)),
    // The status follows the lines that it describes, so by then both can be read.
    movedOn$: client.status$.pipe(
      map(({ alarm, connection, table }) =>
        JSON.stringify([
          client.live.timeline.length,
          alarm,
          connection,
          table?.waiting,
          table?.trouble,
          table?.takeBacks,
        ]),
      ),
      distinctUntilChanged(),
      skip(1),
    ),
    refresh,
    submit: (given, seen) =>
      changeBy((ifHead) => {
        const command = typeof given === 'function' ? given(client.live.timeline) : given;
        // As from the table's pages, every ship that an order concerns has its say.
        const asking = command.kind === 'order' ? { ...command, ask: true } : command;
        return client.submit(asking, { ifHead });
      }, seen),
    async *auto({ sides, ships, rounds, range }) {
      yield await changeBy(({ seq }) =>
        client.send('auto', { after: seq, sides, ships, rounds, range }),
      );
    },
    close() {
      reporting.unsubscribe();
      client.close();
    },
  };
}
