import { sum } from '../../../dice/pool';
import { shipIn } from '../../../rules/battle';
import type { OrderKind, PossibleRoll } from '../../../rules/order-kind';
import { own } from '../../../schema/input-hints';
import { Count, Figure, Id } from '../../../schema/values';
import { refuse } from '../../../base/result';
import {
  ask,
  currentBattle,
  type Procedure,
  roll,
  type RollRequest,
} from '../../../rules/procedure';
import { counted, sentences } from '../../../base/words';
import { alter } from '../derive';
import { officerName } from '../duties';
import { has } from '../features';
import { changeOfficer, sheetOfOfficer } from '../officers';
import type { Actor, ShipRoll } from '../pools';
import { type Battle, Now, outcome } from '../sheet';
import type { Officer } from '../spec';
import { tellRoll } from './wild-die';

export const PointsSpent = outcome({
  type: 'character-points-spent',
  fields: { ship: Id, officer: Id, roll: Id, points: Count, total: Figure, now: Now },
  tell({ ship, officer, roll: name, points, total }, say) {
    const who = officerName(say, ship, officer);
    // The roll itself is told here, unless the sentence about its wild 1 has told it already.
    const rolled = tellRoll(say, ship, name);
    const lead = say.rollsTold.length > 0 && rolled;
    const spent = `spends ${counted(points, 'Character Point')}, ${say.roll(`${name}-points`)}`;
    return sentences(lead, `${who} ${spent}, which makes it ${total}.`);
  },
});

const mostPointsOn = (name: string): number => (name === 'evasion' || name === 'strength' ? 5 : 2);

function pointsRoll({ request }: ShipRoll, officer: Officer, points: number): RollRequest {
  const parts = [{ part: 'character-points', dice: points, pips: 0, of: officer.id }];
  const pool = { sides: 6, dice: points, modifier: 0, style: 'exploding' } as const;
  return {
    name: `${request.name}-points`,
    ship: request.ship,
    ...pool,
    parts,
    player: officer.player,
    person: officer.id,
  };
}

export function* spendPoints(
  shipRoll: ShipRoll,
  officer: Officer,
  rolled: number,
): Procedure<number> {
  const { name, needs } = shipRoll.request;
  const battle = yield* currentBattle<Battle>();
  const ship = shipIn(battle, shipRoll.ship.id);
  const left = own(ship.characterPoints, officer.id) ?? 0;
  const most = Math.min(left, mostPointsOn(name));
  if (most === 0 || sheetOfOfficer(ship, officer.id).doubled) return rolled;

  const against = needs === undefined ? '' : ` against ${needs}`;
  const wanted =
    shipRoll.points ??
    (yield* ask({
      name: 'characterPoints',
      roll: name,
      ship: ship.id,
      person: officer.id,
      prompt: `${officer.name} has ${rolled}${against} on the ${name} roll, and ${counted(left, 'Character Point')}. How many are spent?`,
      options: Array.from({ length: most + 1 }, (_, points) => points),
      fallback: 0,
      stakes: { total: rolled, needs },
    }));
  // A player who was asked may have spent the declared points on an earlier roll of this order.
  const points = Math.min(wanted, most);
  if (points === 0) return rolled;

  const total = rolled + (yield* roll(pointsRoll(shipRoll, officer, points))).total;
  const change = {
    characterPoints: { [officer.id]: left - points },
    ...(has(battle, 'characters') &&
      changeOfficer(ship, officer.id, { spentPointsIn: battle.round })),
  };
  yield* alter('d6.character-points', PointsSpent, shipRoll.ship, change, {
    officer: officer.id,
    roll: name,
    points,
    total,
  });
  return total;
}

/** The names of these rolls, each followed by that of its Character Points. */
export const withPointNames = (...names: string[]): string[] =>
  names.flatMap((name) => [name, `${name}-points`]);

/** The rolls of an order whose crew makes only these. */
export const crewRolls = (...names: string[]): Pick<OrderKind, 'rolls' | 'unadjustable'> => ({
  rolls: () => withPointNames(...names),
  unadjustable: names.map((name) => `${name}-points`),
});

/** A roll with what it is made against, and the roll of the Character Points that the order declares for it. */
export function rollsOf(shipRoll: ShipRoll, goal?: Partial<PossibleRoll>): PossibleRoll[] {
  const { officer, points } = shipRoll;
  const request = { ...shipRoll.request, ...goal };
  return officer && points ? [request, pointsRoll(shipRoll, officer, points)] : [request];
}

/** d6.character-points. Refuses points that the officers who make these rolls cannot spend. */
export function checkSpending(
  rolls: readonly ShipRoll[],
  { characterPoints }: Actor['order'],
): void {
  if (!characterPoints) return;
  const no = (why: string): never => refuse('d6.character-points', why);
  for (const [name, points] of Object.entries(characterPoints)) {
    if (points === 0) continue;
    const { ship, officer } = rolls.find(({ request }) => request.name === name) ?? {};
    if (!ship || !officer)
      return no(`no officer makes the ${name} roll, so no Character Points can be spent on it`);
    if (sheetOfOfficer(ship, officer.id).doubled)
      refuse(
        'd6.force-point',
        `${officer.name} has spent a Force Point this round, which rules out Character Points`,
      );
    if (points > mostPointsOn(name))
      no(`at most ${mostPointsOn(name)} Character Points go on the ${name} roll, not ${points}`);

    const theirs = rolls.filter((other) => other.officer === officer && other.ship === ship);
    const wanted = sum(theirs.map((other) => other.points ?? 0));
    const left = own(ship.characterPoints, officer.id) ?? 0;
    if (wanted > left)
      no(
        `${officer.name} has ${counted(left, 'Character Point')}, and this order spends ${wanted}`,
      );
  }
}
