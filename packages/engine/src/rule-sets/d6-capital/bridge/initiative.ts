import { refuse } from '../../../base/result';
import type { Procedure } from '../../../rules/procedure';
import { INITIATIVE, rankShips } from '../../../rules/rounds';
import { isEmptyStation } from '../officers';
import { canRoll, type ShipRoll, skillRoll } from '../pools';
import { CREW_FIELDS, settleWildDie } from '../rolling';
import { order } from '../sheet';

export const Initiative = order({
  ...INITIATIVE,
  fields: { characterPoints: CREW_FIELDS.characterPoints },

  check(battle, order) {
    if (order.characterPoints)
      refuse('d6.character-points', 'Character Points cannot be spent on initiative');
    const active = battle.ships.filter(({ status }) => status === 'active');
    const rolls = active.map((ship) => skillRoll({ battle, ship, order }, ship.id, 'tactics'));
    return {
      rolls: () => rolls.filter(isRolled).map(({ request }) => request),
      play: () => rankShips('d6.initiative', rolls, scoreOf),
    };
  },
});

/** d6.officers: a craft with nobody at the controls scores 0. */
const isRolled = (shipRoll: ShipRoll): boolean =>
  canRoll(shipRoll) && !isEmptyStation(shipRoll.ship, 'pilot');

function* scoreOf(shipRoll: ShipRoll): Procedure<number> {
  return isRolled(shipRoll) ? yield* settleWildDie(shipRoll, 'initiative') : 0;
}
