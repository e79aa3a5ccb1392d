import { dirname } from 'node:path';
import {
  checkSeat,
  GAME_MASTER,
  HostedTable,
  type Invitations,
  type LiveLog,
  moveToCutDice,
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
import { printVerdict } from '../terminal/verdict';
import { isEveryInterface, ownAddresses } from './addresses';
import { hostApp } from './app';
import { hostedLog } from './hosted-log';
import { type Bases, invitationsTo, linksTo } from './invitations';
import { firstUnfinished, news$ } from './news';
import { SeatFile, seatFileOf } from './seat-file';
import { type SeatFlag, seatPlayers, usualSeats } from './seat-flags';
import { Webhook } from './webhook';

export interface HostOptions extends Partial<Output> {
  readonly seat: readonly SeatFlag[];
  /** Ships to put on autopilot, unless a seat has them. */
  readonly autopilot?: readonly string[] | undefined;
  readonly port?: number;
  /** The port that a new table tries first. */
  readonly usualPort?: number | undefined;
  readonly bind?: string | undefined;
  readonly url?: URL;
  readonly webhook?: URL | undefined;
}

export interface Hosted {
  readonly log: string;
  readonly timeline: Timeline;
  readonly table: HostedTable;
  readonly url: string;
  readonly port: number;
  readonly links: Invitations<string>;
  /** These two follow any change of seats, links or network. */
  invitations(): Invitations;
  /** The game master's link, for this machine. */
  ownLink(): string;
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

  const seatsAtFirst = await takeSeatFile(log, battle, onClose);
  const move = moveToCutDice(battle.timeline);
  if (move) {
    const { events } = orFail(await battle.submit(move), log);
    warn(
      `${log}: ${events.length > 1 ? 'its seal is revealed, and ' : ''}its dice are cut from here on`,
    );
  }
  // The move may be the log's first event with a time, for which its seat file is named from now on.
  const renamed = seatFileOf(log, battle.timeline) !== seatsAtFirst;
  const file = await SeatFile.open(
    renamed ? await takeSeatFile(log, battle, onClose) : seatsAtFirst,
  );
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
  let told = battle.timeline.length - 1;
  const verdicts = battle.updates$.subscribe(({ timeline }) => {
    printVerdict(timeline, Math.min(told, timeline.length - 1));
    told = timeline.length - 1;
  });
  onClose(() => verdicts.unsubscribe());
  // Only a table that has never been served gets the usual seats, so that one which was removed stays so.
  const unseated = options.seat.length === 0 && file.saved.port === undefined;
  await seatPlayers(table, file, unseated ? usualSeats(battle.timeline) : options.seat);
  const played = table.view.seats.flatMap(({ ships }) => ships);
  for (const { id: ship } of battle.timeline.fold.battle.ships)
    if (options.autopilot?.includes(ship) && !played.includes(ship))
      orFail(await table.post(GAME_MASTER, 'autopilot', { ship }), log);

  // Behind TLS, plain HTTP on the network would be a way around it.
  const bind = options.bind ?? (options.url?.protocol === 'https:' ? '127.0.0.1' : undefined);
  const bases = (): Bases => {
    if (options.url) return [options.url.href];
    const [first, ...others] = ownAddresses(bind);
    const base = (address: string): string => `http://${address}:${port}/`;
    return [base(first), ...others.map(base)];
  };
  const folder = options.url?.pathname ?? '/';
  const app = hostApp({ battle, table, file, folder, bases });
  const wanted = options.port ?? file.saved.port;
  const { port, close } = await listen(app, {
    host: bind,
    port: wanted ?? options.usualPort ?? USUAL_PORT,
    // Once links have been given out, another port would leave them all dead.
    onPortInUse: wanted === undefined ? () => undefined : undefined,
  });
  onClose(close);
  await postToDiscord(options.webhook, battle, table, file, onClose);
  const [address, ...others] = ownAddresses(bind);
  await file.save({ port });

  const local = `http://${isEveryInterface(bind) ? '127.0.0.1' : address}:${port}/`;
  const ownLink = (): string => linksTo(local, table, file).gm;
  const saveLink = (): Promise<void> => saveGameMastersLink(log, ownLink());
  await saveLink();
  file.revoked$.subscribe(() => void saveLink().catch(report));

  if (isEveryInterface(bind)) {
    const also = others.length > 0 && !options.url ? ` It also has ${others.join(', ')}.` : '';
    warn(`Listening on port ${port} of every network interface of this machine.${also}`);
  } else if (options.url) warn(`Listening only at ${local}, for the tunnel or proxy.`);
  const [url] = bases();
  const links = linksTo(url, table, file);
  const invitations = (): Invitations => invitationsTo(bases(), table, file);
  return { log, timeline: battle.timeline, table, url, port, links, invitations, ownLink };
}

const report = (error: unknown): void => complain((error as Error).message);

async function takeSeatFile(log: string, battle: LiveLog, onClose: OnClose): Promise<string> {
  const path = seatFileOf(log, battle.timeline);
  await onFile('write', path, () => makeFolder(dirname(path)));
  onClose(await beTheOnlyHost(path, `the battle in ${log}, under another name,`));
  return path;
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
