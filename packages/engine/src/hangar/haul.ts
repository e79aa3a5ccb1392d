import type { Problem } from '../base/result';
import { survivorsOf } from '../export/survivors';
import type { BattleFile } from '../load/battle-file';
import type { History } from '../log/history';
import type { Definition } from '../rules/reader';
import { checkPlayable, newestVersion, type RuleSet } from '../rules/rule-set';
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

/** Whether the battle has ended since this event, so that its survivors are now known. */
export const endedSince = (timeline: History, { seq }: { readonly seq: number }): boolean =>
  timeline.fold.battle.ended && !timeline.foldAt(seq).battle.ended;

export function survivorsHaul(timeline: History): Haul {
  checkPlayable(timeline.rules);
  const ships = survivorsOf(timeline) as Definition[];
  const note = `survived ${timeline.start.title}`;
  return { rules: newestVersion(timeline.rules), ships, note, timeline };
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
