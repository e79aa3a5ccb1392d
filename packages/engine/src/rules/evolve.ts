import { freeze } from 'immer';
import { reject } from '../base/result';
import type { DataOf, OutcomeData } from '../events/events';
import { type BattleState, patched, type Ship } from './battle';
import { unarmedSides } from './goals/aims';
import type { RuleSet } from './rule-set';
import { admitShip } from './ship-joined';

export function initialBattle(rules: RuleSet, start: DataOf<'battle-started'>): BattleState {
  const { sheets } = start;
  // House rules leave the rules that they extend to play as the version that those are.
  const { rulesVersion } = start.game?.extends ?? start;
  const options = rules.upgrade?.options(start.options) ?? start.options;
  const ships: Ship[] = [];
  start.ships.forEach((spec, index) => {
    ships.push(
      admitShip(rules, ships, spec, sheets[index] ?? reject(`the ship "${spec.id}" has no sheet`)),
    );
  });
  const battle: BattleState = {
    ...{ rulesVersion, options, round: 1, ended: false, winner: null, initiative: [], done: [] },
    goals: start.goals ?? {},
    unarmed: unarmedSides(rules, ships),
    ...{ helpless: [], captured: [], safety: [], ships, field: rules.emptyField },
  };
  return freeze(withShips(battle, ships), true);
}

/**
 * The battle after an outcome, for a log and for a simulation alike. It copies the outcome's values
 * into the state without running any rule, so that an old log replays the same after a rule is corrected.
 */
export function evolve(
  rules: RuleSet,
  battle: BattleState,
  { type, data }: { readonly type: string; readonly data: Omit<OutcomeData, 'rule'> },
): BattleState {
  const index = battle.ships.findIndex(({ id }) => id === data.ship);
  const ship = battle.ships[index];
  if (data.ship !== undefined && !ship) reject(`there is no ship "${data.ship}"`);

  const after =
    ship && data.now
      ? withShips(battle, battle.ships.with(index, patched(ship, data.now)))
      : battle;
  const change = rules.outcomes.get(type)?.evolve?.(after, data);
  return change ? Object.assign(withShips(after, after.ships), change) : after;
}

/** Field by field, because this runs for nearly every outcome and a spread showed in the profile. */
function withShips(battle: BattleState, ships: readonly Ship[]): BattleState {
  return {
    rulesVersion: battle.rulesVersion,
    options: battle.options,
    round: battle.round,
    ended: battle.ended,
    winner: battle.winner,
    initiative: battle.initiative,
    done: battle.done,
    goals: battle.goals,
    unarmed: battle.unarmed,
    helpless: battle.helpless,
    captured: battle.captured,
    safety: battle.safety,
    ships,
    field: battle.field,
  };
}
