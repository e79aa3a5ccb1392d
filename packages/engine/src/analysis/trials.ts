import type { History } from '../log/history';
import type { PlayedOrder } from '../simulation/answers';
import { subSeed } from '../simulation/fast-dice';
import { type Ending, playOut, type Position } from '../simulation/play-out';
import { positionAt } from './position';
import type { StudySettings } from './settings';
import type { Trial } from './study';

export const playRun = (
  position: Position,
  { seed, rounds, work }: StudySettings & { readonly work?: number },
  run: number,
  record?: (played: PlayedOrder) => void,
): Ending => playOut(position, { seed: subSeed(seed, run), rounds, work }, record);

/** Plays trials from anywhere in a log. It keeps only its latest position, so that memory stays flat. */
export function playerOf(
  history: History,
  settings: StudySettings & { readonly work?: number },
): (trial: Trial) => Ending {
  let latest: { seq: number; position: Position } | undefined;
  return ({ seq, run }) => {
    if (latest?.seq !== seq) latest = { seq, position: positionAt(history, seq, settings.range) };
    return playRun(latest.position, settings, run);
  };
}
