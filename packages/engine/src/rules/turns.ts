import { refuse } from '../base/result';
import type { Order } from '../events/order';
import { gameMaster, ownShip, player } from '../schema/rights';
import { Id, list } from '../schema/values';
import { type BattleState, named, type Ship, shipInPlay } from './battle';
import { headline } from './headline';
import { type OrderKind, ordersOf } from './order-kind';
import { outcomesOf } from './outcome-kind';
import type { People, Person } from './people';
import { conclude } from './procedure';
import type { Voice } from './voice';

/** common.turns: who has finished for this round, and whose turn it therefore is. */

/** A game, as far as turns need to know it. */
interface HasPeople {
  readonly people?: People;
}

const RULE = 'common.turns';

export const hasSaid = ({ done }: BattleState, ship: string, person: string | undefined): boolean =>
  done.some((one) => one.ship === ship && one.person === person);

const isPlayed = ({ done }: BattleState, ship: Ship, { id, player }: Person): boolean =>
  player !== undefined || done.some((one) => one.ship === ship.id && one.waitFor?.includes(id));

/** The players' characters aboard who can act, and have not said that they are done. */
export const yetToSay = ({ people }: HasPeople, battle: BattleState, ship: Ship): Person[] =>
  (people?.aboard(ship) ?? []).filter(
    (one) => isPlayed(battle, ship, one) && !one.down && !hasSaid(battle, ship.id, one.id),
  );

export const isDone = (game: HasPeople, battle: BattleState, ship: Ship): boolean =>
  hasSaid(battle, ship.id, undefined) ||
  (battle.done.some((one) => one.ship === ship.id) && yetToSay(game, battle, ship).length === 0);

/** The initiative, with the active ships that did not roll, such as reinforcements, in the last places. */
export function actingOrder({ ships, initiative, ended }: BattleState): readonly string[] {
  if (initiative.length === 0 || ended) return initiative;
  const late = ships.filter(({ id, status }) => status === 'active' && !initiative.includes(id));
  return [...initiative, ...late.map(({ id }) => id)];
}

/** The active ships that are not done, in the order in which they act. */
export function notDone(game: HasPeople, battle: BattleState): Ship[] {
  const order = actingOrder(battle);
  return battle.ships
    .filter((ship) => !battle.ended && ship.status === 'active' && !isDone(game, battle, ship))
    .sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
}

/** The ship whose turn it is. There is none until initiative has been rolled. */
export const shipInTurn = (game: HasPeople, battle: BattleState): Ship | undefined =>
  battle.initiative.length > 0 ? notDone(game, battle)[0] : undefined;

export const TurnEnded = outcomesOf<BattleState>()({
  type: 'turn-ended',
  fields: { ship: Id, person: Id.optional(), waitFor: list(Id).optional() },
  evolve: ({ done }, { ship, person, waitFor }) => ({ done: [...done, { ship, person, waitFor }] }),
});

/** The person that an order names, in its game's word for one. */
const personIn = ({ people }: HasPeople, order: Order): string | undefined =>
  people && (Reflect.get(order, people.field) as string | undefined);

/** `Vex of `, before the ship's name, where it is one character who is done. */
function speaker(game: HasPeople, order: Order & { readonly ship: string }, say: Voice): string {
  const [ship, id] = [say.ship(order.ship), personIn(game, order)];
  const aboard = ship && say.sees(ship.id) ? game.people?.aboard(ship) : [];
  const who = aboard?.find((person) => person.id === id)?.name ?? 'Someone';
  return id === undefined ? '' : `${who} of `;
}

export const done = (game: HasPeople): OrderKind =>
  ordersOf<BattleState>()({
    do: 'done',
    summary: 'Finish for this round',
    givenBy: 'player',
    fields: {
      ship: ownShip(Id),
      ...(game.people && { [game.people.field]: player(Id).optional() }),
      /** Characters whom someone plays, though they name no `player`. */
      waitFor: gameMaster(list(Id)).optional(),
    },
    actors(battle, order) {
      const ship = shipInPlay(battle, order.ship);
      const spokenFor = personIn(game, order) === undefined ? yetToSay(game, battle, ship) : [];
      return spokenFor.map(({ id }) => ({ ship: ship.id, person: id }));
    },
    check(battle, order) {
      const ship = shipInPlay(battle, order.ship);
      const [id, { name }] = [personIn(game, order), ship.spec];
      const aboard = game.people?.aboard(ship) ?? [];
      const called = (one: string): Person => named(aboard, one, `${name} has no one called`);
      const person = id === undefined ? id : called(id);
      const waitFor = order.waitFor?.map((one) => called(one).id);
      if (hasSaid(battle, ship.id, id))
        refuse(RULE, `${person?.name ?? name} is already done for round ${battle.round}`);
      return { play: () => conclude(RULE, TurnEnded, { ship: ship.id, person: id, waitFor }) };
    },
    tell(order, say) {
      return `${speaker(game, order, say)}${say.name(order.ship)} is done.`;
    },
    headline: (order, say) =>
      headline(`${speaker(game, order, say)}${say.short(order.ship)} is done`),
  });
