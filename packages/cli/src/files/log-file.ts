import { formatTime, LiveBattle } from '@broadside/engine';
import { Failure, orFail } from '../terminal/failure';
import { withProgress } from '../terminal/progress';
import { FileStore } from './file-store';
import { checkNotEdited } from './read';
import { SecretFiles } from './secrets';
import { games } from './games';

/** Opens a log to add to it. A torn last line is no hindrance, but any other damage is, and so is an edit by hand. */
export async function openBattle(path: string): Promise<LiveBattle> {
  if (path === '-') throw new Failure('a log that is added to has to be a file');
  const opened = await LiveBattle.open(new FileStore(path), {
    games: games(),
    secrets: new SecretFiles(path),
    now: () => formatTime(Date.now()),
    run: (reading) => withProgress('Reading', reading),
  });
  const battle = orFail(opened, path);
  const { damage } = battle.log;
  if (damage && !damage.torn) {
    throw new Failure(
      `${path}:${damage.line}: the log is damaged, so nothing can be added to it: ${damage.message}`,
    );
  }
  checkNotEdited(path, battle.log);
  return battle;
}
