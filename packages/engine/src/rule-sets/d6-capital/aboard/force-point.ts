import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { headline } from '../../../rules/headline';
import { ownShip, player } from '../../../schema/rights';
import { Id } from '../../../schema/values';
import { alter } from '../derive';
import { checkNotDown, officerName } from '../duties';
import { changeOfficer, officerNamed, sheetOfOfficer } from '../officers';
import { Now, order, outcome } from '../sheet';

const RULE = 'd6.force-point';

export const ForcePointSpent = outcome({
  type: 'force-point-spent',
  fields: { ship: Id, officer: Id, now: Now },
  tell: () => 'Their own dice are doubled until the round ends.',
});

export const ForcePoint = order({
  do: 'force-point',
  summary: 'Spend a Force Point',
  givenBy: 'player',
  fields: { ship: ownShip(Id), officer: player(Id) },
  check(battle, { ship: id, officer, force }) {
    const ship = shipInPlay(battle, id);
    const { name } = officerNamed(ship, officer);
    const { forcePoints, doubled, spentPointsIn } = sheetOfOfficer(ship, officer);
    checkNotDown(ship, officer, RULE);
    if (doubled && !force) refuse(RULE, `${name} has already spent a Force Point this round`);
    if (forcePoints === 0) refuse(RULE, `${name} has no Force Point`);
    if (spentPointsIn === battle.round)
      refuse(RULE, `${name} has spent Character Points this round, which rules out a Force Point`);
    const change = changeOfficer(ship, officer, { forcePoints: forcePoints - 1, doubled: true });
    return { play: () => alter(RULE, ForcePointSpent, ship, change, { officer }) };
  },
  tell: ({ ship, officer }, say) => `${officerName(say, ship, officer)} spends a Force Point.`,
  headline: ({ ship, officer }, say) =>
    headline(`${officerName(say, ship, officer)} spends a Force Point`),
});
