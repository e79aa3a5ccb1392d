import { deviceCode, type Notice, type SeatStatus } from '@broadside/engine';
import { fromEvent, lastValueFrom, merge, takeUntil, takeWhile, tap } from 'rxjs';
import { openSeat, type Seat, statusReporter } from '../files/seat';
import { printSince } from '../terminal/change';
import { Failure } from '../terminal/failure';
import { colour, print, printReceipt } from '../terminal/output';
import { Subcommand } from './subcommand';

export const witnessCommand = (): Subcommand =>
  new Subcommand('witness', 'keep and check your own copy of a hosted battle')
    .description(
      'Follows a hosted battle until it is stopped. It keeps its own copy of the log, checks each new line, and with a player’s link helps to cut the dice. If the host changes the past or records a wrong result, it raises an alarm and exits with 1.',
    )
    .argument('<link>', 'a seat’s link, in quotes')
    .option('--confirm <code>', 'accept the other device that has this code as your own')
    .examples('witness "http://192.0.2.7:4681/#seat=…"')
    .action(async (link: string, { confirm }: { confirm?: string }) => {
      const seat = await openSeat(link);
      if (!seat) throw new Failure('this takes a seat’s link, which ends in #seat= and a token');
      if (confirm !== undefined) await confirmDevice(seat, confirm);
      const { alarm, connection } = await follow(seat);
      process.exitCode = alarm ? 1 : connection === 'refused' ? 2 : 0;
    });

async function confirmDevice({ client }: Seat, code: string): Promise<void> {
  const hasCode = ({ chain }: Notice): boolean =>
    deviceCode(chain ?? 'unnamed') === code.toLowerCase();
  const notice = client.status.notices.find((one) => one.kind === 'device' && hasCode(one));
  if (!notice) throw new Failure('no device with that code is waiting to be confirmed');
  await client.confirmDevice(notice.chain);
}

/** Tells the battle as it comes, until the seat is stopped or can go no further. */
async function follow(seat: Seat): Promise<SeatStatus> {
  const { client, copy } = seat;
  const { timeline } = client.live;
  print(
    `Witnessing ${timeline.start.title} as ${client.status.seat?.name ?? 'a watcher'}.`,
    colour.bold,
  );
  print(`Your copy is ${copy}. Ctrl-C stops.`, colour.dim);
  printReceipt(timeline.receipt);

  const report = statusReporter(seat);
  const listed = new Set(client.status.notices.map(({ message }) => message));
  let told = timeline.length;
  let device: string | undefined;
  const tell = (status: SeatStatus): void => {
    const now = client.live.timeline;
    if (status.chain !== device)
      print(`This device’s code is ${deviceCode(status.chain ?? '')}.`, colour.dim);
    device = status.chain;
    printSince(now, told, status.sight);
    for (const { message, serious, unread } of status.notices)
      if (!serious && !unread && !listed.has(message)) print(message, colour.dim);
    status.notices.forEach(({ message }) => listed.add(message));
    report(status);
    if (now.length > told) printReceipt(now.receipt);
    told = now.length;
  };

  client.start();
  const last = await lastValueFrom(
    client.status$.pipe(
      tap(tell),
      takeWhile(({ alarm, connection }) => !alarm && connection !== 'refused', true),
      takeUntil(merge(fromEvent(process, 'SIGINT'), fromEvent(process, 'SIGTERM'))),
    ),
  );
  client.close();
  return last;
}
