import { refuse } from '../../../base/result';
import { rankShips } from '../../../rules/initiative';
import type { Procedure } from '../../../rules/procedure';
import { isEmptyStation } from '../officers';
import { canRoll, type ShipRoll, skillRoll } from '../pools';
import { CREW_FIELDS, settleWildDie } from '../rolling';
import { order } from '../sheet';

export const Initiative = order({
  do: 'initiative',
  summary: 'Roll initiative',
  givenBy: 'gm',
  fields: { characterPoints: CREW_FIELDS.characterPoints },
  rolls: ({ ships }) => ships.map(({ id }) => id),
  check(battle, order) {
    if (order.characterPoints)
      refuse('d6.character-points', 'Character Points cannot be spent on initiative');
    const active = battle.ships.filter(({ status }) => status === 'active');
    const rolls = active.map((ship) => skillRoll({ battle, ship, order }, ship.id, 'tactics'));
    return {
      rolls: () => rolls.filter(isRolled).map(({ request }) => request),
      play: () => rollInitiative(rolls),
    };
  },
  tell: () => 'The ships roll initiative.',
});

/** d6.officers: a craft with nobody at the controls scores 0. */
const isRolled = (shipRoll: ShipRoll): boolean =>
  canRoll(shipRoll) && !isEmptyStation(shipRoll.ship, 'pilot');

function* rollInitiative(rolls: readonly ShipRoll[]): Procedure {
  const scores = [];
  for (const shipRoll of rolls) {
    const total = isRolled(shipRoll) ? yield* settleWildDie(shipRoll, 'initiative') : 0;
    scores.push({ ship: shipRoll.ship.id, total });
  }
  yield* rankShips('d6.initiative', scores);
}
