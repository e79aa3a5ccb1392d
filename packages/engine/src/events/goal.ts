import * as z from 'zod';
import { didYouMean, matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import { listed, quoted } from '../base/words';
import { isList, isMapping, type Siblings, withHints } from '../schema/input-hints';
import { Id, type Infer, Name, Positive } from '../schema/values';

export const GOAL_KINDS = ['defeat', 'escape', 'destroy', 'capture', 'protect'] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];

const ships = z.array(Id).min(1).max(LIMITS.ships);
const atLeast = Positive.optional();

/** What one side is trying to do. */
export const Goal = withHints(
  z.union([
    z.literal('defeat'),
    z.strictObject({ escape: ships, atLeast }),
    z.strictObject({ destroy: ships, atLeast }),
    z.strictObject({ capture: ships, atLeast }),
    z.strictObject({ protect: ships, rounds: Positive, atLeast }),
  ]),
  { tidy: checkKind },
);
export type Goal = Infer<typeof Goal>;

/** Goals by the name of their side. */
export const Goals = withHints(z.record(Name, Goal), {
  tidy: (raw) => (isList(raw) ? Object.fromEntries(raw.map(fromRow)) : raw),
});
export type Goals = Infer<typeof Goals>;

/** A form has a row for each side: `{side: Rebel, goal: escape, ships: [heron]}`. */
function fromRow(row: unknown): [string, unknown] {
  const { side, goal, ships, ...counts } = isMapping(row) ? row : ({} as Siblings);
  if (typeof side !== 'string' || typeof goal !== 'string')
    return reject('expected a goal for each side, as in {Rebel: defeat}; found a list');
  return [side, goal === 'defeat' ? goal : { [goal]: ships, ...counts }];
}

/** A union would complain only about the first kind of goal, whichever was meant. */
function checkKind(raw: unknown): unknown {
  const words = isMapping(raw) ? Object.keys(raw) : [String(raw)];
  const [kind, second] = words.flatMap((word) => matchKeyword(word, GOAL_KINDS) ?? []);
  if (second) reject(`a side has one goal, and this has both "${kind}" and "${second}"`);
  if (kind === 'defeat' && isMapping(raw)) reject('"defeat" stands alone, and names no ships');
  if (kind && kind !== 'defeat' && !isMapping(raw))
    reject(`say which ships, as in {${kind}: [id]}`);
  if (kind) return raw;
  const [word = ''] = words;
  return reject(
    `a goal is ${listed(GOAL_KINDS, 'or')}; found ${quoted(word)}${didYouMean(word, GOAL_KINDS)}`,
  );
}
