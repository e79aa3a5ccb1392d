import { type Observable, scan } from 'rxjs';
import type { LogEvent } from '../events/events';
import type { RuleSet } from '../rules/rule-set';
import { type Fold, stepUnder } from './step';

/**
 * The one way that events become states, whether they come from a file, a link, an order or a host.
 * `before` is the state that they go on from; a log's first event has none.
 */
export function statesOf(
  rules: RuleSet,
  events$: Observable<LogEvent>,
  before: Fold | undefined,
): Observable<Fold> {
  const step = stepUnder(rules);
  // Only the seed can be undefined, and `scan` does not emit that.
  return events$.pipe(scan(step, before)) as Observable<Fold>;
}
