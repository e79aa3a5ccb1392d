import type { Order } from '../events/order';
import type { BattleState } from './battle';
import type { Party } from './order-kind';
import type { RuleSet } from './rule-set';
import { shipNamed } from './ship-fields';

/** common.seats: whose an order is, and whose each of its rolls and questions. */

/** An order is for whoever is at its station or, if it belongs to none, for whoever carries it out. */
export function partyOfOrder({ people }: RuleSet, battle: BattleState, order: Order): Party {
  const ship = shipNamed(battle, Reflect.get(order, 'ship'));
  if (!ship || !people) return { ship: ship?.id };
  const { station, person } = people.dutyOf(battle, order);
  if (station === undefined) return { ship: ship.id, person };
  return { ship: ship.id, person: people.aboard(ship).find((one) => one.station === station)?.id };
}

/** A roll that no character makes, such as damage, goes with its order if it is for the same ship. */
export function partyWithin(
  rules: RuleSet,
  battle: BattleState,
  order: Order,
  { ship, person }: Party,
): Party {
  const giver = partyOfOrder(rules, battle, order);
  return person === undefined && ship === giver.ship ? giver : { ship, person };
}

/** A party as a seat or the autopilot is given it: `heron`, or `heron/vex`. */
export const formatParty = ({ ship = '', person }: Party): string =>
  person === undefined ? ship : `${ship}/${person}`;

export function parseParty(text: string): Party & { readonly ship: string } {
  const [ship = '', ...person] = text.split('/');
  return { ship, person: person.length > 0 ? person.join('/') : undefined };
}
