import type * as z from 'zod';
import { memoised } from '../base/memoised';
import { matchSide } from '../rules/battle';
import { attempt, unwrap } from '../base/result';
import { Goals } from '../events/goal';
import type { Spec } from '../events/ship';
import { checkedGoals } from '../rules/goals/aims';
import { forgive } from '../schema/forgive';
import type { RuleSet } from '../rules/rule-set';
import { fillIn, type Form } from './form';
import type { FormValues } from '../rules/form-values';
import type { FieldSpec } from '../rules/field-spec';
import { goalFields } from './goal-fields';
import { optionFields, shipFields } from './schema-fields';

/** The form for a rule set's options. Its `value` is a battle file's `options`. */
export const optionsForm = (rules: RuleSet, given: FormValues = {}): Form =>
  schemaForm(rules.options, (soFar) => optionFields(rules, soFar), given);

/** The form for a new ship. Its `value` is an entry in a battle file's `ships`. */
export const shipForm = (rules: RuleSet, given: FormValues = {}): Form =>
  schemaForm(rules.spec, (soFar) => shipFields(rules, soFar, []), given);

/** The form for the goals of these ships' sides. Its `value` has a battle file's `goals`, if any are chosen. */
export function goalsForm(
  rules: RuleSet,
  fleet: readonly FormValues[],
  given: FormValues = {},
): Form {
  const specs = fleet.flatMap((ship) => specReader(rules)(ship) ?? []);
  const sides = specs.map(({ side }) => side);
  const ships = specs.map((spec) => ({ ...spec, side: matchSide(spec.side, sides) ?? spec.side }));
  return fillIn(
    {
      start: {},
      fields: (soFar) => goalFields(ships, soFar, 'goals', false),
      problems({ goals = {} }) {
        const read = attempt(() => checkedGoals(ships, unwrap(forgive(Goals, goals)), []));
        return read.ok ? [] : read.problems;
      },
    },
    given,
  );
}

/** A ship is read again only when it changes, which keeps typing quick in a large fleet. */
const specReader = memoised((rules: RuleSet) =>
  memoised((ship: FormValues): Spec | null => {
    const read = forgive(rules.spec, ship);
    return read.ok ? read.value : null;
  }),
);

export function schemaForm(
  schema: z.ZodType,
  fields: (soFar: FormValues) => FieldSpec[],
  given: FormValues,
): Form {
  return fillIn(
    {
      start: {},
      fields,
      problems(whole) {
        const read = forgive(schema, whole);
        return read.ok ? [] : read.problems;
      },
    },
    given,
  );
}
