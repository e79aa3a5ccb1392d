import { LIMITS } from '../base/limits';
import { refuseAs, reject } from '../base/result';
import type { RuleSet } from '../rules/rule-set';
import { canonicalJson, sha256Hex } from '../base/hash';
import type { Entry, LogEvent } from '../events/events';
import { validateEvent } from './schema';

/** Makes an entry the event after `previous`: numbered, hashed, validated and frozen. */
export const chainEvent = (...given: Parameters<typeof chainLine>): LogEvent =>
  chainLine(...given).event;

/** `chainEvent`, along with the event's line in the log. */
export function chainLine(
  rules: RuleSet,
  previous: LogEvent | undefined,
  entry: Entry,
  at?: string,
): { event: LogEvent; line: string } {
  const seq = previous ? previous.seq + 1 : 0;
  if (seq >= LIMITS.events) refuseAs('log-full', `a log holds at most ${LIMITS.events} events`);
  const { by, cause, data, type } = entry;
  const event = asRead({ at, by, cause, data, seq, type }) as { hash?: string };
  const json = canonicalJson(event);
  if (json.length + HASH_FIELD > LIMITS.line)
    reject(`an event takes at most ${LIMITS.line} characters`);
  event.hash = sha256Hex((previous?.hash ?? '') + json);
  return { event: validateEvent(rules, event), line: lineOf(json, event.hash) };
}

/** A copy as a reader will get it from the log: keys in order, nothing undefined, and no -0. */
function asRead(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(asRead);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) {
    const inner = (value as Record<string, unknown>)[key];
    if (key === '__proto__') reject('unknown key "__proto__"');
    if (inner !== undefined) copy[key] = asRead(inner);
  }
  return copy;
}

/** The length of `,"hash":"…"`. */
export const HASH_FIELD = 74;

/** The hash goes last, so that a reader can hash the rest of the line without rewriting it. */
const lineOf = (json: string, hash: string): string => `${json.slice(0, -1)},"hash":"${hash}"}\n`;

/** An event's line in the log, with its line feed. */
export const formatEvent = (event: LogEvent): string =>
  lineOf(canonicalJson({ ...event, hash: undefined }), event.hash);

export const formatLog = (events: readonly LogEvent[]): string => events.map(formatEvent).join('');
