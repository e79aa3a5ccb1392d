import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { DiceFrom } from '../events/events';
import { arrivalOf } from '../rules/ship-joined';
import { Goals } from '../events/goal';
import type { Spec } from '../events/ship';
import { checkedGoals } from '../rules/goals/aims';
import { asNumber } from '../schema/scalars';
import { Name } from '../schema/values';
import type { Setup } from '../commands/start';
import { attempt, failure, type Problem, type Result, success } from '../base/result';
import { GAMES } from '../rule-sets';
import { type Games, newestVersion, type RuleSet, versionsUpTo } from '../rules/rule-set';
import { listed, quoted } from '../base/words';
import { forgive } from '../schema/forgive';
import { didYouMean, matchKeyword } from '../base/keywords';
import { byDefault, isList, isMapping, keyIn } from '../schema/input-hints';
import { parseYaml, type YamlText } from '../schema/yaml-text';
import { takeReserveFlag } from './reserve-flag';

export interface BattleFile extends Setup {
  readonly reserves: readonly Spec[];
  readonly seed?: string | undefined;
  /** As typed. Each is read when its turn comes, so that one bad order can be skipped. */
  readonly orders: readonly unknown[];
  readonly locate: YamlText['locate'];
  readonly warnings: YamlText['warnings'];
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the file's type comes from here
export const battleFileSchema = (rules: RuleSet, order: z.ZodType = z.unknown()) =>
  z.strictObject({
    title: byDefault(Name, 'Untitled battle'),
    rules: z.literal(rules.id),
    rulesVersion: z.literal(versionsUpTo(rules).map(({ version }) => version)).optional(),
    ...(rules.base && {
      baseVersion: z.int().min(1).max(newestVersion(rules.base).version).optional(),
    }),
    options: byDefault(rules.options, {}),
    seed: Name.optional(),
    diceFrom: byDefault(DiceFrom, 'any'),
    ships: z.array(rules.spec).min(1).max(LIMITS.ships),
    goals: Goals.optional(),
    orders: byDefault(z.array(order).max(LIMITS.events), []),
  });

export interface ReadOptions {
  /** The games that the file may name. */
  readonly games?: Games | undefined;
  /** Where the dice come from if the file does not say. By default, anywhere. */
  readonly diceFrom?: DiceFrom | undefined;
  /** The version of the built-in game's rules if the file pins none. By default, the newest. */
  readonly version?: number | undefined;
  /** Gives each problem its line. */
  readonly locate?: YamlText['locate'];
}

/** Reads a battle file, and reports all the problems in its heading and its ships at once. */
export function parseBattleFile(text: string, options: ReadOptions = {}): Result<BattleFile> {
  const yaml = parseYaml(text);
  if (!yaml.ok) return yaml;
  const { value, locate, warnings } = yaml.value;
  const file = readBattleFile(value, { ...options, locate });
  if (file.ok) return success({ ...file.value, warnings: [...warnings, ...file.value.warnings] });
  // What YAML dropped from a line may be the cause of that line's problem.
  const causes = warnings.filter(({ line }) => file.problems.some((one) => one.line === line));
  return failure(...byLine([...causes, ...file.problems]));
}

const GIVES_AWAY =
  'every player sees the goals, so this one would give a reserve away: set it with a "goals" order once that ship has joined';

const byLine = (problems: readonly Problem[]): Problem[] =>
  problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));

/** The same, from a value in place of text. */
export function readBattleFile(
  raw: unknown,
  { games = GAMES, diceFrom, version: usual, locate = (problem) => problem }: ReadOptions = {},
): Result<BattleFile> {
  const fail = (...problems: Problem[]): Result<never> =>
    failure(...byLine(problems.map((problem) => locate(problem))));
  if (!isMapping(raw))
    return fail({ message: `a battle file has "rules" and "ships"; found ${quoted(raw)}` });

  const ids = games.map(({ id }) => id);
  const word = keyIn(raw, 'rules');
  const game = games.find(({ id }) => typeof word === 'string' && matchKeyword(word, [id]));
  if (!game)
    return fail({
      path: ['rules'],
      message: `rules: expected ${listed(ids, 'or')}; found ${quoted(word)}${typeof word === 'string' ? didYouMean(word, ids) || '. For another game, name its file with --game' : ''}`,
    });

  // House rules have one version of their own, and are pinned by that of the game that they extend.
  const pin = game.base ? 'baseVersion' : 'rulesVersion';
  const pinned = versionsUpTo(game.base ?? game).find(
    ({ version }) => version === asNumber(keyIn(raw, pin) ?? usual),
  );
  const rules = (pinned && game.base ? game.file?.on(pinned.version) : pinned) ?? game;
  const listedShips = keyIn(raw, 'ships');
  const flagged = (isList(listedShips) ? listedShips : [listedShips]).map(takeReserveFlag);
  const fleet = flagged.map(({ ship }) => ship);
  const unflagged = Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [
      key,
      value && matchKeyword(key, ['ships']) ? fleet : value,
    ]),
  );
  const file = forgive(battleFileSchema(rules), unflagged);
  const problems = [
    ...(file.ok ? [] : file.problems),
    ...fleetProblems(rules, fleet),
    ...flagged.flatMap(({ problems }, index) =>
      problems.map(({ message }) => ({ path: ['ships', index, 'reserve'], message })),
    ),
  ];
  if (!file.ok && rules !== game && forgive(battleFileSchema(game), unflagged).ok)
    problems.push({
      path: [pin],
      message: `${pin}: version ${pinned?.version} lacks what this file uses; delete this line to get the newest rules`,
    });
  if (!file.ok || problems.length > 0) return fail(...problems);
  const warnings = file.value.ships.flatMap((spec, index) => {
    const message = arrivalOf(rules, spec);
    return message === undefined ? [] : locate({ path: ['ships', index], message });
  });
  const ships = file.value.ships.filter((_, index) => !flagged[index]?.reserve);
  const reserves = file.value.ships.filter((spec) => !ships.includes(spec));
  if (ships.length === 0)
    return fail({
      path: ['ships'],
      message: 'every ship is in reserve, and one must begin the battle',
    });
  const goalsOf = (specs: readonly Spec[]): Result<unknown> =>
    attempt(() => checkedGoals(specs, file.value.goals ?? {}, ['goals']));
  const goals = goalsOf(ships);
  if (!goals.ok) {
    const givesAway = goalsOf(file.value.ships).ok;
    return fail(
      ...goals.problems.map((one) => (givesAway ? { ...one, message: GIVES_AWAY } : one)),
    );
  }
  const unstated = diceFrom && (keyIn(raw, 'diceFrom') ?? null) === null;
  return success({
    ...file.value,
    ships,
    reserves,
    ...(unstated && { diceFrom }),
    rules,
    locate,
    warnings,
  });
}

/** What is wrong with ships that are well formed one by one: a shared id, or a `start` that cannot be. */
function fleetProblems(rules: RuleSet, ships: readonly unknown[]): Problem[] {
  const seen = new Set<string>();
  return ships.slice(0, LIMITS.ships).flatMap((raw, index): Problem[] => {
    const spec = forgive(rules.spec, raw);
    if (!spec.ok) return [];
    const { id } = spec.value;
    if (seen.has(id))
      return [{ path: ['ships', index, 'id'], message: `the id "${id}" is used by two ships` }];
    seen.add(id);
    const sheet = attempt(() => rules.sheetOf(spec.value));
    return sheet.ok
      ? []
      : sheet.problems.map(({ message, path }) =>
          path
            ? { path: ['ships', index, ...path], message }
            : { path: ['ships', index, 'start'], message: `start: ${message}` },
        );
  });
}
