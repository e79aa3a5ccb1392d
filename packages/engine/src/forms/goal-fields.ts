import { GOAL_KINDS, type Goals } from '../events/goal';
import type { Spec } from '../events/ship';
import { sidesOf } from '../rules/battle';
import { choice, field, type FieldSpec, listFields } from '../rules/field-spec';
import { type FormValues, valueAt } from '../rules/form-values';
import { aimOf } from '../rules/goals/aims';
import { isList } from '../schema/input-hints';

const required = true;

/** A row for each side that is given a goal, under `key`. `Goals` reads such rows as well as its own form. */
export function goalFields(
  specs: readonly Spec[],
  soFar: FormValues,
  key: string,
  atLeastOne: boolean,
): FieldSpec[] {
  const sides = sidesOf(specs.map((spec) => ({ spec })));
  const rows = valueAt(soFar, [key]);
  const rowFields = (row: FieldSpec['path'], index: number): FieldSpec[] => {
    const [side, kind, ships] = ['side', 'goal', 'ships'].map((at) => valueAt(soFar, [...row, at]));
    const taken = (isList(rows) ? rows : []).slice(0, index).map((one) => valueAt(one, ['side']));
    const free = sides.filter((one) => !taken.includes(one));
    const opening = [
      choice(
        [...row, 'side'],
        free.map((one) => ({ value: one, label: one })),
        { label: index > 0 ? 'Another side' : 'Side' },
      ),
      choice([...row, 'goal'], GOAL_KINDS, { required }),
    ];
    if (kind === undefined || kind === 'defeat') return opening;

    const ours = kind === 'escape' || kind === 'protect';
    const likely = (spec: Spec): number => Number((spec.side === side) === ours);
    const chosen = isList(ships) ? ships : [];
    const shipField = (entry: FieldSpec['path'], place: number): FieldSpec[] => {
      const options = specs
        .filter(({ id }) => !chosen.slice(0, place).includes(id))
        .sort((one, other) => likely(other) - likely(one))
        .map((spec) => ({ value: spec.id, label: spec.name, alias: spec.shortName }));
      return [choice(entry, options, { label: place > 0 ? 'Another ship' : 'Ship' })];
    };
    const rounds = field('number', [...row, 'rounds'], {
      label: 'To the end of round',
      required,
      sample: 1,
    });
    return [
      ...opening,
      ...listFields([...row, 'ships'], ships, shipField, { most: specs.length, required }),
      ...(kind === 'protect' ? [rounds] : []),
      ...(chosen.length > 1 ? [field('number', [...row, 'atLeast'], { hint: 'all' })] : []),
    ];
  };
  return listFields([key], rows, rowFields, { most: sides.length, required: atLeastOne });
}

/** Goals as those rows. */
export const goalRows = (goals: Goals): FormValues[] =>
  Object.entries(goals).map(([side, goal]) => {
    const { kind, ships, atLeast, rounds } = aimOf(side, goal, true);
    return {
      side,
      goal: kind,
      ...(ships.length > 0 && { ships }),
      ...(rounds > 0 && { rounds }),
      ...(atLeast < ships.length && { atLeast }),
    };
  });
