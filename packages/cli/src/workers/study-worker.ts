import { parentPort, workerData } from 'node:worker_threads';
import { GAMES, loadGame, readLog, studyOf, unwrap } from '@broadside/engine';
import { type Assignment, type Batch, playBatch } from './batches';

const { log, game, request } = workerData as Assignment;
const games = game ? [unwrap(await loadGame(game.source, game.name)), ...GAMES] : GAMES;
const study = unwrap(studyOf(unwrap(readLog(log, games)).timeline, request));
parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(playBatch(study, batch)));
