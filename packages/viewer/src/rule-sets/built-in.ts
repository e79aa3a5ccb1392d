import type { Games, RuleSet } from '@broadside/engine';

/** The viewer's one list of built-in games. Each is a folder here, and the first is the usual one. */
const GAMES: readonly [id: string, load: () => Promise<{ RULES: RuleSet }>][] = [
  ['d6-capital', () => import('./d6-capital')],
  ['d10-dogfight', () => import('./d10-dogfight')],
];

/** Loads the built-in games that a text mentions, with their looks, or all of them if it mentions none. */
export function loadBuiltInGames(text = ''): Promise<Games> {
  const mentioned = GAMES.filter(([id]) => text.includes(`"${id}"`));
  const wanted = mentioned.length > 0 ? mentioned : GAMES;
  return Promise.all(wanted.map(async ([, load]) => (await load()).RULES));
}
