import { isGone, shipIn } from '../../rules/battle';
import { headline } from '../../rules/headline';
import { own } from '../../schema/input-hints';
import { Id } from '../../schema/values';
import { refuse } from '../../base/result';
import { sequence } from '../../rules/procedure';
import { playerWithin } from '../../schema/rights';
import { reportStatusChange } from './aftermath';
import { ACTOR_FIELDS, isPilot, operableShip, actorOf, readyActor, useAction } from './crew';
import { alter } from './derive';
import { conditionOf, isDown } from './modules';
import { type Battle, SheetChange, order, outcome, type Ship } from './sheet';
import {
  distanceBetween,
  DOGFIGHT_KM,
  formatDistance,
  formatPoint,
  Point,
  RUNNING_GAIN,
} from './terms';

/** d10.move and d10.jump: moving, charging the FTL drive and jumping. */

export const Moved = outcome({
  type: 'ship-moved',
  fields: { ship: Id, to: Point, now: SheetChange },
});

/** In km. The autopilot's own moves end at a point that is rounded to 100 metres. */
const LEEWAY = 0.2;

/** A pilot may go as far as the autopilot would: half way to an enemy, or away to three times the distance. */
function tooFar(battle: Battle, order: { ship: string; to: Point }): string | undefined {
  const [ship, there] = [shipIn(battle, order.ship), { position: order.to }];
  const km = distanceBetween(ship, there) ?? 0;
  const allows = (enemy: Ship): boolean => {
    const [before = 0, after = 0] = [distanceBetween(ship, enemy), distanceBetween(there, enemy)];
    return km - LEEWAY <= Math.min(after, (RUNNING_GAIN - 1) * before);
  };
  const enemies = battle.ships.filter(
    (other) => other.spec.side !== ship.spec.side && other.position && !isGone(other),
  );
  return km > DOGFIGHT_KM && enemies.length > 0 && !enemies.some(allows)
    ? `a move of ${formatDistance(km)}. A pilot may go ${DOGFIGHT_KM} km, half way to an enemy, or away from one to ${RUNNING_GAIN} times the distance`
    : undefined;
}

export const Move = order({
  do: 'move',
  summary: 'Move',
  givenBy: 'player',
  fields: { ...ACTOR_FIELDS, to: playerWithin(Point, tooFar) },
  check(battle, order) {
    const { to } = order;
    const ship = operableShip(battle, order.ship);
    if (!isPilot(actorOf(ship, order.crew)))
      refuse('d10.actions', `only its pilot can move ${ship.spec.name}`);
    const pilot = readyActor(ship, order);
    return {
      play: () =>
        sequence(useAction(pilot), alter('d10.move', Moved, ship, { position: to }, { to })),
    };
  },
  tell: ({ ship, to }, say) => `${say.name(ship)} moves to ${formatPoint(to)}.`,
  headline: ({ ship, to }, say) => headline(`${say.short(ship)} moves to ${formatPoint(to)}`),
});

export const ChargingStarted = outcome({
  type: 'charging-started',
  fields: { ship: Id, now: SheetChange },
});

export const Jumped = outcome({ type: 'ship-jumped', fields: { ship: Id, now: SheetChange } });

export function checkHasDrive(rule: string, ship: Ship): void {
  if (!own(ship.modules, 'ftl')) refuse(rule, `${ship.spec.name} has no FTL drive`);
}

function checkDrive(ship: Ship): void {
  checkHasDrive('d10.jump', ship);
  if (isDown(ship, 'ftl'))
    refuse('d10.ftl', `the FTL drive of ${ship.spec.name} is ${conditionOf(ship, 'ftl')}`);
}

export const ChargeFtl = order({
  do: 'charge-ftl',
  summary: 'Charge the FTL drive',
  givenBy: 'player',
  fields: ACTOR_FIELDS,
  check(battle, order) {
    const ship = operableShip(battle, order.ship);
    checkDrive(ship);
    if (ship.chargingSince !== null) refuse('d10.jump', `${ship.spec.name} is already charging`);
    const actor = readyActor(ship, order);
    return {
      play: () =>
        sequence(
          useAction(actor),
          alter('d10.jump', ChargingStarted, ship, { chargingSince: battle.round }, {}),
        ),
    };
  },
  tell: ({ ship }, say) => `${say.name(ship)} starts to charge its FTL drive.`,
  headline: ({ ship }, say) => headline(`${say.short(ship)} charges its FTL drive`),
});

export const Jump = order({
  do: 'jump',
  summary: 'Jump out of the battle',
  givenBy: 'player',
  fields: ACTOR_FIELDS,
  check(battle, order) {
    const ship = operableShip(battle, order.ship);
    const { name } = ship.spec;
    checkDrive(ship);
    if (ship.chargingSince === null) refuse('d10.jump', `${name} has not charged its FTL drive`);
    if (ship.chargingSince >= battle.round)
      refuse('d10.jump', `${name} is still charging, and can jump in round ${battle.round + 1}`);
    const actor = readyActor(ship, order);
    return {
      play: () =>
        sequence(
          useAction(actor),
          alter('d10.jump', Jumped, ship, { status: 'withdrawn' }, {}),
          reportStatusChange(ship),
        ),
    };
  },
  tell: ({ ship }, say) => `${say.name(ship)} jumps, and is out of the battle.`,
  headline: ({ ship }, say) => headline(`${say.short(ship)} jumps away`, 'success'),
});
