import { finish } from '../base/progress';
import { GAMES } from '../rule-sets';
import { type Reading, readingLog } from './reading';

/** `readingLog` at one go. It has a file to itself because its default brings in every built-in game. */
export const readLog = (text: string, games = GAMES): Reading => finish(readingLog(text, games));
