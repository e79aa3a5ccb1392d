import { dirname } from 'node:path';
import {
  checkSeat,
  HostedTable,
  listed,
  type LiveLog,
  moveToCutDice,
  sameJson,
  type Timeline,
} from '@broadside/engine';
import { distinctUntilChanged, map } from 'rxjs';
import { makeFolder } from '../files/durable';
import { beTheOnlyHost, saveGameMastersLink } from '../files/host-lock';
import { openBattle } from '../files/log-file';
import { onFile } from '../files/system-error';
import type { Output } from '../files/write';
import { listen } from '../server/listen';
import { orFail } from '../terminal/failure';
import { complain, warn } from '../terminal/output';
import { isEveryInterface, ownAddresses } from './addresses';
import { hostApp } from './app';
import { hostedLog } from './hosted-log';
import { type Invitations, invitationsTo } from './invitations';
import { firstUnfinished, news$ } from './news';
import { SeatFile, seatFileOf } from './seat-file';
import { Webhook } from './webhook';

export interface HostOptions extends Partial<Output> {
  readonly seat: readonly { readonly name: string; readonly what: readonly string[] }[];
  readonly port?: number;
  readonly bind?: string;
  readonly url?: URL;
  readonly webhook?: URL | undefined;
}

export interface Hosted {
  readonly log: string;
  readonly timeline: Timeline;
  readonly table: HostedTable;
  readonly url: string;
  readonly links: Invitations<string>;
  /** Sends what Discord is still owed, stops serving, and frees the log for another host. */
  close(): Promise<void>;
}

/** Takes note of something to undo when the table closes. */
type OnClose = (undo: () => unknown) => void;

const USUAL_PORT = 4681;
const LAST_POSTS_MS = 10_000;

/** Serves one battle until it is closed. It returns once it is listening, and leaves nothing running if it fails. */
export async function host(path: string, options: HostOptions): Promise<Hosted> {
  const undos: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const undo of undos.splice(0).reverse()) await undo();
  };
  try {
    return { ...(await openTable(path, options, (undo) => undos.push(undo))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openTable(
  path: string,
  options: HostOptions,
  onClose: OnClose,
): Promise<Omit<Hosted, 'close'>> {
  onClose(await beTheOnlyHost(options.output ?? path));
  const checkSeats = (timeline: Timeline): void => {
    for (const { name, what } of options.seat) orFail(checkSeat(timeline, name, what), '--seat');
  };
  const log = await hostedLog(path, options, checkSeats);
  const battle = await openBattle(log);
  onClose(() => battle.close());
  checkSeats(battle.timeline);

  const seats = seatFileOf(log, battle.timeline);
  await onFile('write', seats, () => makeFolder(dirname(seats)));
  onClose(await beTheOnlyHost(seats, `the battle in ${log}, under another name,`));
  const file = await SeatFile.open(seats);
  const move = moveToCutDice(battle.timeline);
  if (move) {
    const { events } = orFail(await battle.submit(move), log);
    warn(
      `${log}: ${events.length > 1 ? 'its seal is revealed, and ' : ''}its dice are cut from here on`,
    );
  }
  const table = new HostedTable(
    battle,
    file.saved.settings,
    (settings) => file.save({ settings }),
    !!options.webhook,
  );
  onClose(() => table.close());
  table.view$
    .pipe(
      map(({ trouble }) => trouble),
      distinctUntilChanged(),
    )
    .subscribe((trouble) => trouble && complain(`the table is stuck: ${trouble}`));
  await seatPlayers(table, file, options.seat);

  // Behind TLS, plain HTTP on the network would be a way around it.
  const bind = options.bind ?? (options.url?.protocol === 'https:' ? '127.0.0.1' : undefined);
  let url = '';
  const folder = options.url?.pathname ?? '/';
  const app = hostApp({ battle, table, file, folder, base: () => url });
  const wanted = options.port ?? file.saved.port;
  const { port, close } = await listen(app, {
    host: bind,
    port: wanted ?? USUAL_PORT,
    // Once links have been given out, another port would leave them all dead.
    onPortInUse: wanted === undefined ? () => undefined : undefined,
  });
  onClose(close);
  await postToDiscord(options.webhook, battle, table, file, onClose);
  const [address, ...others] = ownAddresses(bind);
  url = options.url?.href ?? `http://${address}:${port}/`;
  await file.save({ port });

  const local = `http://${isEveryInterface(bind) ? '127.0.0.1' : address}:${port}/`;
  const saveLink = (): Promise<void> =>
    saveGameMastersLink(log, invitationsTo(local, table, file, (link) => link).gm);
  await saveLink();
  file.revoked$.subscribe(() => void saveLink().catch(report));

  if (isEveryInterface(bind)) {
    const also = others.length > 0 && !options.url ? ` It also has ${others.join(', ')}.` : '';
    warn(`Listening on port ${port} of every network interface of this machine.${also}`);
  } else if (options.url) warn(`Listening only at ${local}, for the tunnel or proxy.`);
  const links = invitationsTo(url, table, file, (link) => link);
  return { log, timeline: battle.timeline, table, url, links };
}

const report = (error: unknown): void => complain((error as Error).message);

/** A flag applies when it is new or has changed, so the same command undoes nothing done on the page. */
async function seatPlayers(
  table: HostedTable,
  file: SeatFile,
  flags: HostOptions['seat'],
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

/** Begins with whatever the last host could not send. What is played with no webhook is never posted. */
async function postToDiscord(
  address: URL | undefined,
  battle: LiveLog,
  table: HostedTable,
  file: SeatFile,
  onClose: OnClose,
): Promise<void> {
  if (!address) return file.save({ unposted: undefined });
  const from = Math.min(file.saved.unposted ?? Infinity, firstUnfinished(battle.timeline));
  await file.save({ unposted: from });
  const webhook = new Webhook(
    address,
    warn,
    (unposted) => void file.save({ unposted }).catch(report),
  );
  news$(battle, table, from).subscribe((news) => webhook.post(news));
  onClose(() => webhook.close(LAST_POSTS_MS));
  warn('Every order is posted to Discord, since --webhook or BROADSIDE_WEBHOOK is set.');
}
