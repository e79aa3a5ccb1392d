import * as z from 'zod';
import { refuse } from '../../base/result';
import { shipInPlay } from '../../rules/battle';
import { headline } from '../../rules/headline';
import type { OrderWith, Plan } from '../../rules/order-kind';
import { type Procedure, sequence } from '../../rules/procedure';
import { gameMaster, ownShip, player } from '../../schema/rights';
import { Count, Id } from '../../schema/values';
import { addedIn } from '../../schema/versions';
import { HIT_ROLES } from './craft';
import { alter } from './derive';
import { briefSubjectOf, subjectOf } from './duties';
import { pilotRoll } from './evasion';
import { has } from './features';
import { formatPoint, lengthOf, plus, squared, turnBetween } from './geometry';
import { planCrossing, terrainHeadline } from './hazards';
import { markUsed, useOnce, useTurn } from './once-a-round';
import { namedOfficer, requireWholeDie } from './pools';
import { checkMobile, isImmobile } from './readiness';
import { CREW_FIELDS, withPointNames } from './rolling';
import {
  type CapitalShip,
  type Craft,
  Now,
  order,
  outcome,
  type Ship,
  type Squadron,
} from './sheet';
import { speedTo, statedSpeed } from './speeds';
import { checkFirstAction, useAction } from './stations';
import { Heading, KIND_NAMES, Point, Speed, StatedPoint } from './terms';

export const PILOT_FIELDS = { ship: ownShip(Id), officer: player(Id).optional() };
const MOVE_FIELDS = {
  ...PILOT_FIELDS,
  thrust: player(StatedPoint).optional(),
  to: addedIn(2, player(StatedPoint).optional()),
  heading: player(Heading).optional(),
  terrain: addedIn(3, gameMaster(Count).optional()),
  speed: addedIn(3, player(Speed).optional()),
  clear: addedIn(3, gameMaster(z.boolean()).optional()),
  characterPoints: addedIn(3, CREW_FIELDS.characterPoints),
};
type MoveOrder = OrderWith<typeof MOVE_FIELDS>;

export const MOST_TURN = 90;

export const Moved = outcome({
  type: 'ship-moved',
  fields: {
    ship: Id,
    to: Point,
    drifting: z.boolean(),
    speed: addedIn(2, Speed.optional()),
    now: Now,
  },
  tell({ ship, to, drifting, speed, now }, say) {
    if (drifting) return `${say.name(ship)} drifts to ${formatPoint(to)}.`;
    const turned =
      now.heading === say.ship(ship)?.heading ? '' : `, on heading ${now.heading ?? 0}°`;
    const pace = speed ? `At ${speed} speed it comes to` : 'It is now at';
    return `${pace} ${formatPoint(to)}${turned}.`;
  },
});

export const mostThrust = ({ spec, power }: CapitalShip): number =>
  Math.max(0, spec.move + power.engines);

export const Move = order({
  do: 'move',
  summary: 'Move and turn',
  givenBy: 'player',
  fields: MOVE_FIELDS,
  rolls: (battle) =>
    has(battle, 'hazards') ? [...withPointNames('piloting'), ...Object.keys(HIT_ROLES)] : [],
  roles: { effect: 'table', weapon: 'table', fuse: 'table' },
  unadjustable: ['piloting-points'],
  difficulty: true,
  check(battle, order, options) {
    const ship = shipInPlay(battle, order.ship);
    const { name } = ship.spec;
    const rule = ship.kind === 'capital' ? 'd6.move' : 'd6.craft-move';
    const [own, other] =
      ship.kind === 'capital' ? (['thrust', 'to'] as const) : (['to', 'thrust'] as const);
    if (order[other])
      refuse(
        rule,
        `${name} is ${KIND_NAMES[ship.kind]}, so its move has "${own}" and not "${other}"`,
      );
    checkTerrainFields(ship, order);
    const { position } = ship;
    const nowhere = (): never => refuse(rule, `${name} has no position to move from`);
    if (!position && order.terrain === undefined) nowhere();
    checkMobile(ship, 'move');
    const used = useOnce(rule, ship, order, 'move');
    if (ship.used.includes('full-evasion'))
      refuse('d6.evasion', `${name} has evaded fully, so it cannot move this round`);
    // A craft needs no pilot pool, but an officer who is named must still be aboard.
    if (ship.kind === 'craft') namedOfficer({ ship, order });
    else requireWholeDie(pilotRoll({ battle, ship, order }, 'pilot'));

    if (ship.kind === 'capital') return planThrust(ship, position ?? nowhere(), order, used);
    const speed = position ? speedTo(ship, position, order.to) : statedSpeed(ship, order.speed);
    const flight = planFlight(ship, speed, order, used);
    if (ship.kind !== 'craft' || order.terrain === undefined) return { play: flight };
    const crossing = planCrossing(
      { battle, ship, order },
      { ...order, terrain: order.terrain, speed },
      options,
    );
    return { rolls: crossing.rolls, play: () => sequence(flight(), crossing.play()) };
  },
  tell(order, say) {
    const { thrust, terrain, speed = 'cruising' } = order;
    const { who, ship, person } = subjectOf(say, order);
    const moves = person ? `${who} flies ${ship}` : `${who} moves`;
    if (terrain === undefined)
      return `${moves}${thrust ? `, with thrust ${formatPoint(thrust)}` : ''}.`;
    return `${moves} through terrain${say.ship(order.ship)?.position ? '' : `, at ${speed} speed`}.`;
  },
  headline(order, say) {
    const subject = briefSubjectOf(say, order);
    if (order.terrain !== undefined) return terrainHeadline(subject, say);
    const moves = `${subject.who} ${subject.person ? `flies ${subject.ship}` : 'moves'}`;
    const moved = say.outcome(Moved);
    return headline(moved ? `${moves} to ${formatPoint(moved.to)}` : moves);
  },
});

/** d6.terrain: refuses the fields that do not go with this ship, or with each other. */
function checkTerrainFields({ kind, spec: { name }, position }: Ship, order: MoveOrder): void {
  const given = (...keys: (keyof MoveOrder)[]): string | undefined =>
    keys.find((key) => order[key] !== undefined);
  const no = (why: string): never => refuse('d6.terrain', why);
  if (order.terrain === undefined) {
    const stray = given('speed', 'clear', 'characterPoints', 'adjust');
    if (stray) no(`only a move through "terrain" has "${stray}"`);
  } else if (kind !== 'craft') {
    no(
      `${name} is ${KIND_NAMES[kind]}, and only a craft rolls for terrain; use a check and a hazard`,
    );
  } else if (position) {
    if (given('speed')) no(`${name} has a position, so the distance gives its speed`);
  } else if (given('to', 'heading')) {
    no(`${name} has no position, so its move has a "speed", and no "to" or "heading"`);
  }
}

/** d6.move: a capital ship adds a thrust to its velocity, and moves by the result. */
function planThrust(ship: CapitalShip, from: Point, order: MoveOrder, used: Now): Plan {
  const { thrust = { x: 0, y: 0 }, heading = ship.heading } = order;
  const { name } = ship.spec;
  const most = mostThrust(ship);
  if (squared(thrust) > most * most) {
    refuse(
      'd6.move',
      `${name} has a thrust of at most ${most}, and ${formatPoint(thrust)} is ${lengthOf(thrust)} long`,
    );
  }
  const turn = turnBetween(ship.heading, heading);
  if (turn > MOST_TURN) {
    refuse(
      'd6.move',
      `${name} turns at most ${MOST_TURN} degrees, and from ${ship.heading} to ${heading} is ${turn}`,
    );
  }
  const velocity = plus(ship.velocity, thrust);
  const to = plus(from, velocity);
  const change = { ...used, velocity, position: to, heading };
  return { play: () => alter('d6.move', Moved, ship, change, { to, drifting: false }) };
}

/** Uses up the move, and brings a ship that has a position to its new one. */
function planFlight(
  ship: Craft | Squadron,
  speed: Speed,
  order: MoveOrder,
  used: Now,
): () => Procedure {
  const rule = 'd6.craft-move';
  if (speed === 'all-out') checkFirstAction(ship, 'an all-out move');
  const isAction = speed !== 'cautious' || order.terrain !== undefined;
  const spent = {
    ...(speed === 'all-out' ? markUsed(ship, 'move', 'all-out') : used),
    ...(isAction && useAction(ship, 'pilot', order)),
  };
  if (!ship.position) return () => useTurn(rule, ship, spent);
  const { to = ship.position, heading = ship.heading } = order;
  return () =>
    alter(rule, Moved, ship, { ...spent, position: to, heading }, { to, drifting: false, speed });
}

/** d6.move: at the end of a round, a capital ship that did not move goes on by its velocity. */
export function* drift(ship: CapitalShip): Procedure {
  const { position, velocity, used } = ship;
  if (!position || squared(velocity) === 0 || used.includes('move') || isImmobile(ship)) return;
  const to = plus(position, velocity);
  yield* alter('d6.move', Moved, ship, { position: to }, { to, drifting: true });
}
