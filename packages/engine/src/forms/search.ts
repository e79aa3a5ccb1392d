import type { Problem } from '../base/result';
import type { FieldSpec } from '../rules/field-spec';
import { firstEmpty, readInto } from './form';
import { type FormValues, valueAt, withValue } from '../rules/form-values';

/** After so many refusals a part-filled order is left open, and only the whole one is judged. */
const MAX_TRIES = 400;

export interface Trial {
  fields(soFar: FormValues): FieldSpec[];
  problems(whole: FormValues): readonly Problem[];
  /** What someone has filled in so far. */
  readonly given: FormValues;
  /** The last order that the rules accepted. What suited one option mostly suits the next. */
  accepted: FormValues;
}

/**
 * Why a part-filled order leads nowhere: it tries ways of filling in the rest until one is accepted,
 * and failing that gives the reason for refusing the likeliest that the seat may give at all.
 */
export function whyNoCompletion(trial: Trial, soFar: FormValues): Problem | undefined {
  const refusals: Problem[] = [];
  for (const whole of completions(trial, soFar)) {
    const [problem] = trial.problems({ why: '?', ...whole });
    if (!problem) trial.accepted = whole;
    if (!problem || refusals.push(problem) > MAX_TRIES) return undefined;
  }
  return (
    refusals.find(({ code }) => code !== 'forbidden') ??
    refusals[0] ?? { message: `there is no ${lacking(trial, soFar)} to choose` }
  );
}

function* completions(trial: Trial, soFar: FormValues): Generator<FormValues> {
  const specs = trial.fields(soFar);
  const open = firstEmpty(specs, soFar);
  if (open) {
    for (const value of candidates(open, trial))
      yield* completions(trial, withValue(soFar, open.path, readInto(open, value)));
    return;
  }
  const adding = (valueOf: (spec: FieldSpec) => unknown, to: FormValues): FormValues =>
    specs.reduce((order, spec) => {
      const value = valueAt(order, spec.path) === undefined ? valueOf(spec) : undefined;
      return value === undefined ? order : withValue(order, spec.path, readInto(spec, value));
    }, to);
  const bare = adding(({ sample }) => sample, soFar);
  yield bare;
  // What is given further down, such as `force` or an adjustment, may lift a refusal.
  const full = adding(({ path }) => valueAt(trial.given, path), bare);
  if (full !== bare) yield full;
}

/** The values to try in a field, the likeliest first. Most searches end at the first. */
function* candidates(
  { path, options, suggest = [], sample }: FieldSpec,
  { given, accepted }: Trial,
): Generator {
  if (sample !== undefined || !options) {
    yield sample ?? suggest[0] ?? '1';
    return;
  }
  const likely = new Set([valueAt(given, path), valueAt(accepted, path), ...suggest]);
  for (const value of likely) if (options.some((option) => option.value === value)) yield value;
  for (const { value } of options) if (!likely.has(value)) yield value;
}

/** The required field that has no options at all. */
function lacking(trial: Trial, soFar: FormValues): string {
  const open = firstEmpty(trial.fields(soFar), soFar);
  const [value] = open ? candidates(open, trial) : [];
  if (!open || value === undefined) return open?.label.toLowerCase() ?? 'way';
  return lacking(trial, withValue(soFar, open.path, value));
}
