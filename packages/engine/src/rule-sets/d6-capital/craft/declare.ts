import * as z from 'zod';
import { refuse } from '../../../base/result';
import { counted, listed } from '../../../base/words';
import { headline } from '../../../rules/headline';
import { ownShip, player } from '../../../schema/rights';
import { Figure, Id } from '../../../schema/values';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { requireFeature } from '../features';
import { ofKind, readyShip } from '../readiness';
import { Now, order, outcome } from '../sheet';
import { actingStations, actionsAt, stationName } from '../stations';

const RULE = 'd6.actions';

export const MOST_ACTIONS = 10;

export const ActionsDeclared = outcome({
  type: 'actions-declared',
  fields: { ship: Id, station: Id, actions: Figure, now: Now },
  tell: ({ actions }) => (actions > 1 ? `Each of them rolls ${actions - 1}D less.` : ''),
});

export const Declare = order({
  do: 'declare',
  summary: 'Declare how many actions one of the crew will take',
  givenBy: 'player',
  fields: {
    ship: ownShip(Id),
    actions: player(z.number().int().min(1).max(MOST_ACTIONS)),
    station: player(Id).optional(),
  },
  check(battle, { ship: id, actions, station = 'pilot', force }) {
    const ship = ofKind('craft', readyShip(battle, id), RULE, 'declare actions');
    const { name } = ship.spec;
    const stations = actingStations(battle, ship);
    if (station === 'engineer' && !stations.includes(station))
      requireFeature(battle, 'craftRepair', 'engineer on a craft');
    if (!stations.includes(station))
      refuse(RULE, `${name} has no station "${station}", only ${listed(stations)}`);

    const { declared, taken } = actionsAt(ship, station);
    if (taken > 0 || (declared !== null && !force)) {
      const done =
        taken > 0 ? 'acted this round, so it is too late to declare' : 'declared this round';
      refuse(RULE, `the ${stationName(ship, station)} of ${name} has already ${done}`);
    }
    const change = { stations: { [station]: { declared: actions, taken } } };
    return { play: () => alter(RULE, ActionsDeclared, ship, change, { station, actions }) };
  },
  tell(order, say) {
    const { station = 'pilot' } = order;
    const { who, ship, person } = subjectOf(say, order);
    const post = `${stationName(say.ship(order.ship), station)} of ${ship}`;
    const actions = counted(order.actions, 'action');
    return person
      ? `${who}, the ${post}, declares ${actions}.`
      : `The ${post} declares ${actions}.`;
  },
  headline: (order, say) =>
    headline(`${briefSubjectOf(say, order).who} declares ${counted(order.actions, 'action')}`),
});
