import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  attemptAsync,
  type BattleOnDisk,
  chainName,
  checkPlayable,
  checkWritable,
  commitmentOf,
  finishInSlices,
  type Handover,
  keepReserves,
  LIMITS,
  openingText,
  reject,
  secretNameOf,
  stageAt,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import * as z from 'zod';
import { dataFolder } from '../files/data-folder';
import { savePrivately } from '../files/durable';
import { games, keepGame } from '../files/games';
import { readBytes } from '../files/read-bytes';
import { SecretFiles } from '../files/secrets';

/** The battles that were hosted from the browser: a log each, under `battles` in the data folder. */

const EXTENSION = '.battle.jsonl';

const folder = (): string => join(dataFolder(), 'battles');

const names = (): string[] =>
  (existsSync(folder()) ? readdirSync(folder()) : [])
    .filter((file) => file.endsWith(EXTENSION) && !file.startsWith('.'))
    .map((file) => file.slice(0, -EXTENSION.length));

export const isSaved = (name: string): boolean => names().includes(name);

/** A name is looked up in the folder, so that none can lead out of it. */
export const savedPath = (name: string): string =>
  isSaved(name)
    ? join(folder(), name + EXTENSION)
    : reject(`this battle’s file is no longer in ${folder()}`);

export const readSaved = async (path: string): Promise<string> =>
  (await readBytes(path, LIMITS.logText)).toString();

/** A table may be in play while a long log is read. */
async function timelineIn(text: string): Promise<Timeline> {
  const log = unwrap(await finishInSlices(openingText(text, games())));
  checkWritable(log);
  return log.timeline;
}

/** Saves a battle with all that it needs to go on. The log comes last, so that none is ever without them. */
export async function saveBattle(name: string, { log, secret, reserves }: Handover): Promise<void> {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}-]{0,59}$/u.test(name))
    reject('a battle’s file is named with at most 60 letters, digits and hyphens');
  const path = join(folder(), name + EXTENSION);
  if (existsSync(path)) reject(`${path} already exists`);
  const timeline = await timelineIn(log);
  checkPlayable(timeline.rules);
  const ships = z.array(timeline.rules.spec).safeParse(reserves);
  if (!ships.success) reject('this battle’s reserves are not ships of its game');

  const secrets = new SecretFiles(path);
  if (secret !== undefined) {
    const needed = secretNameOf(timeline.fold.record.dice);
    if (!needed || ![commitmentOf(secret), chainName(secret)].includes(needed))
      reject('the secret that came with this battle is not that of its dice');
    await secrets.save(needed, secret);
  }
  await keepReserves(secrets, timeline, ships.data);
  await keepGame(timeline.rules);
  await savePrivately(path, log);
}

type Summary = Omit<BattleOnDisk, 'host'>;

const summaries = new Map<string, Summary>();

async function summaryOf(name: string): Promise<Summary> {
  const path = savedPath(name);
  const updated = statSync(path).mtimeMs;
  const known = summaries.get(path);
  if (known?.updated === updated) return known;
  const read = await attemptAsync(async () => timelineIn(await readSaved(path)));
  const facts = read.ok
    ? {
        title: read.value.start.title,
        stage: stageAt(read.value),
        ended: read.value.fold.battle.ended,
      }
    : { title: name, stage: `Unreadable: ${read.problems[0]?.message ?? ''}`, ended: false };
  const summary = { name, path, updated, ...facts };
  summaries.set(path, summary);
  return summary;
}

/** The latest first. */
export const savedBattles = async (): Promise<Summary[]> =>
  (await Promise.all(names().map(summaryOf))).sort((a, b) => b.updated - a.updated);
