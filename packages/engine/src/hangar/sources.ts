import { type Problem, reject, unwrap } from '../base/result';
import { survivorsOf } from '../export/survivors';
import { holdsLog, openText } from '../links/open';
import { type BattleFile, parseBattleFile, readBattleFile } from '../load/battle-file';
import { importShips } from '../load/import-ships';
import { checkWritable } from '../log/log';
import type { History } from '../log/history';
import type { Definition } from '../rules/reader';
import { checkPlayable, type Games, newestVersion, type RuleSet } from '../rules/rule-set';
import { brief } from '../schema/brief';
import { parseYaml } from '../schema/yaml-text';
import { isHangarFile, parseHangar } from './entries';
import type { Arrival } from './hangar';

/** Ships and characters, from wherever they came. */
export interface Haul {
  readonly rules: RuleSet;
  readonly ships: readonly Definition[];
  readonly characters?: readonly Definition[];
  /** For a ship that was imported, `path` is its place in `ships`. */
  readonly warnings?: readonly Problem[];
  /** Where they came from, as the hangar notes it. */
  readonly note: string;
  /** The battle file that listed them, or the battle that they survived. */
  readonly file?: BattleFile;
  readonly timeline?: History;
}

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

/** Whether the battle has ended since this event, so that its survivors are now known. */
export const endedSince = (timeline: History, { seq }: { readonly seq: number }): boolean =>
  timeline.fold.battle.ended && !timeline.foldAt(seq).battle.ended;

export function survivorsHaul(timeline: History): Haul {
  checkPlayable(timeline.rules);
  const ships = survivorsOf(timeline) as Definition[];
  const note = `survived ${timeline.start.title}`;
  return { rules: newestVersion(timeline.rules), ships, note, timeline };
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

export function arrivalsOf({ rules, ships, characters = [], note }: Haul): Arrival[] {
  const of = (kind: Arrival['kind'], definitions: readonly Definition[]): Arrival[] =>
    definitions.map((definition) => ({
      rules: rules.id,
      kind,
      note,
      definition: { ...definition },
    }));
  return [...of('ship', ships), ...of('character', characters)];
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
