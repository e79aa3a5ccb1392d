import type { Result } from '../base/result';
import type { History } from '../log/history';
import { type Impact, impactOf } from './impact';
import { reviewOf, type ReviewOptions } from './review';
import type { Review } from './review-figures';
import type { StudyOptions } from './settings';
import { type Simulation, simulationOf, type SimulationOptions } from './simulate';
import type { Study } from './study';

/** A study as plain data, which can be sent to another thread beside the log's text. */
export type StudyRequest =
  | { readonly kind: 'simulate'; readonly options?: SimulationOptions }
  | { readonly kind: 'review'; readonly options?: ReviewOptions }
  | { readonly kind: 'impact'; readonly seq: number; readonly options?: StudyOptions };

export type ReportOf<R extends StudyRequest> = {
  simulate: Simulation;
  review: Review;
  impact: Impact;
}[R['kind']];

export function studyOf<R extends StudyRequest>(
  history: History,
  request: R,
): Result<Study<unknown, ReportOf<R>>>;
export function studyOf(history: History, request: StudyRequest): Result<Study> {
  switch (request.kind) {
    case 'simulate':
      return simulationOf(history, request.options);
    case 'review':
      return reviewOf(history, request.options);
    case 'impact':
      return impactOf(history, request.seq, request.options);
  }
}
