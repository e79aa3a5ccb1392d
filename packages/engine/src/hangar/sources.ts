import { type Problem, reject, unwrap } from '../base/result';
import { holdsLog } from '../links/holds-log';
import { openText } from '../links/open';
import { type BattleFile, parseBattleFile, readBattleFile } from '../load/battle-file';
import { importShips } from '../load/import-ships';
import { checkWritable } from '../log/log';
import type { Definition } from '../rules/reader';
import { type Games, newestVersion } from '../rules/rule-set';
import { brief } from '../schema/brief';
import { parseYaml } from '../schema/yaml-text';
import { isHangarFile, parseHangar } from './entries';
import type { Arrival } from './hangar';
import { arrivalsOf, type Haul, survivorsHaul } from './haul';

export const isBattleFile = (text: string): boolean =>
  /(^|[{,])\s*["']?(rules|ships)["']?\s*:/im.test(text);

/** The ships in a battle file, a list of ships or any text that a game reads, or the survivors in a log. It throws a `Refusal`. */
export function haulIn(text: string, games: Games): Haul {
  if (holdsLog(text)) {
    const log = unwrap(openText(text, games));
    // The ships as they stood where a log breaks off are not its survivors.
    checkWritable(log);
    const haul = survivorsHaul(log.timeline);
    return haul.ships.length > 0 ? haul : reject('no ship survived this battle');
  }
  if (!isBattleFile(text))
    return listIn(text, games) ?? { ...unwrap(importShips(text, games)), note: 'imported' };
  const file = unwrap(parseBattleFile(text, { games }));
  return { ...shipsOf(file), note: `from ${file.title}`, file };
}

function shipsOf({ rules, ships, reserves, warnings }: BattleFile): Omit<Haul, 'note'> {
  const definitions = [...ships, ...reserves].map((spec) => brief(rules.spec, spec) as Definition);
  return { rules: newestVersion(rules), ships: definitions, warnings };
}

/** A bare list of ships does not name its rules, so it is read by those that find the least wrong. */
function listIn(text: string, games: Games): Haul | undefined {
  if (!/^\s*(- .*\bid:|\[\s*\{[^{}]*\bid"?\s*:)/m.test(text)) return undefined;
  const yaml = parseYaml(text);
  if (!yaml.ok) return undefined;
  const { value: ships, warnings } = yaml.value;
  const locate = (problem: Problem): Problem =>
    yaml.value.locate({ ...problem, path: problem.path?.slice(1) ?? [] });
  const [best] = games
    .map(({ id }) => readBattleFile({ rules: id, ships }, { games, locate }))
    .sort((a, b) => (a.ok ? 0 : a.problems.length) - (b.ok ? 0 : b.problems.length));
  return best && { ...shipsOf(unwrap(best)), warnings, note: 'imported' };
}

/** What there is to keep in an exported hangar, or in any text that `haulIn` reads. */
export function arrivalsIn(
  text: string,
  games: Games,
): { arrivals: Arrival[]; warnings: readonly Problem[] } {
  if (isHangarFile(text)) return { arrivals: parseHangar(text), warnings: [] };
  const haul = haulIn(text, games);
  return { arrivals: arrivalsOf(haul), warnings: haul.warnings ?? [] };
}
