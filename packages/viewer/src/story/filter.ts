import { formatHeadline, type Progress } from '@broadside/engine';
import type { TimelineIndex, EventGroup } from '../model/timeline-index';
import { lineOf, passageOf } from '../model/telling';

/** An empty string lets everything through. */
export interface Filter {
  readonly text: string;
  readonly ship: string;
  readonly person: string;
  readonly kind: string;
}

export const NO_FILTER: Filter = { text: '', ship: '', person: '', kind: '' };

/** Without case or accents, so that `resume` finds `Résumé`. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A search also finds what the line leaves out, such as full names, weapons and totals. */
const allWordsOf = ({ timeline, sides }: TimelineIndex, { seq, people }: EventGroup): string[] => [
  formatHeadline(lineOf(timeline, seq, undefined, sides)),
  passageOf(timeline, seq, sides),
  ...people,
];

/** Each step's words, once they have been searched. */
const searched = new WeakMap<EventGroup, string>();

/** The event that a search names, as in `156`, `#156` or `event 156`. */
export function eventNamed({ text }: Filter): number | undefined {
  const [, digits] = /^\s*(?:#|event|order)?\s*(\d{1,9})\s*$/i.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The steps that pass a filter and hold the event that it names, or each of its words in any order. */
export function* filtering(timelineIndex: TimelineIndex, filter: Filter): Progress<EventGroup[]> {
  const { steps } = timelineIndex;
  const { ship, person, kind } = filter;
  const words = plain(filter.text).split(/\s+/).filter(Boolean);
  const named = eventNamed(filter) ?? -1;
  const textOf = (step: EventGroup): string => {
    const text = searched.get(step) ?? plain(allWordsOf(timelineIndex, step).join(' '));
    searched.set(step, text);
    return text;
  };
  const found: EventGroup[] = [];
  for (const step of steps) {
    const passes =
      (!ship || step.ships.includes(ship)) &&
      (!person || step.people.includes(person)) &&
      (!kind || step.kind === kind) &&
      ((step.seq <= named && named <= step.end) ||
        words.every((word) => textOf(step).includes(word)));
    if (passes) found.push(step);
    if (step.index % 256 === 255) yield step.index / steps.length;
  }
  return found;
}
