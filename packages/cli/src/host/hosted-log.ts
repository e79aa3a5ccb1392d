import { existsSync } from 'node:fs';
import {
  chainName,
  firstLineOf,
  formatLog,
  formatTime,
  holdsLog,
  LIMITS,
  parseBattleFile,
  readLog,
  sameJson,
  startBattle,
  type Timeline,
} from '@broadside/engine';
import { games } from '../files/games';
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
  if (!force && (await resume(output, file, bytes.toString()))) {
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

/**
 * Whether there is a log to go on with, which must have been started from this battle file. After a crash
 * or an upgrade, people run the same command again, and that must not cost them the battle.
 */
async function resume(log: string, file: string, text: string): Promise<boolean> {
  if (!existsSync(log)) return false;
  const firstLine = firstLineOf((await readBytes(log, LIMITS.logText)).toString());
  const begun = readLog(firstLine, games());
  if (!begun.ok) return false;
  const { start, rules } = begun.value.timeline;
  const { version } = rules.base ?? rules;
  const fleet = parseBattleFile(text, { games: games(), diceFrom: 'engine', version });
  const again = fleet.ok && 'chain' in start.dice && startBattle(fleet.value, start.dice);
  if (!again || !again.ok || !sameJson(again.value.start, start))
    throw new Failure(
      `${log} already exists, and was not started from ${file} as that now is. Go on with it by "broadside host ${log}", or add --force to start afresh`,
    );
  await saveReserves(log, begun.value.timeline, fleet.value.reserves);
  return true;
}
