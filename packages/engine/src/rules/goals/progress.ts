import { counted, listed } from '../../base/words';
import type { BattleState, Ship } from '../battle';
import type { Game } from '../game';
import { sees, type Sight } from '../sight';
import type { Aim } from './aims';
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

/** All that is told of a ship whose sheet the viewer does not see. */
const UNSEEN = 'still in the battle';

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
  const statuses = present.map(statusOf);
  return present.map((aim, index) => ({
    side: aim.side,
    goal: goalInWords(aim, battle),
    stated: aim.stated,
    status: statusBeside(aim, statusOf(aim), statuses.toSpliced(index, 1)),
    progress: (aim.kind === 'defeat' ? enemiesLeft : howFar)(game, aim, battle, viewer),
  }));
}

/** A goal that is still open is lost to one that is met, and `defeat` is met once the rest are lost. */
function statusBeside({ kind }: Aim, own: GoalStatus, others: readonly GoalStatus[]): GoalStatus {
  if (own !== 'open' || others.length === 0) return own;
  if (others.includes('met')) return 'lost';
  return kind === 'defeat' && !others.includes('open') ? 'met' : own;
}

/** `Heron: still fighting`, or `Enemy ships: 2 still fighting and 1 destroyed`. */
function enemiesLeft(game: Game, { side }: Aim, battle: BattleState, viewer?: Sight): string {
  const stateOf = (ship: Ship): string => {
    const fate = fateOf(battle, ship);
    if (fate || !sees(viewer, ship.spec.side)) return fate ?? UNSEEN;
    return game.fitness.canFight(ship, battle) ? 'still fighting' : 'unable to fight';
  };
  const enemies = battle.ships.filter(({ spec }) => spec.side !== side);
  const [first, second] = enemies;
  if (!first) return 'No enemy has appeared';
  if (!second) return `${first.spec.name}: ${stateOf(first)}`;
  const states = enemies.map(stateOf);
  const counts = [...new Set(states)]
    .sort((a, b) => Number(b.startsWith('still')) - Number(a.startsWith('still')))
    .map((state) => `${states.filter((one) => one === state).length} ${state}`);
  return `Enemy ships: ${listed(counts)}`;
}

const COUNTED_AS = { escape: 'escaped', destroy: 'destroyed', capture: 'captured' };

function howFar(game: Game, aim: Aim, battle: BattleState, viewer?: Sight): string {
  const { kind, atLeast, rounds } = aim;
  const ships = battle.ships.filter(({ id }) => aim.ships.includes(id));
  const count = (status: GoalStatus): number =>
    ships.filter((ship) => shipStatus(aim, battle, ship) === status).length;
  const [first] = ships;
  if (!first) return 'Not yet in the battle';
  if (kind === 'protect' || kind === 'defeat') {
    const safe =
      aim.ships.length > 1
        ? `${ships.length - count('lost')} of ${aim.ships.length} safe`
        : `${first.spec.name}: ${count('lost') > 0 ? (fateOf(battle, first) ?? 'not kept safe') : 'safe'}`;
    const toGo = rounds + 1 - battle.round;
    return toGo > 0 && statusByShips(aim, battle) === 'open'
      ? `${safe}, with ${counted(toGo, 'round')} to go`
      : safe;
  }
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
  if (!seen) return fate ?? UNSEEN;
  if (kind === 'destroy') return `${Math.round(100 * game.healthOf(ship))}% intact`;
  const helpless = game.fitness.helpless(ship, battle);
  const when = battle.helpless.includes(ship.id) ? battle.round : battle.round + 1;
  if (helpless) return `${helpless}, and captured if that lasts through round ${when}`;
  if (kind === 'capture') return 'still free';
  return game.fitness.leaving(ship, battle) ?? UNSEEN;
}
