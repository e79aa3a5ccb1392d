import { counted } from '../../base/words';
import type { BattleState, Ship } from '../battle';
import type { Game } from '../game';
import { sees, type Sight } from '../sight';
import type { Aim } from './aims';
import { isCaptured } from './captures';
import { type GoalStatus, goalStatus, hasAppeared, shipStatus, statusByShips } from './standing';
import { fateOf, goalInWords } from './words';

/** A side's goal and how far along it is, in words. */
export interface GoalProgress {
  readonly side: string;
  /** `escape with Heron`. */
  readonly goal: string;
  readonly stated: boolean;
  readonly status: GoalStatus;
  /** `Heron: jump plotted 1 of 2 rounds`. */
  readonly progress: string;
}

/** A goal about more ships than this gives only its count. */
const MOST_TOLD = 3;

/** Each side that has appeared. A `viewer` is a side, which is not told what another's sheets hold. */
export function progressOf(
  game: Game,
  aims: readonly Aim[],
  battle: BattleState,
  viewer?: Sight,
): GoalProgress[] {
  const present = aims.filter((aim) => hasAppeared(battle, aim));
  // Whether a side can still fight is on its sheets.
  const statusOf = (aim: Aim): GoalStatus =>
    sees(viewer, aim.side) ? goalStatus(game, aim, battle) : statusByShips(aim, battle);
  const lost = present.filter((aim) => statusOf(aim) === 'lost').length;
  return present.map((aim) => {
    const { side, kind, stated } = aim;
    const own = statusOf(aim);
    const last = own === 'open' && lost > 0 && lost === present.length - 1;
    return {
      side,
      goal: goalInWords(aim, battle),
      stated,
      status: last && kind === 'defeat' ? 'met' : own,
      progress: (kind === 'defeat' ? enemiesLeft : howFar)(game, aim, battle, viewer),
    };
  });
}

function enemiesLeft(
  { fitness }: Game,
  { side }: Aim,
  battle: BattleState,
  viewer?: Sight,
): string {
  const enemies = battle.ships.filter(({ spec }) => spec.side !== side);
  const left = enemies.filter((ship) => ship.status === 'active' && !isCaptured(battle, ship));
  const harmless = left.filter(
    (ship) => sees(viewer, ship.spec.side) && !fitness.canFight(ship, battle),
  );
  const count = `${left.length} of ${counted(enemies.length, 'enemy ship')} left`;
  return harmless.length > 0 ? `${count}, ${harmless.length} unable to fight` : count;
}

const COUNTED_AS = { escape: 'escaped', destroy: 'destroyed', capture: 'captured' };

function howFar(game: Game, aim: Aim, battle: BattleState, viewer?: Sight): string {
  const { kind, atLeast, rounds } = aim;
  const ships = battle.ships.filter(({ id }) => aim.ships.includes(id));
  const count = (status: GoalStatus): number =>
    ships.filter((ship) => shipStatus(aim, battle, ship) === status).length;
  if (kind === 'protect' || kind === 'defeat') {
    const lasted = `${Math.min(battle.round - 1, rounds)} of ${counted(rounds, 'round')} over`;
    return `${ships.length - count('lost')} of ${aim.ships.length} safe, ${lasted}`;
  }
  if (ships.length === 0) return 'Not yet in the battle';
  const tally = aim.ships.length > 1 ? [`${count('met')} of ${atLeast} ${COUNTED_AS[kind]}`] : [];
  const told = ships.length > MOST_TOLD ? [] : ships;
  const each = told.map(
    (ship) =>
      `${ship.spec.name}: ${shipProgress(game, aim, battle, ship, sees(viewer, ship.spec.side))}`,
  );
  return [...tally, ...each].join('; ');
}

function shipProgress(
  game: Game,
  { kind }: Aim,
  battle: BattleState,
  ship: Ship,
  seen: boolean,
): string {
  const fate = fateOf(battle, ship);
  if (fate && (fate !== 'disabled' || kind === 'destroy')) return fate;
  if (!seen) return fate ?? 'still in the battle';
  if (kind === 'destroy') return `${Math.round(100 * game.healthOf(ship))}% intact`;
  const helpless = game.fitness.helpless(ship, battle);
  if (helpless) return `${helpless}, ${Number(battle.helpless.includes(ship.id))} of 2 rounds`;
  if (kind === 'capture') return 'still free';
  return game.fitness.leaving(ship, battle) ?? 'still in the battle';
}
