import {
  aimsAt,
  type Estimate,
  estimating,
  memoised,
  type Review,
  reviewOf,
  type ReviewOptions,
  type ReviewSample,
  type Timeline,
  type Trial,
  unwrap,
} from '@broadside/engine';

export const NOT_BEGUN: Estimate<never> = { report: undefined, share: 0 };

/** Under one list of goals, the runs from each event. They are forgotten along with that event's log. */
const playedUnder = memoised((_aims: object) =>
  memoised((_event: object) => new Map<number, ReviewSample>()),
);

/** A review that plays no run twice, so that a live battle costs little more than its latest order. */
export function reviewing(
  timeline: Timeline,
  options: Pick<ReviewOptions, 'budget'>,
): Generator<Estimate<Review>, Estimate<Review>, undefined> {
  const study = unwrap(reviewOf(timeline, options));
  const playedFrom = playedUnder(aimsAt(timeline));
  function play(trial: Trial): ReviewSample {
    const played = playedFrom(timeline.eventAt(trial.seq) ?? timeline.last);
    const sample = played.get(trial.run) ?? study.play(trial);
    played.set(trial.run, sample);
    return sample;
  }
  return estimating({ ...study, play });
}
