import { type GameSource, loadGame, type RuleSet, unwrap } from '@broadside/engine';

export type GameText = Pick<GameSource, 'name' | 'source'>;

/** Runs a game's file. That takes the whole kit, which a built-in game is shown without. */
export const gameIn = async ({ source, name }: GameText): Promise<RuleSet> =>
  unwrap(await loadGame(source, name));
