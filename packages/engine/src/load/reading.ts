import { Draft } from '../log/draft';
import type { History } from '../log/history';
import { Timeline } from '../log/timeline';
import { LIMITS } from '../base/limits';
import { attempt, causesOf, failure, reject, type Result, success } from '../base/result';
import { hashOf, sha256Hex } from '../base/hash';
import type { LogEvent } from '../events/events';
import { rulesOf } from './rules-of';
import { validateEvent } from '../log/schema';
import { HASH_FIELD } from '../log/write';
import type { Progress } from '../base/progress';
import type { Damage, Log } from '../log/log';
import type { Games } from '../rules/rule-set';

/** A log that was read from text, which more text can continue. */
export interface ReadLog extends Log {
  /** The number of the line that holds its last event. */
  readonly lastLine: number;
}

/** A log with no sound first event has nothing to show, but an audit can still name the damage. */
export type Reading = Result<ReadLog> & { readonly damage?: Damage };

/** Parses, validates and folds a log in steps, and checks its hashes. It fails only if there is nothing to show. */
export function* readingLog(text: string, games: Games): Progress<Reading> {
  if (text.length > LIMITS.logText) return TOO_LONG;
  const first = batchesOf(text, 1).next().value?.[0];
  if (!first) return failure({ message: 'this file is empty, so it is not a battle log' });
  const rules = attempt(() => {
    checkLength(first);
    return rulesOf(parseLine(first), games);
  });
  if (!rules.ok)
    return failure(...rules.problems.map((problem) => ({ ...problem, line: first.number })));

  const draft = new Draft(new Timeline(rules.value));
  const ending = yield* readingInto(draft, text, 0);
  if (!ending.ok) return ending;
  const { damage } = ending.value;
  return damage && draft.length === 0
    ? { ...failure({ line: damage.line, message: damage.message }), damage }
    : success({ timeline: Timeline.of(draft), ...ending.value });
}

const TOO_LONG = failure({
  message: `this log is longer than the limit of ${LIMITS.logText} characters`,
});

/** Enough of a log to tell its game, and that it has something to show. */
export const firstLineOf = (log: string): string => /^\s*[^\r\n]*/.exec(log)?.[0] ?? '';

/** Where reading stopped, and why if it stopped early. */
export type Ending = Omit<ReadLog, 'timeline'>;

/** Reads into a draft the text that follows its last event, which is on the line `from`. */
export function* readingInto(draft: Draft, text: string, from: number): Progress<Result<Ending>> {
  if (draft.size + text.length > LIMITS.logText) return TOO_LONG;
  let lastLine = from;
  for (const lines of batchesOf(text, from + 1)) {
    const first = draft.length;
    const room = LIMITS.events - first;
    const damage = foldLines(draft, lines.slice(0, room));
    lines.slice(0, draft.length - first).forEach((line, index) => {
      if (!hashHolds(draft, first + index, line.text)) draft.alteredAt ??= first + index;
      lastLine = line.number;
    });
    if (damage) return success({ lastLine, damage });
    if (lines.length > room)
      return failure({ message: `this log has more than the limit of ${LIMITS.events} events` });
    if (lines.length === BATCH) yield (lines.at(-1)?.end ?? 0) / text.length;
  }
  return success({ lastLine });
}

interface Line {
  readonly number: number;
  readonly text: string;
  /** Where it ends in the whole text, and whether a line feed ends it. */
  readonly end: number;
  readonly ended: boolean;
}

/** Parsing many lines, then validating them, then folding them is faster than doing each line in full. */
const BATCH = 512;

/** The lines that are not blank, without a byte-order mark or the space around them. */
function* batchesOf(given: string, firstNumber: number): Generator<Line[], undefined> {
  const text = given.includes('\r') ? given.replace(/\r\n?/g, '\n') : given;
  let lines: Line[] = [];
  for (let start = 0, number = firstNumber; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trim();
    if (line) lines.push({ number, text: line, end, ended: text[end - 1] === '\n' });
    start = end;
    if (lines.length < BATCH) continue;
    yield lines;
    lines = [];
  }
  if (lines.length > 0) yield lines;
}

/** Undefined for a line that is too long, or is not JSON. */
function parseLine({ text }: Line): unknown {
  try {
    return text.length > LIMITS.line ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checkLength({ text }: Line): void {
  if (text.length > LIMITS.line)
    reject(`this line is longer than the limit of ${LIMITS.line} characters`);
}

/** Folds the events on these lines, up to the first line that is damaged. */
function foldLines(draft: Draft, lines: readonly Line[]): Damage | undefined {
  const from = draft.length;
  const values = lines.map(parseLine);
  const events: LogEvent[] = [];
  let size = 0;
  const validated = attempt(() => {
    for (const line of lines) {
      const value = values[events.length];
      checkLength(line);
      if (value === undefined)
        reject(line.ended ? 'this line is not JSON' : 'this last line is cut short');
      events.push(validateEvent(draft.rules, value));
      size += line.text.length + 1;
    }
  });
  const folded = attempt(() => draft.extend(events, size));

  const seq = draft.length;
  const [line, value, event] = [lines[seq - from], values[seq - from], events[seq - from]];
  const failed = folded.ok ? validated : folded;
  if (failed.ok || !line) return undefined;
  const unfolded = event?.seq === seq ? 'rules' : 'chain';
  return {
    line: line.number,
    seq,
    check: event ? unfolded : 'schema',
    torn: value === undefined && !line.ended && line.text.length <= LIMITS.line,
    message: causesOf(failed.problems),
  };
}

/** The lines that Broadside writes are canonical, so only one that was reformatted is rewritten to be hashed. */
function hashHolds(history: History, seq: number, line: string): boolean {
  const previous = history.eventAt(seq - 1)?.hash ?? '';
  const event = history.eventAt(seq);
  return (
    sha256Hex(`${previous}${line.slice(0, -HASH_FIELD - 1)}}`) === event?.hash ||
    hashOf(previous, event ?? {}) === event?.hash
  );
}
