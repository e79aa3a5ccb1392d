import { formatProblem, GAMES, importShips, unwrap } from '../src';

/** What a text imports as, with its warnings in words. */
export function imported(text: string) {
  const found = unwrap(importShips(text, GAMES));
  return { ...found, warnings: found.warnings.map((warning) => formatProblem(warning)) };
}

export const whyNotImported = (text: string) =>
  importShips(text, GAMES).problems?.map((problem) => formatProblem(problem));
