import {
  type BattleFile,
  checkPlayable,
  checkWritable,
  formatProblem,
  formValuesOf,
  goalRows,
  holdsLog,
  importShips,
  openText,
  parseBattleFile,
  parseYaml,
  type Problem,
  readBattleFile,
  reject,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import { pageGames } from '../model/games';
import { arrivingAs, type Fleet, rulesOf } from './fleet';

/** Reads ships out of what people drop, pick or paste. Whatever cannot be used is thrown as a `Refusal`. */

export const isBattleFile = (text: string): boolean =>
  /(^|[{,])\s*["']?(rules|ships)["']?\s*:/im.test(text);

export const inWords = (problems: readonly Problem[]): string[] =>
  problems.map((problem) => formatProblem(problem));

/** The ships in a battle file, a list of ships or any text that a game reads, or the survivors in a log. */
export function fleetIn(text: string): Fleet {
  if (holdsLog(text)) {
    const log = unwrap(openText(text, pageGames()));
    // The ships as they stood where a log breaks off are not its survivors.
    checkWritable(log);
    return survivors(log.timeline);
  }
  if (!isBattleFile(text)) return fleetInList(text) ?? importedFleet(text);
  const file = unwrap(parseBattleFile(text, { games: pageGames() }));
  const { rules, title, options, diceFrom, goals, warnings } = file;
  return {
    ...shipsOf(file),
    title,
    diceFrom,
    goals: goals && { goals: goalRows(goals) },
    options: formValuesOf(rules.options, options),
    warnings: inWords(warnings),
  };
}

/** A bare list of ships does not name its rules, so it is read by those that find the least wrong. */
function fleetInList(text: string): Fleet | undefined {
  if (!/^\s*(- .*\bid:|\[\s*\{[^{}]*\bid"?\s*:)/m.test(text)) return undefined;
  const yaml = parseYaml(text);
  if (!yaml.ok) return undefined;
  const { value: ships, warnings } = yaml.value;
  const locate = (problem: Problem): Problem =>
    yaml.value.locate({ ...problem, path: problem.path?.slice(1) ?? [] });
  const games = pageGames();
  const [best] = games
    .map(({ id }) => readBattleFile({ rules: id, ships }, { games, locate }))
    .sort((a, b) => (a.ok ? 0 : a.problems.length) - (b.ok ? 0 : b.problems.length));
  return best && { ...shipsOf(unwrap(best)), warnings: inWords(warnings) };
}

function importedFleet(text: string): Fleet {
  const games = pageGames();
  const { rules, ships, characters, warnings } = unwrap(importShips(text, games));
  const warningsOf = (index: number | undefined): string[] =>
    inWords(warnings.filter(({ path }) => path?.[0] === index));
  const specs =
    ships.length > 0 ? unwrap(readBattleFile({ rules: rules.id, ships }, { games })).ships : [];
  return {
    rules: rules.id,
    ships: specs.map((spec, index) => ({
      values: formValuesOf(rules.spec, spec),
      warnings: warningsOf(index),
    })),
    ashore: characters,
    warnings: warningsOf(undefined),
  };
}

const shipsOf = ({ rules, ships }: BattleFile): Fleet => ({
  rules: rules.id,
  ships: ships.map((spec) => ({ values: formValuesOf(rules.spec, spec) })),
});

/** The ships that came through a battle, as the fleet of the next one. */
export function survivors(timeline: Timeline): Fleet {
  const { start, fold } = timeline;
  checkPlayable(timeline.rules);
  const rules = rulesOf({ rules: timeline.rules.id, ships: [] });
  const ships = fold.battle.ships
    .filter(({ status }) => status !== 'destroyed')
    .map((survivor) => ({ survivor, values: arrivingAs(rules, survivor, []) }));
  if (ships.length === 0) reject('no ship survived this battle');
  const [, name = start.title, part = 1] = /^(.*), part (\d+)$/.exec(start.title) ?? [];
  return {
    rules: rules.id,
    ships,
    title: `${name}, part ${Number(part) + 1}`,
    options: formValuesOf(timeline.rules.options, start.options),
    diceFrom: start.diceFrom,
  };
}
