import {
  GAMES,
  type Games,
  type GameSource,
  type LoadedGame,
  loadGame,
  reject,
  unwrap,
} from '@broadside/engine';
import { fetched } from '../kit/fetching';

/** Games from outside. Only a page's author names one, so nothing in a log or a link is ever run. */

export type GameText = Pick<GameSource, 'name' | 'source'>;

/** The address of a game's file, or a game that the library has loaded. */
export type GivenGame = string | (Partial<LoadedGame> & { readonly file?: GameText });

/** For a `games` attribute, which lists addresses with spaces between. */
export const GAMES_PROPERTY = {
  converter: (addresses: string | null): string[] => addresses?.match(/\S+/g) ?? [],
};

/** These games, and then the built-in ones. It throws a `Refusal` that names a file that will not do. */
export async function loadGames(given: readonly GivenGame[]): Promise<Games> {
  const load = async (game: GivenGame): ReturnType<typeof loadGame> => {
    const { source, name } = await textOf(game);
    return loadGame(source, name);
  };
  return [...(await Promise.all(given.map(load))).map((game) => unwrap(game)), ...GAMES];
}

async function textOf(game: GivenGame): Promise<GameText> {
  if (typeof game !== 'string')
    return game.file ?? reject('`games` takes the addresses of files, or games from loadGame');
  const response = await fetched(game);
  // A byte-order mark is kept, so that the text has the hash of the file.
  const source = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await response.arrayBuffer());
  return { name: game, source };
}

let ofPage = GAMES;

/** The games that `<broadside-app>` can set up, record and show. */
export const pageGames = (): Games => ofPage;

export async function loadPageGames(given: readonly GivenGame[]): Promise<void> {
  ofPage = await loadGames(given);
}
