import {
  aimsAt,
  type Estimate,
  estimating,
  memoised,
  playedByHand,
  type Review,
  reviewOf,
  type ReviewOptions,
  type ReviewSample,
  type Timeline,
  type Trial,
  unwrap,
} from '@broadside/engine';

export const NOT_BEGUN: Estimate<never> = { report: undefined, share: 0 };

/** The runs from each event, and what they took from the rest of the log. They go with that log. */
const playedFrom = memoised(() => ({
  premises: '',
  runs: new Map<number, ReviewSample>(),
}));

/** A review that plays no run twice, so that a live battle costs little more than its latest order. */
export function reviewing(
  timeline: Timeline,
  options: Pick<ReviewOptions, 'budget'>,
): Generator<Estimate<Review>, Estimate<Review>, undefined> {
  const study = unwrap(reviewOf(timeline, options));
  const premises = JSON.stringify([aimsAt(timeline), playedByHand(timeline)]);
  function play(trial: Trial): ReviewSample {
    const played = playedFrom(timeline.eventAt(trial.seq) ?? timeline.last);
    if (played.premises !== premises) Object.assign(played, { premises, runs: new Map() });
    const sample = played.runs.get(trial.run) ?? study.play(trial);
    played.runs.set(trial.run, sample);
    return sample;
  }
  return estimating({ ...study, play });
}
