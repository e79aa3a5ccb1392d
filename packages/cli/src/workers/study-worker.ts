import { parentPort, workerData } from 'node:worker_threads';
import { GAMES, loadGame, readLog, studyOf, unwrap } from '@broadside/engine';
import { type Assignment, playBatches } from './batches';

const { log, game, request, nextTrial } = workerData as Assignment;
const games = game ? [unwrap(await loadGame(game.source, game.name)), ...GAMES] : GAMES;
const study = unwrap(studyOf(unwrap(readLog(log, games)).timeline, request));
for (const batch of playBatches(study, nextTrial)) parentPort?.postMessage(batch);
