import { listed } from '../../base/words';
import { type BattleState, nameOfShip, type Ship } from '../battle';
import type { Aim } from './aims';
import { isCaptured } from './captures';
import { type GoalStatus, shipStatus, statusByShips } from './standing';

const MOST_NAMED = 4;

/** `Heron and Kite`, or `7 ships`. */
export const namesOf = (battle: Pick<BattleState, 'ships'>, ids: readonly string[]): string =>
  ids.length > MOST_NAMED ? `${ids.length} ships` : listed(ids.map((id) => nameOfShip(battle, id)));

/** What a side means to do, as it would follow the word "to": `escape with Heron`. */
export function goalInWords(aim: Aim, battle: Pick<BattleState, 'ships'>): string {
  const { kind, ships, atLeast, rounds } = aim;
  if (kind === 'defeat') return 'defeat the enemy';
  const which = `${atLeast < ships.length ? `${atLeast} of ` : ''}${namesOf(battle, ships)}`;
  if (kind === 'protect') return `protect ${which} to the end of round ${rounds}`;
  return `${kind === 'escape' ? 'escape with' : kind} ${which}`;
}

/** What has become of a ship; undefined while it is free and in the fight. */
export function fateOf(
  battle: BattleState,
  ship: Ship,
): 'captured' | 'escaped' | 'destroyed' | 'disabled' | undefined {
  if (isCaptured(battle, ship)) return 'captured';
  if (ship.status === 'active') return undefined;
  return ship.status === 'withdrawn' ? 'escaped' : ship.status;
}

const shipsThatAre = (status: GoalStatus, aim: Aim, battle: BattleState): Ship[] =>
  battle.ships.filter(
    (ship) => aim.ships.includes(ship.id) && shipStatus(aim, battle, ship) === status,
  );

/** `Heron has escaped and Kite is destroyed`. */
function fatesOf({ kind }: Aim, battle: BattleState, ships: readonly Ship[]): string {
  const fates = new Map<string | undefined, string[]>();
  for (const ship of ships) {
    const wrecked = kind === 'destroy' && ship.status !== 'withdrawn';
    const fate = wrecked ? ship.status : fateOf(battle, ship);
    fates.set(fate, [...(fates.get(fate) ?? []), ship.id]);
  }
  return listed(
    [...fates].map(([fate, ids]) => {
      const verbs = fate === 'escaped' ? ['has', 'have'] : ['is', 'are'];
      return `${namesOf(battle, ids)} ${verbs[Number(ids.length > 1)]} ${fate}`;
    }),
  );
}

export function whyMet(aim: Aim, battle: BattleState): string {
  const ships = shipsThatAre('met', aim, battle);
  if (aim.kind !== 'protect') return fatesOf(aim, battle, ships);
  const ids = ships.map(({ id }) => id);
  return `${namesOf(battle, ids)} came through round ${aim.rounds}`;
}

export const whyLost = (aim: Aim, battle: BattleState): string =>
  statusByShips(aim, battle) === 'lost'
    ? fatesOf(aim, battle, shipsThatAre('lost', aim, battle))
    : `${aim.side} can no longer fight`;
