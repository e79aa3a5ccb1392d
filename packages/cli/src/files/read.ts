import {
  type Alarm,
  alteredWarning,
  type BattleFile,
  checkSelection,
  counted,
  formatLog,
  holdsLog,
  LIMITS,
  type Log,
  openingText,
  parseBattleFile,
  type Reading,
  type ReadOptions,
  sees,
  type Sight,
} from '@broadside/engine';
import { Failure, orFail } from '../terminal/failure';
import { warn, warnOf } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { readBytes } from './read-bytes';
import { openSeat, statusReporter } from './seat';
import { onFile } from './system-error';
import { games } from './games';

/** Text that someone typed. A name must not be quietly garbled, so anything but UTF-8 is refused. */
export async function readTyped(path: string, read?: Buffer): Promise<string> {
  const bytes = read ?? (await readBytes(path, LIMITS.typedText));
  return onFile('read', path, () => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
}

/** Here and below, `read` is the file's bytes if the caller has them: a pipe cannot be read twice. */
export async function readBattleFile(
  path: string,
  read?: Buffer,
  options: ReadOptions = {},
): Promise<BattleFile> {
  const text = await readTyped(path, read);
  if (holdsLog(text))
    throw new Failure(`${path}: this is a log or an export, and this command takes a battle file`);
  return orFail(parseBattleFile(text, { ...options, games: games() }), path);
}

/** A battle file's ships, to start a log under the newest rules. It says what else is left out. */
export async function readFleet(
  path: string,
  read?: Buffer,
  options: Pick<ReadOptions, 'diceFrom'> = {},
): Promise<BattleFile> {
  const file = await readBattleFile(path, read, options);
  warnOf(file.warnings, path);
  if (file.orders.length > 0)
    warn(`${path}: only its ships are taken, and not its ${counted(file.orders.length, 'order')}`);
  return file;
}

/** The text of a log, an exported page, a link or a seat's copy, and that seat's alarm and sight. */
export async function readLogSource(
  path: string,
  read?: Buffer,
): Promise<{ text: string; alarm: Alarm | null; sight?: Sight }> {
  const seat = await openSeat(path);
  if (seat) {
    const { status, live } = seat.client;
    statusReporter(seat)(status);
    return { text: formatLog(live.timeline.events), alarm: status.alarm, sight: status.sight };
  }
  // A stray byte in a log is left to show as a wrong hash on its own line, so that the rest can be read.
  const bytes = read ?? (await readBytes(path, LIMITS.logText));
  return { text: bytes.toString(), alarm: null };
}

export const readingOf = (text: string): Reading =>
  withProgress('Reading', openingText(text, games()));

/** A log and, if it is a seat's copy, the sides that the game master's screen leaves in view. */
export interface SeenLog extends Log {
  readonly sight: Sight;
}

/** Opens a log, an exported page, a link or a seat's copy to look at, and says what is wrong with it. */
export async function openSeen(path: string, read?: Buffer): Promise<SeenLog> {
  const log = await readSeen(path, read);
  const altered = alteredWarning(log.timeline);
  if (altered) warn(`${path}: ${altered}`);
  return log;
}

/** The same for a command that shows every side. */
export const openLog = async (path: string, read?: Buffer): Promise<Log> =>
  unscreened(await openSeen(path, read));

export function unscreened(log: SeenLog): Log {
  if (log.sight === undefined) return log;
  throw new Failure(
    'this would show every side, so it has to wait until the game master lowers the screen or the battle ends',
  );
}

/** The sides to tell: the one that `--side` names, if the screen allows that, or else all that it does. */
export function sidesToTell(log: SeenLog, asked: Sight): Sight {
  const { side } = checkSelection(log.timeline, { side: asked });
  if (side === undefined) return log.sight;
  if (![side].flat().every((one) => sees(log.sight, one))) unscreened(log);
  return side;
}

/** The same for a log that is to be published, which must not have been edited by hand. */
export async function openUnaltered(path: string): Promise<Log> {
  const log = unscreened(await readSeen(path));
  checkNotEdited(path, log);
  return log;
}

export function checkNotEdited(path: string, { timeline }: Log): void {
  const altered = alteredWarning(timeline);
  if (altered) throw new Failure(`${path}: ${altered}`);
}

export async function readSeen(path: string, read?: Buffer): Promise<SeenLog> {
  const { text, sight } = await readLogSource(path, read);
  const log = orFail(readingOf(text), path);
  const { damage } = log;
  if (damage)
    warn(
      `${path}:${damage.line}: the log is damaged: ${damage.message}. Only events 0 to ${damage.seq - 1} were read.`,
    );
  return { ...log, sight };
}
