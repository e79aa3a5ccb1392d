import {
  attempt,
  type Headline,
  headlineOf,
  type Passage,
  type Sight,
  tellOne,
  tellPassage,
  type Timeline,
} from '@broadside/engine';

/** An altered log may hold a step that cannot be told. These say so, and the rest is still told. */

type Sentences = readonly Pick<Passage['sentences'][number], 'seq' | 'text'>[];

/** The sentences of the step that the event `seq` is part of. */
export function sentencesOf(timeline: Timeline, seq: number, side?: Sight): Sentences {
  const told = attempt(() => tellPassage(timeline, seq, { side }).sentences);
  if (told.ok) return told.value;
  return [{ seq, text: `Event ${seq} cannot be told: ${told.problems[0]?.message ?? ''}.` }];
}

export const passageOf = (timeline: Timeline, seq: number, side?: Sight): string =>
  sentencesOf(timeline, seq, side)
    .map(({ text }) => text)
    .join(' ');

/** One event in a sentence of its own. */
export function sentenceOf(timeline: Timeline, seq: number, side?: Sight): string {
  const told = attempt(() => tellOne(timeline, seq, side));
  return told.ok ? told.value : `Event ${seq} cannot be told.`;
}

/** The step that the event `seq` is part of, in one line that tells nothing after `to`. */
export function lineOf(timeline: Timeline, seq: number, to?: number, side?: Sight): Headline {
  const told = attempt(() => headlineOf(timeline, seq, { to, side }));
  return told.ok ? told.value : { text: `Event ${seq} cannot be told`, result: '', tone: 'plain' };
}
