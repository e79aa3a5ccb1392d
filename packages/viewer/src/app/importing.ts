import {
  type BattleFile,
  checkWritable,
  d6,
  formatProblem,
  formValuesOf,
  holdsLog,
  importStatBlocks,
  openText,
  parseBattleFile,
  parseYaml,
  type Problem,
  readBattleFile,
  Refusal,
  reject,
  RESTORABLE,
  type Restorable,
  RULE_SETS,
  type RuleSet,
  sameJson,
  survivorsOf,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import { type Fleet, restoreKey } from './fleet';

/** Reads ships out of what people drop, pick or paste. Whatever cannot be used is thrown as a `Refusal`. */

export const isBattleFile = (text: string): boolean =>
  /(^|[{,])\s*["']?(rules|ships)["']?\s*:/im.test(text);

export const inWords = (problems: readonly Problem[]): string[] =>
  problems.map((problem) => formatProblem(problem));

/** The ships in a battle file, a list of ships or printed stat blocks, or the survivors in a log. */
export function fleetIn(text: string): Fleet {
  if (holdsLog(text)) {
    const log = unwrap(openText(text));
    // The ships as they stood where a log breaks off are not its survivors.
    checkWritable(log);
    return survivors(log.timeline);
  }
  if (!isBattleFile(text)) return fleetInList(text) ?? fleetInStatBlocks(text);
  const file = unwrap(parseBattleFile(text));
  const { rules, title, options, diceFrom, warnings } = file;
  return {
    ...shipsOf(file),
    title,
    diceFrom,
    options: formValuesOf(rules.options, options),
    warnings: inWords(warnings),
  };
}

/** A bare list of ships does not name its rules, so it is read by those that find the least wrong. */
function fleetInList(text: string): Fleet | undefined {
  const yaml = parseYaml(text);
  if (!yaml.ok || !/^\s*(- .*\bid:|\[)/m.test(text)) return undefined;
  const { value: ships, warnings } = yaml.value;
  const locate = (problem: Problem): Problem =>
    yaml.value.locate({ ...problem, path: problem.path?.slice(1) ?? [] });
  const [best] = RULE_SETS.map(({ id }) => readBattleFile({ rules: id, ships }, { locate })).sort(
    (a, b) => (a.ok ? 0 : a.problems.length) - (b.ok ? 0 : b.problems.length),
  );
  return best && { ...shipsOf(unwrap(best)), warnings: inWords(warnings) };
}

function fleetInStatBlocks(text: string): Fleet {
  const blocks = importStatBlocks(text);
  if (!blocks.ok && blocks.problems.some(({ line }) => line !== undefined))
    throw new Refusal(blocks.problems);
  if (!blocks.ok)
    reject('this is not a battle log, a battle file, an exported page, a link or a stat block');

  const { rules, ships } = fleetOf(d6.RULES, blocks.value.ships);
  const warningsOf = (index: number | undefined): string[] =>
    blocks.value.warnings.filter(({ path }) => path?.[0] === index).map(({ message }) => message);
  return {
    rules,
    ships: ships.map((ship, index) => ({ ...ship, warnings: warningsOf(index) })),
    warnings: warningsOf(undefined),
  };
}

const shipsOf = ({ rules, ships }: BattleFile): Fleet => ({
  rules: rules.id,
  ships: ships.map((spec) => ({ values: formValuesOf(rules.spec, spec) })),
});

const fleetOf = (rules: RuleSet, ships: readonly unknown[]): Fleet =>
  shipsOf(unwrap(readBattleFile({ rules: rules.id, ships })));

/** The ships that came through a battle, as the fleet of the next one. */
export function survivors(timeline: Timeline): Fleet {
  const { rules, start } = timeline;
  if (survivorsOf(timeline).length === 0) reject('no ship survived this battle');
  const restored = (restore: readonly Restorable[]): Fleet =>
    fleetOf(rules, survivorsOf(timeline, undefined, restore));
  // Every choice is worked out now, so that the fleet needs no log once it is being set up.
  const choices = RESTORABLE.reduce<Restorable[][]>(
    (sets, what) => sets.flatMap((set) => [set, [...set, what]]),
    [[]],
  ).map((restore) => [restoreKey(restore), restored(restore).ships] as const);
  const ships = restored([]).ships.map((ship, index) => {
    const variants = choices.map(([key, all]) => [key, all[index]?.values ?? {}] as const);
    const varies = (key: string): boolean =>
      variants.some(([, values]) => !sameJson(values[key] ?? null, ship.values[key] ?? null));
    const mended = variants.map(([choice, values]) => {
      return [
        choice,
        Object.fromEntries(Object.entries(values).filter(([key]) => varies(key))),
      ] as const;
    });
    return { ...ship, mended: Object.fromEntries(mended) };
  });
  const [, name = start.title, part = 1] = /^(.*), part (\d+)$/.exec(start.title) ?? [];
  return {
    rules: rules.id,
    ships,
    title: `${name}, part ${Number(part) + 1}`,
    options: formValuesOf(rules.options, start.options),
    diceFrom: start.diceFrom,
  };
}
