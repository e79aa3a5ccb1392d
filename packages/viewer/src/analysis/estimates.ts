import {
  memoised,
  type Review,
  reviewOf,
  type Study,
  type Timeline,
  unwrap,
} from '@broadside/engine';

/** The figures from the runs so far. There are none until the first few runs are done. */
export interface Estimate<Report> {
  readonly report: Report | undefined;
  readonly share: number;
}

type Estimating<Report> = Generator<Estimate<Report>, Estimate<Report>, undefined>;
type Winner = string | null;

export const NOT_BEGUN: Estimate<never> = { report: undefined, share: 0 };

const FIRST_RUNS = 8;

/** Plays a study, and reports a rough result soon and a finer one each time the runs grow by half. */
export function* estimating<Sample, Report>(
  study: Study<Sample, Report>,
  firstRuns = FIRST_RUNS,
  meanwhile: Estimate<Report> = NOT_BEGUN,
): Estimating<Report> {
  const samples: Sample[] = [];
  let latest = meanwhile;
  let due = firstRuns;
  while (samples.length < study.trials) {
    samples.push(study.play(samples.length));
    if (samples.length === due * study.trialsPerRun) {
      latest = { report: study.report(samples), share: due / study.runs };
      due = Math.ceil(1.5 * due);
    }
    yield latest;
  }
  return { report: study.report(samples), share: 1 };
}

/** The winner of each run from the point after an event. It is forgotten along with that event's log. */
const winnersFrom = memoised<object, Map<number, Winner>>(() => new Map());

/** A review that plays no run twice, so that a live battle costs only its latest order. */
export function* reviewing(timeline: Timeline, runs: number | undefined): Estimating<Review> {
  const fresh = unwrap(reviewOf(timeline, { runs }));
  const known = fresh.points.map((seq) => winnersFrom(timeline.eventAt(seq) ?? timeline.last));
  const play = (trial: number): Winner => {
    const [winners, run] = [known[trial % known.length], Math.floor(trial / known.length)];
    if (!winners?.has(run)) winners?.set(run, fresh.play(trial));
    return winners?.get(run) ?? null;
  };
  const study = { ...fresh, play };

  // A graph that was fine already does not turn rough again for one more order.
  const playedBefore = known[0]?.size ?? 0;
  if (playedBefore >= FIRST_RUNS) return yield* estimating(study, playedBefore);
  return yield* estimating(study, FIRST_RUNS, yield* sketching(study));
}

/** A sketch costs the same however long the log is. */
const SKETCH = { runs: 4, points: 10 };

/** A first graph from a few points spread over the battle, each standing in for its neighbours. */
function* sketching(study: Study<Winner, Review>): Estimating<Review> {
  const last = study.trialsPerRun - 1;
  const spacing = Math.max(1, last / (SKETCH.points - 1));
  const samples: Winner[] = [];
  for (let run = 0; run < Math.min(SKETCH.runs, study.runs); run++) {
    for (let point = 0; point <= last; point++) {
      const nearest = Math.round(Math.round(point / spacing) * spacing);
      samples.push(study.play(run * study.trialsPerRun + nearest));
      yield NOT_BEGUN;
    }
  }
  return { report: study.report(samples), share: 0 };
}
