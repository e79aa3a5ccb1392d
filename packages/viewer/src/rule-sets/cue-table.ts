import type { LogEvent, OutcomeKind } from '@broadside/engine';
import { callout, type Cue, type ShotResult } from './rule-set-view';

type Entry<B> = readonly [type: string, cues: (data: never, battle: B) => Cue[]];

/** What the stage shows for one kind of outcome. `battle` is the state just before it. */
export const on = <D, B>(kind: OutcomeKind<D>, cues: (data: D, battle: B) => Cue[]): Entry<B> => [
  kind.type,
  cues,
];

/** A view's `cuesOf`. An event that is not listed shows nothing. */
export function cueTable<B>(entries: readonly Entry<B>[]): (event: LogEvent, battle: B) => Cue[] {
  const table = new Map(entries);
  return ({ type, data }, battle) => table.get(type)?.(data as never, battle) ?? [];
}

export const result = (result: ShotResult, arc?: number): Cue => ({ kind: 'result', result, arc });

export const blast = (ship: string, text: string): Cue[] => [
  { kind: 'blast', ship },
  callout(ship, text, 'bad'),
];

export const jump = (ship: string, text = 'Jumps away'): Cue[] => [
  { kind: 'jump', ship },
  callout(ship, text, 'good'),
];
