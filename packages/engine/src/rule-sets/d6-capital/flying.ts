import * as z from 'zod';
import { refuse } from '../../base/result';
import { counted, sentences } from '../../base/words';
import { shipInPlay } from '../../rules/battle';
import type { OrderWith, Plan } from '../../rules/order-kind';
import type { Procedure } from '../../rules/procedure';
import { ownShip, player } from '../../schema/rights';
import { Id } from '../../schema/values';
import { addedIn } from '../../schema/versions';
import { alter } from './derive';
import { pilotRoll } from './evasion';
import { formatPoint, lengthOf, minus, plus, squared, turnBetween } from './geometry';
import { markUsed, useOnce } from './once-a-round';
import { namedOfficer, requireWholeDie } from './pools';
import { checkMobile, isImmobile, ofKind } from './readiness';
import { type CapitalShip, type Craft, Now, order, outcome, type Squadron } from './sheet';
import { reachAt, speedsOf } from './speeds';
import { checkFirstAction, useAction } from './stations';
import { Heading, KIND_NAMES, Point, Speed, StatedPoint } from './terms';

const PILOT_FIELDS = { ship: ownShip(Id), officer: player(Id).optional() };
const MOVE_FIELDS = {
  ...PILOT_FIELDS,
  thrust: player(StatedPoint).optional(),
  to: addedIn(2, player(StatedPoint).optional()),
  heading: player(Heading).optional(),
};
type MoveOrder = OrderWith<typeof MOVE_FIELDS>;

export const MOST_TURN = 90;

export const Moved = outcome(
  'ship-moved',
  { ship: Id, to: Point, drifting: z.boolean(), speed: addedIn(2, Speed.optional()), now: Now },
  {
    tell({ ship, to, drifting, speed, now }, say) {
      if (drifting) return `${say.name(ship)} drifts to ${formatPoint(to)}.`;
      const turned =
        now.heading === say.ship(ship)?.heading ? '' : `, on heading ${now.heading ?? 0}°`;
      const pace = speed ? `At ${speed} speed it comes to` : 'It is now at';
      return `${pace} ${formatPoint(to)}${turned}.`;
    },
  },
);

export const Rolled = outcome(
  'ship-rolled',
  { ship: Id, now: Now },
  {
    tell: ({ now: { inverted, disorientedUntil } }) =>
      sentences(
        inverted
          ? 'It is upside down, so its left and right change places.'
          : 'It is upright again.',
        typeof disorientedUntil === 'number' &&
          `The crew is disoriented until the end of round ${disorientedUntil}.`,
      ),
  },
);

export const mostThrust = ({ spec, power }: CapitalShip): number =>
  Math.max(0, spec.move + power.engines);

export const Move = order(MOVE_FIELDS, {
  do: 'move',
  summary: 'Move and turn',
  givenBy: 'player',
  check(battle, order) {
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
    const position = ship.position ?? refuse(rule, `${name} has no position to move from`);
    checkMobile(ship, 'move');
    const used = useOnce(rule, ship, order, 'move');
    if (ship.used.includes('full-evasion'))
      refuse('d6.evasion', `${name} has evaded fully, so it cannot move this round`);
    // A craft needs no pilot pool, but an officer who is named must still be aboard.
    if (ship.kind === 'craft') namedOfficer({ ship, order });
    else requireWholeDie(pilotRoll({ battle, ship, order }, 'pilot'));

    return ship.kind === 'capital'
      ? planThrust(ship, position, order, used)
      : planFlight(ship, position, order, used);
  },
  tell: ({ ship, thrust }, say) =>
    `${say.name(ship)} moves${thrust ? `, with thrust ${formatPoint(thrust)}` : ''}.`,
});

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

/** d6.craft-move: a craft or a squadron flies straight to a point, and the distance gives its speed. */
function planFlight(ship: Craft | Squadron, from: Point, order: MoveOrder, used: Now): Plan {
  const { to = from, heading = ship.heading } = order;
  const way = minus(to, from);
  const speeds = speedsOf(ship);
  const speed = speeds.find((one) => squared(way) <= reachAt(ship, one) * reachAt(ship, one));
  if (!speed) {
    const lost = ship.kind === 'craft' ? ship.lostMoves : 0;
    const cause = lost > 0 ? `has lost ${counted(lost, 'Move')} and ` : '';
    return refuse(
      'd6.craft-move',
      `${ship.spec.name} ${cause}moves at most ${reachAt(ship, speeds.at(-1) ?? 'cautious')}, and ${formatPoint(to)} is ${lengthOf(way)} away`,
    );
  }
  if (speed === 'all-out') checkFirstAction(ship, 'an all-out move');
  const change = {
    ...(speed === 'all-out' ? markUsed(ship, 'move', 'all-out') : used),
    ...(speed !== 'cautious' && useAction(ship, 'pilot', order)),
    position: to,
    heading,
  };
  return {
    play: () => alter('d6.craft-move', Moved, ship, change, { to, drifting: false, speed }),
  };
}

/** d6.move: at the end of a round, a capital ship that did not move goes on by its velocity. */
export function* drift(ship: CapitalShip): Procedure {
  const { position, velocity, used } = ship;
  if (!position || squared(velocity) === 0 || used.includes('move') || isImmobile(ship)) return;
  const to = plus(position, velocity);
  yield* alter('d6.move', Moved, ship, { position: to }, { to, drifting: true });
}

export const AxisRoll = order(PILOT_FIELDS, {
  do: 'axis-roll',
  summary: 'Roll over, to swap left and right',
  givenBy: 'player',
  check(battle, order) {
    const rule = 'd6.axis-roll';
    const ship = ofKind('capital', shipInPlay(battle, order.ship), rule, 'roll on its axis');
    const used = useOnce(rule, ship, order, 'axis-roll');
    requireWholeDie(pilotRoll({ battle, ship, order }, 'pilot'));
    const change = {
      ...used,
      inverted: !ship.inverted,
      disorientedUntil: ship.spec.zeroG ? null : battle.round + 1,
    };
    return { play: () => alter(rule, Rolled, ship, change, {}) };
  },
  tell: ({ ship }, say) => `${say.name(ship)} rolls on its axis.`,
});
