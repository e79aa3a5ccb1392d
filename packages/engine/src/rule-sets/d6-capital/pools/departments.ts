import type { Part } from '../../../dice/pool';
import type { Department } from '../terms';
import { type Actor, officerFor, penalties, skillParts } from './actor';
import { dicePart, total } from './parts';

/** d6.command: one action for each whole die, counted afresh whenever it matters. */
export function commandActions({ battle, ship }: Omit<Actor, 'order'>): number {
  const captain = officerFor({ battle, ship, order: {} }, 'command');
  const parts = [...skillParts(ship, 'command', captain), ...penalties({ battle, ship })];
  return Math.max(0, total(battle.options, parts).dice);
}

/** d6.command: 0 for an uncommanded department, 1 for a commanded one, 2 for a boosted one. */
export function commandLevel(actor: Omit<Actor, 'order'>, department: Department): number {
  const { battle, ship } = actor;
  if (!battle.options.departments || ship.kind !== 'capital') return 1;
  return ship.priorities.slice(0, commandActions(actor)).filter((one) => one === department).length;
}

export function commandEffect(actor: Actor, department: Department): Part[] {
  const effect = commandLevel(actor, department) - 1;
  return dicePart(effect < 0 ? 'uncommanded' : 'boosted', effect);
}
