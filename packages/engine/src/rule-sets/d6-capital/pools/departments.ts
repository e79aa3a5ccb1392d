import type { Part } from '../../../dice/pool';
import type { Department } from '../terms';
import { type Actor, penalties, skillPart } from './actor';
import { dice, part, total } from './parts';

/** d6.command: one action for each whole die, counted afresh whenever it matters. */
export function commandActions({ battle, ship }: Omit<Actor, 'order'>): number {
  const parts = [
    ...skillPart({ battle, ship, order: {} }, 'command'),
    ...penalties({ battle, ship }),
  ];
  return Math.max(0, total(battle.options, parts).dice);
}

/** d6.command: 0 for an uncommanded department, 1 for a commanded one, 2 for a boosted one. */
export function attention({ battle, ship }: Omit<Actor, 'order'>, department: Department): number {
  if (!battle.options.departments) return 1;
  return ship.priorities
    .slice(0, commandActions({ battle, ship }))
    .filter((mention) => mention === department).length;
}

export function commandEffect(actor: Actor, department: Department): Part[] {
  const effect = attention(actor, department) - 1;
  return part(effect < 0 ? 'uncommanded' : 'boosted', dice(effect));
}
