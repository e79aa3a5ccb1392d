import { type Games, type LoadedGame, reject, type RuleSet } from '@broadside/engine';
import { fetched } from '../kit/fetching';
import { loadBuiltInGames } from '../rule-sets/built-in';
import type { GameText } from './outside-game';

/** Games from outside. Only a page's author names one, so nothing in a log or a link is ever run. */

/** The address of a game's file, or a game that the library has loaded. */
export type GivenGame = string | (Partial<LoadedGame> & { readonly file?: GameText });

/** For a `games` attribute, which lists addresses with spaces between. */
export const GAMES_PROPERTY = {
  converter: (addresses: string | null): string[] => addresses?.match(/\S+/g) ?? [],
};

/**
 * These games, and then the built-in ones: given the first line of a log, only the one that it needs.
 * It throws a `Refusal` that names a file that will not do.
 */
export async function loadGames(given: readonly GivenGame[], firstLine?: string): Promise<Games> {
  const load = async (game: GivenGame): Promise<RuleSet> =>
    (await import('./outside-game')).gameIn(await textOf(game));
  return (await Promise.all([...given.map(load), loadBuiltInGames(firstLine)])).flat();
}

async function textOf(game: GivenGame): Promise<GameText> {
  if (typeof game !== 'string')
    return game.file ?? reject('`games` takes the addresses of files, or games from loadGame');
  const response = await fetched(game);
  // A byte-order mark is kept, so that the text has the hash of the file.
  const source = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await response.arrayBuffer());
  return { name: game, source };
}

let ofPage: Games = [];

/** The games that `<broadside-app>` can set up, record and show. */
export const pageGames = (): Games => ofPage;

/** A hosted table's page names its game, and needs no other. */
export async function loadPageGames(given: readonly GivenGame[], only?: string): Promise<void> {
  ofPage = await loadGames(given, JSON.stringify(only));
}
