import {
  arrivalsOf,
  counted,
  formatProblem,
  formValuesOf,
  goalRows,
  type Haul,
  haulIn,
  type Problem,
  specFor,
} from '@broadside/engine';
import { pageGames } from '../model/games';
import { keepInPassing } from '../storage/hangar';
import type { Fleet } from './fleet';

/** Makes a fleet of what people drop, pick or paste. Whatever cannot be used is thrown as a `Refusal`. */

/** More imported ships or characters than this are a compendium to choose from, and not a fleet. */
const MOST_AT_ONCE = 20;

export const inWords = (problems: readonly Problem[]): string[] =>
  problems.map((problem) => formatProblem(problem));

export const fleetIn = (text: string): Fleet => fleetOf(haulIn(text, pageGames()));

export function fleetOf(haul: Haul): Fleet {
  const { rules, ships, characters, warnings = [] } = haul;
  const shipOf = ({ path }: Problem): unknown =>
    typeof path?.[0] === 'number' ? path[0] : undefined;
  const warningsOf = (index?: number): string[] =>
    inWords(warnings.filter((warning) => shipOf(warning) === index));
  return {
    ...settingsOf(haul),
    rules: rules.id,
    ships: ships.map((ship, index) => ({
      values: formValuesOf(rules.spec, specFor(rules, { ...ship })),
      reserve: haul.file?.reserves.some(({ id }) => id === ship.id),
      warnings: warningsOf(index),
    })),
    ashore: characters,
    warnings: warningsOf(),
  };
}

/** What a battle file says besides its ships, or what a battle hands on to the next. */
function settingsOf({ file, timeline }: Haul): Partial<Fleet> {
  if (file) {
    const { rules, title, diceFrom, goals, options } = file;
    const rows = goals && { goals: goalRows(goals) };
    return { title, diceFrom, goals: rows, options: formValuesOf(rules.options, options) };
  }
  if (!timeline) return {};
  const { title, options, diceFrom } = timeline.start;
  const [, name = title, part = 1] = /^(.*), part (\d+)$/.exec(title) ?? [];
  return {
    title: `${name}, part ${Number(part) + 1}`,
    options: formValuesOf(timeline.rules.options, options),
    diceFrom,
  };
}

/** Keeps a haul in the hangar, and gives it as a fleet that says so. */
export async function keptFleetOf(haul: Haul): Promise<Fleet> {
  const arrivals = arrivalsOf(haul);
  const news = await keepInPassing(() => arrivals);
  if (haul.file || haul.timeline || arrivals.length <= MOST_AT_ONCE) {
    return { ...fleetOf(haul), news };
  }
  const choose = `That is ${counted(arrivals.length, 'entry', 'entries')}, so choose this battle’s from the hangar.`;
  const warnings = inWords(haul.warnings ?? []);
  return { rules: haul.rules.id, ships: [], warnings, news: [...news, choose] };
}
