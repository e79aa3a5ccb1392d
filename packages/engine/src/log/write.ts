import { LIMITS } from '../limits';
import { reject } from '../result';
import type { RuleSet } from '../rules/rule-set';
import { canonicalJson, sha256Hex } from './chain';
import type { Entry, LogEvent } from './events';
import { validateEvent } from './schema';

/** Makes an entry the event after `previous`: numbered, hashed, validated and frozen. */
export function chainEvent(
  rules: RuleSet,
  previous: LogEvent | undefined,
  entry: Entry,
  at?: string,
): LogEvent {
  const seq = previous ? previous.seq + 1 : 0;
  if (seq >= LIMITS.events) reject(`a log holds at most ${LIMITS.events} events`);
  const json = canonicalJson({
    at,
    by: entry.by,
    cause: entry.cause,
    data: entry.data,
    seq,
    type: entry.type,
  });
  if (json.length + HASH_FIELD > LIMITS.line)
    reject(`an event takes at most ${LIMITS.line} characters`);
  // Parsing the text makes this event, to the order of its keys, the one that a reader will get.
  const event = JSON.parse(json) as { hash?: string };
  event.hash = sha256Hex((previous?.hash ?? '') + json);
  return validateEvent(rules, event);
}

/** The length of `,"hash":"…"`. */
export const HASH_FIELD = 74;

/** An event's line: canonical JSON with the hash last, which lets a reader hash the text as it is. */
export function formatEvent(event: LogEvent): string {
  return `${canonicalJson({ ...event, hash: undefined }).slice(0, -1)},"hash":"${event.hash}"}\n`;
}

export const formatLog = (events: readonly LogEvent[]): string => events.map(formatEvent).join('');
