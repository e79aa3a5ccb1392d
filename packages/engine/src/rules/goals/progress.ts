import { counted } from '../../base/words';
import type { BattleState, Ship } from '../battle';
import { sees, type Sight } from '../sight';
import type { Game } from '../game';
import type { Aim } from './aims';
import { isCaptured } from './captures';
import { type GoalStatus, goalStatus, hasAppeared, shipStatus } from './standing';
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
  const lost = present.filter((aim) => goalStatus(game, aim, battle) === 'lost');
  return present.map((aim) => {
    const own = goalStatus(game, aim, battle);
    const last = own === 'open' && lost.length > 0 && lost.length === present.length - 1;
    const isSeen = (ship: Ship): boolean => sees(viewer, ship.spec.side);
    return {
      side: aim.side,
      goal: goalInWords(aim, battle),
      stated: aim.stated,
      status: last && aim.kind === 'defeat' ? 'met' : own,
      progress:
        aim.kind === 'defeat' ? enemiesLeft(game, aim, battle) : howFar(game, aim, battle, isSeen),
    };
  });
}

function enemiesLeft({ fitness }: Game, { side }: Aim, battle: BattleState): string {
  const enemies = battle.ships.filter(({ spec }) => spec.side !== side);
  const left = enemies.filter((ship) => ship.status === 'active' && !isCaptured(battle, ship));
  const harmless = left.filter((ship) => !fitness.canFight(ship, battle)).length;
  const count = `${left.length} of ${counted(enemies.length, 'enemy ship')} left`;
  return harmless > 0 ? `${count}, ${harmless} unable to fight` : count;
}

const COUNTED_AS = { escape: 'escaped', destroy: 'destroyed', capture: 'captured' };

function howFar(
  game: Game,
  aim: Aim,
  battle: BattleState,
  isSeen: (ship: Ship) => boolean,
): string {
  const { kind, atLeast, rounds } = aim;
  const ships = battle.ships.filter(({ id }) => aim.ships.includes(id));
  const count = (status: GoalStatus): number =>
    ships.filter((ship) => shipStatus(aim, battle, ship) === status).length;
  if (kind === 'protect' || kind === 'defeat') {
    const lasted = `${Math.min(battle.round - 1, rounds)} of ${counted(rounds, 'round')} over`;
    return `${ships.length - count('lost')} of ${aim.ships.length} safe, ${lasted}`;
  }
  if (ships.length === 0) return 'not yet in the battle';
  const tally = aim.ships.length > 1 ? [`${count('met')} of ${atLeast} ${COUNTED_AS[kind]}`] : [];
  const told = ships.length > MOST_TOLD ? [] : ships;
  const each = told.map(
    (ship) => `${ship.spec.name}: ${shipProgress(game, aim, battle, ship, isSeen(ship))}`,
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
  if (kind === 'destroy')
    return seen ? `${Math.round(100 * game.healthOf(ship))}% intact` : 'still in the battle';
  const helpless = game.fitness.helpless(ship, battle);
  if (helpless) return `${helpless}, ${Number(battle.helpless.includes(ship.id))} of 2 rounds`;
  if (kind === 'capture') return 'still free';
  return (seen ? game.fitness.leaving(ship, battle) : undefined) ?? 'still in the battle';
}
