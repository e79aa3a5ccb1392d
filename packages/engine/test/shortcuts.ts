import { attempt, formFor, GAMES, parseOrderLine } from '../src';
import { gameMadeBy } from '../src/kit/game-file';

/** The order on a typed line, with what it leaves out filled in as its form suggests. */
export const parseShortForm = (history, line) =>
  attempt(() => formFor(history, parseOrderLine(history, line)).value);

/** The game that a function makes of the kit, as if it were the default export of that file. */
export const gameFrom = (make, source, name) => gameMadeBy(make, source, name, GAMES);
