import {
  type FieldSpec,
  field,
  choice,
  type FormContext,
  type Option,
} from '../../../rules/field-spec';
import type { Battle, Ship } from '../sheet';

const folded = 'Officers';

export const officerOptions = (ship: Ship | undefined): Option[] =>
  (ship?.spec.officers ?? []).map(({ id, name }) => ({ value: id, label: name }));

/** d6.officers */
export function officerFields({ ship }: FormContext<Battle>): FieldSpec[] {
  const options = officerOptions(ship);
  return options.length > 0
    ? [choice('officer', options, { folded, hint: 'whoever’s job it is' })]
    : [];
}

/** d6.character-points, declared in advance. If this is left empty, the player is asked after the roll. */
export function pointFields(ship: Ship | undefined, ...rolls: string[]): FieldSpec[] {
  if (!ship?.spec.officers.length) return [];
  return rolls.map((roll) =>
    field('number', ['characterPoints', roll], {
      label: `Character Points on ${roll}`,
      hint: 'ask',
      folded,
    }),
  );
}

export const crewFields = (context: FormContext<Battle>, ...rolls: string[]): FieldSpec[] => [
  ...officerFields(context),
  ...pointFields(context.ship, ...rolls),
];
