import * as z from 'zod';
import { sha256Hex } from '../base/hash';
import { attempt, attemptAsync, type Result, unwrap } from '../base/result';
import { listed, quoted } from '../base/words';
import { COMMON_FIELDS } from '../events/order';
import { type RuleSet, versionsUpTo } from '../rules/rule-set';
import { isMapping } from '../schema/input-hints';
import { Id, Name, Positive, Text } from '../schema/values';
import { blaming, fault, fitting, guarded } from './fault';
import { TOOLS } from './kit';
import { extended, type HouseRules, type PlainGame, plainGame } from './plain-game';

/** Turns a game's file into a game. Only a file that a person has named may come here. */

const kindOf = (what: string, test: (value: unknown) => boolean): z.ZodType =>
  z.custom(test, `expected ${what}`);
const Code = kindOf('a function', (value) => typeof value === 'function');
const Key = Id.max(30).regex(/^[a-z]/, 'expected a letter first');

/** A schema's keys must not be those that Broadside puts beside them. */
const fieldsBeside = (...taken: string[]): z.ZodType =>
  z
    .record(
      z.string(),
      kindOf('a schema such as z.int()', (value) => value instanceof z.ZodType),
    )
    .refine(
      (shape) => !taken.some((key) => key in shape),
      `Broadside itself uses the keys ${listed(taken)}`,
    );
const objectBeside = (...taken: string[]): z.ZodType =>
  kindOf('z.object({ … })', (value) => value instanceof z.ZodObject).pipe(
    z.object({ shape: fieldsBeside(...taken) }),
  );

const Replacement = z.strictObject({
  summary: Name.optional(),
  rule: Text.optional(),
  rolls: z
    .union([z.array(Id), Code], 'expected a list of names such as "attack", or a function')
    .optional(),
  play: kindOf(
    'a generator, written *play(turn) { … }',
    (value) => Object.prototype.toString.call(value) === '[object GeneratorFunction]',
  ),
});

const NewOrder = Replacement.extend({
  verb: Name.optional(),
  givenBy: z.enum(['player', 'gm']).optional(),
  target: z.enum(['enemy', 'friend', 'any']).optional(),
  choices: fieldsBeside(
    'do',
    'ship',
    'target',
    'rolls',
    'by',
    ...Object.keys(COMMON_FIELDS),
  ).optional(),
  uses: Id.nullable().optional(),
  worth: Code.optional(),
});

const HouseRules = z.strictObject({
  id: Key,
  version: Positive,
  name: Name.optional(),
  credit: Text.optional(),
  sheet: objectBeside('id', 'spec', 'status', 'usedIn', 'name', 'side').optional(),
  sheetOf: Code.optional(),
  orders: z.record(Key, NewOrder),
});

const PlainGame = HouseRules.extend({
  ship: objectBeside('id', 'name', 'shortName', 'side', 'start').optional(),
  options: objectBeside().optional(),
  health: z.string().optional(),
  readers: z.array(z.strictObject({ reads: Name, read: Code })).optional(),
  ...Object.fromEntries(
    ['initiative', 'sheetLines', 'stateOf', 'healthOf'].map((key) => [key, Code.optional()]),
  ),
  ...Object.fromEntries(
    ['forms', 'narration', 'autopilot', 'fitness'].map((key) => [
      key,
      z.looseObject({}).optional(),
    ]),
  ),
});

/** The game that a file's default export makes of the kit. `source` is the file's whole text. */
export const gameMadeBy = (
  make: unknown,
  source: string,
  name: string,
  builtIn: readonly RuleSet[],
): Result<RuleSet> =>
  attempt(() => {
    const made = new Map<number | undefined, RuleSet>();
    /** House rules are made again on an older version of their game, for a log that was begun on it. */
    function on(version?: number): RuleSet {
      const games = builtIn.map(
        (game) => versionsUpTo(game).find((one) => one.version === version) ?? game,
      );
      const rules = made.get(version) ?? Object.assign(run(make, name, games), { file });
      made.set(version, rules);
      return rules;
    }
    const file = { name, source, sha256: sha256Hex(source), on };
    return on();
  });

/** Runs the very text that is hashed, in Node, a page or a worker. */
export const gameInSource = (
  source: string,
  name: string,
  builtIn: readonly RuleSet[],
): Promise<Result<RuleSet>> =>
  attemptAsync(async () => {
    const address = `data:text/javascript,${encodeURIComponent(source.toWellFormed())}`;
    const module: unknown = await import(/* @vite-ignore */ address).catch((error: unknown) =>
      fault(name, `it could not be loaded: ${String(error).replaceAll(address, name)}`),
    );
    return unwrap(gameMadeBy(Reflect.get(module as object, 'default'), source, name, builtIn));
  });

function run(make: unknown, file: string, games: readonly RuleSet[]): RuleSet {
  const place = `${file}: default export`;
  if (typeof make !== 'function')
    fault(place, `expected a function that takes the kit; found ${quoted(make)}`);
  const defined = new Set<unknown>();
  function define<D extends HouseRules>(
    schema: z.ZodType,
    definition: D,
    build: (safe: D) => RuleSet,
  ): RuleSet {
    fitting(file, schema, definition);
    if (games.some(({ id }) => id === definition.id))
      fault(`${file}: id`, `"${definition.id}" is the id of a built-in game`);
    const rules = build(guarded(file, definition));
    defined.add(rules);
    return rules;
  }
  const checkReplacements = ({ orders }: HouseRules, names: Iterable<string>): void => {
    for (const name of names)
      if (Object.hasOwn(orders, name))
        fitting(`${file}: orders.${name}`, Replacement, orders[name]);
  };

  const kit = {
    ...TOOLS,
    games: Object.fromEntries(games.map((game) => [game.id, game])),
    defineGame: (game: PlainGame) =>
      define(PlainGame, game, (safe) => {
        const { health, sheet } = game;
        if (health !== undefined && !Object.hasOwn(sheet?.shape ?? {}, health))
          fault(`${file}: health`, `the sheet has no ${quoted(health)}`);
        checkReplacements(game, ['initiative', 'end-round', 'ruling']);
        return plainGame(safe, file);
      }),
    extend: (base: RuleSet, house: HouseRules) =>
      define(HouseRules, house, (safe) => {
        if (!games.includes(base))
          fault(
            `${file}: extend`,
            `it takes ${listed(
              games.map(({ id }) => `games['${id}']`),
              'or',
            )} first`,
          );
        checkReplacements(house, base.orders.keys());
        return extended(base, safe, file);
      }),
  };
  const game = blaming(place, () => (make as (given: typeof kit) => unknown)(kit));
  if (!defined.has(game))
    fault(
      place,
      `it must return what defineGame or extend gives; it returned ${isMapping(game) ? 'another object' : quoted(game)}`,
    );
  return game as RuleSet;
}
