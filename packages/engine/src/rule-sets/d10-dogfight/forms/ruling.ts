import {
  choice,
  field,
  type FieldSpec,
  type FormContext,
  NO,
  YES,
} from '../../../rules/field-spec';
import { capitalised } from '../../../base/words';
import { setting } from '../../../rules/ruling-fields';
import { vitalsOf } from '../crew';
import { placeName } from '../modules';
import type { Battle } from '../sheet';

/** Positions are in km, and pointed at to the nearest 100 metres. */
export const GRID = { origin: { x: 0, y: 0 }, decimals: 1 };

/** common.ruling. Hit points have no floor, and ammunition and effort no ceiling. */
export function rulingFields({ ship }: FormContext<Battle>): FieldSpec[] {
  if (!ship) return [];
  const { spec } = ship;
  const [parts, folded, min] = ['Modules and ammunition', 'Flight', -Infinity];
  const place = (id: string): string => capitalised(placeName(ship, id));
  return [
    setting(['hp'], 'Hit points', ship.hp, { min, max: spec.hp }),
    setting(['shield'], 'Shield', ship.shield, { max: ship.shieldMax }),
    ...Object.entries(ship.modules).map(([id, { hp }]) =>
      setting(['modules', id], place(id), hp, { folded: parts, min, max: spec.moduleHp }),
    ),
    ...Object.entries(ship.ammo).map(([id, left]) =>
      setting(['ammo', id], `${place(id)}: ammunition`, left, { folded: parts }),
    ),
    ...spec.crew.flatMap((member) => {
      const { hp, effort } = vitalsOf({ ship, member });
      const [name, at, folded] = [capitalised(member.name), ['crew', member.id], 'Crew'];
      return [
        setting([...at, 'hp'], `${name}: hit points`, hp, { folded, min, max: member.hp }),
        setting([...at, 'effort'], `${name}: effort`, effort, { folded }),
      ];
    }),
    field('point', ['set', 'position'], {
      folded,
      grid: GRID,
      clearable: true,
      now: ship.position,
    }),
    choice(['set', 'lock'], [{ value: null, label: 'cleared' }], { folded }),
    choice(['set', 'charging'], [YES, NO], { folded }),
    choice(['set', 'withdrawn'], [YES, NO], { folded, sample: false }),
  ];
}
