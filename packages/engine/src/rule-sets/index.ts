import type { Result } from '../base/result';
import { gameInSource } from '../kit/game-file';
import type { Games, RuleSet } from '../rules/rule-set';
import { D10_DOGFIGHT } from './d10-dogfight';
import { D6_CAPITAL } from './d6-capital';

export * as d10 from './d10-dogfight/api';
export * as d6 from './d6-capital/api';

/** The built-in games, each in its newest version. */
export const GAMES: Games = [D6_CAPITAL, D10_DOGFIGHT];

/** The game in a file's text, which is run as a module. `name` is what messages call the file. */
export const loadGame = (source: string, name = 'the game'): Promise<Result<RuleSet>> =>
  gameInSource(source, name, GAMES);
