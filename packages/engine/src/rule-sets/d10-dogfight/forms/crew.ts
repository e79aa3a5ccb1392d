import { blank, type Blank, choice, type Context } from '../../../forms/blank';
import { attacksOf } from '../../../forms/ships';
import type { Battle } from '../sheet';

/** d10.actions. Who acts: whoever last used this weapon, or else the first who can. A lone pilot goes unasked. */
export function crewBlanks(context: Context<Battle>): Blank[] {
  const crew = context.ship?.spec.crew ?? [];
  if (crew.length < 2) return [];
  const last = attacksOf(context).find(({ weapon }) => weapon === context.order.weapon);
  const options = crew.map(({ id, name }) => ({ value: id, label: name }));
  return [
    choice('crew', options, { required: true, suggest: [last?.crew, ...crew.map(({ id }) => id)] }),
  ];
}

/** d10.effort, declared in advance. */
export const effortBlank = (roll: string, label = roll): Blank =>
  blank('number', ['effort', roll], { label: `Effort on ${label}`, folded: 'Effort' });
