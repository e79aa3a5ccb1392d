import { existsSync } from 'node:fs';
import {
  type BattleFile,
  chainName,
  formatLog,
  formatTime,
  holdsLog,
  LIMITS,
  readLog,
  sameJson,
  startBattle,
  type Timeline,
} from '@broadside/engine';
import { readFleet } from '../files/read';
import { readBytes } from '../files/read-bytes';
import { saveReserves } from '../files/reserves';
import { SecretFiles } from '../files/secrets';
import { checkOutput, type Output, writeOutput } from '../files/write';
import { Failure, orFail } from '../terminal/failure';
import { warn } from '../terminal/output';

/**
 * The path of the log to host: `file` itself, or a new log with cut dice and that battle file's ships.
 * `check` may refuse the new battle before anything is written.
 */
export async function hostedLog(
  file: string,
  { output, force }: Partial<Output>,
  check: (battle: Timeline) => void,
): Promise<string> {
  const bytes = await readBytes(file, LIMITS.logText);
  if (holdsLog(bytes.toString())) {
    if (output === undefined) return file;
    throw new Failure(`${file}: a log is played on where it is, so leave out -o`);
  }
  if (output === undefined)
    throw new Failure(`${file}: name the new log with -o, such as -o tonight.battle.jsonl`);

  const fleet = await readFleet(file, bytes, { diceFrom: 'engine' });
  if (fleet.seed !== undefined) warn(`${file}: its seed is ignored, because the dice are cut`);
  const begun = force ? undefined : await beginningFrom(fleet, output);
  if (begun) {
    await saveReserves(output, begun, fleet.reserves);
    warn(`${output} was started from ${file}, so the battle goes on there.`);
    return output;
  }
  await checkOutput({ output, force }, file);

  const secrets = new SecretFiles(output);
  const secret = secrets.fresh();
  const chain = chainName(secret);
  const timeline = orFail(startBattle(fleet, { chain }, formatTime(Date.now())), file);
  check(timeline);
  await secrets.save(chain, secret);
  await saveReserves(output, timeline, fleet.reserves);
  await writeOutput({ output, force }, formatLog(timeline.events));
  return output;
}

/** The log's first event, if it was started from this file. After a crash, people run the same command again, and that must not cost them the battle. */
async function beginningFrom(fleet: BattleFile, log: string): Promise<Timeline | undefined> {
  if (!existsSync(log)) return undefined;
  const [firstLine = ''] = (await readBytes(log, LIMITS.logText)).toString().split(/[\r\n]/, 1);
  const begun = readLog(firstLine);
  if (!begun.ok) return undefined;
  const { start } = begun.value.timeline;
  const again = startBattle(fleet, start.dice);
  const same = 'chain' in start.dice && again.ok && sameJson(again.value.start, start);
  return same ? begun.value.timeline : undefined;
}
