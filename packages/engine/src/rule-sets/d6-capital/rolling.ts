import * as z from 'zod';
import { type Pool, sum, wildThrows } from '../../dice/pool';
import { fitThrow, type Throw, WildOneChoice } from '../../dice/typed-roll';
import { own } from '../../input/typing';
import { Count, Figure, Id, type Infer } from '../../log/values';
import { refuse } from '../../result';
import { CheckResolved } from '../../rules/common-outcomes';
import type { Circumstances } from '../../rules/order-kind';
import {
  ask,
  conclude,
  current,
  type Procedure,
  roll,
  type RollRequest,
} from '../../rules/procedure';
import { purposeOf } from '../../story/rolls';
import { counted } from '../../story/words';
import { alter } from './hull';
import type { Test } from './pools';
import { Now, outcome } from './sheet';
import type { Officer } from './spec';

/** Making a roll: its wild die, and then any Character Points. */

/** The fields of every order in which one ship's crew rolls. */
export const CREW_FIELDS = {
  ship: Id,
  officer: Id.optional(),
  characterPoints: z.record(Id, Count).optional(),
};

type Spending = Readonly<Record<string, number>> | undefined;
type WildOneChoice = Infer<typeof WildOneChoice>;

export const WildOneSettled = outcome(
  'wild-one-settled',
  { ship: Id, roll: Id, choice: WildOneChoice, total: Figure },
  {
    tell({ ship, roll: name, choice, total }, say) {
      if (choice === 'count') return '';
      const rolled = `${say.name(ship)} rolls for ${purposeOf({ name, ship })}, ${say.roll(name)}.`;
      if (choice === 'complication')
        return `${rolled} The wild 1 counts, and brings a complication.`;
      return `${rolled} The wild 1 and the highest other die are dropped, leaving ${total}.`;
    },
  },
);

export const PointsSpent = outcome(
  'character-points-spent',
  { ship: Id, officer: Id, roll: Id, points: Count, total: Figure, now: Now },
  {
    tell({ ship, officer, roll: name, points, total }, say) {
      const who = say.ship(ship)?.spec.officers.find(({ id }) => id === officer)?.name ?? officer;
      const spent = `spends ${counted(points, 'Character Point')}, ${say.roll(`${name}-points`)}`;
      return `On the ${name} roll of ${say.roll(name)}, ${who} ${spent}, which makes it ${total}.`;
    },
  },
);

/** d6.wild-die, d6.character-points. Makes a roll, and gives the total that counts. */
export function* make(test: Test, spending?: Spending): Procedure<number> {
  const total = yield* settleWildDie(test);
  return test.officer ? yield* spendPoints(test, test.officer, total, spending) : total;
}

/** d6.difficulty. Makes a roll against what it `needs`, and tells whether it met that. */
export function* attemptTest(rule: string, test: Test, spending?: Spending): Procedure<boolean> {
  const { name, ship, needs: difficulty } = test.request;
  const total = yield* make(test, spending);
  const success = difficulty === undefined ? undefined : total >= difficulty;
  yield* conclude(rule, CheckResolved, { ship, roll: name, total, difficulty, success });
  return success ?? false;
}

export function* settleWildDie({ request, ship }: Test): Procedure<number> {
  const rolled = yield* roll(request);
  if (!isWildOne(request, rolled)) return rolled.total;
  const choice: WildOneChoice =
    request.wildOne === 'drop'
      ? 'drop'
      : yield* ask({
          name: 'wildOne',
          roll: request.name,
          prompt: `The wild die shows 1 in the ${purposeOf(request)} roll of ${ship.spec.name}. What does it do?`,
          options: WildOneChoice.options,
          fallback: 'count',
          manner: 'always',
        });
  const total = afterWildOne(rolled, choice);
  yield* conclude('d6.wild-die', WildOneSettled, {
    ship: ship.id,
    roll: request.name,
    choice,
    total,
  });
  return total;
}

const isWildOne = (pool: Pool, { faces = [] }: Throw): boolean =>
  pool.wildOne !== undefined && wildThrows(pool, faces)[0] === 1;

function afterWildOne({ faces = [], total }: Throw, choice: WildOneChoice | undefined): number {
  return choice === 'drop' ? total - 1 - Math.max(0, ...faces.slice(0, -1)) : total;
}

const mostPointsOn = (name: string): number => (name === 'evasion' ? 5 : 2);

function pointsRoll({ request }: Test, officer: Officer, points: number): RollRequest {
  const parts = [{ part: 'character-points', dice: points, pips: 0, of: officer.id }];
  const pool = { sides: 6, dice: points, modifier: 0, style: 'exploding' } as const;
  return {
    name: `${request.name}-points`,
    ship: request.ship,
    ...pool,
    parts,
    player: officer.player,
  };
}

function* spendPoints(
  test: Test,
  officer: Officer,
  rolled: number,
  spending: Spending,
): Procedure<number> {
  const { name, needs } = test.request;
  const left = own((yield* current(test.ship)).characterPoints, officer.id) ?? 0;
  const most = Math.min(left, mostPointsOn(name));
  if (most === 0) return rolled;

  const against = needs === undefined ? '' : ` against ${needs}`;
  const wanted =
    own(spending, name) ??
    (yield* ask({
      name: 'characterPoints',
      roll: name,
      ship: test.ship.id,
      prompt: `${officer.name} has ${rolled}${against} on the ${name} roll, and ${counted(left, 'Character Point')}. How many are spent?`,
      options: Array.from({ length: most + 1 }, (_, points) => points),
      fallback: 0,
    }));
  // Points that were declared in advance may since have gone on an earlier roll, when asked.
  const points = Math.min(wanted, most);
  if (points === 0) return rolled;

  const total = rolled + (yield* roll(pointsRoll(test, officer, points))).total;
  const change = { characterPoints: { [officer.id]: left - points } };
  yield* alter('d6.character-points', PointsSpent, test.ship, change, {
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

/** A test's roll, and the roll of the Character Points that the order declares for it. */
export function rollsOf(test: Test, spending: Spending): RollRequest[] {
  const points = own(spending, test.request.name) ?? 0;
  return test.officer && points > 0
    ? [test.request, pointsRoll(test, test.officer, points)]
    : [test.request];
}

/** d6.character-points. Refuses points that the officers who make these rolls cannot spend. */
export function checkSpending(tests: readonly Test[], spending: Spending): void {
  const no = (why: string): never => refuse('d6.character-points', why);
  for (const [name, points] of Object.entries(spending ?? {})) {
    if (points === 0) continue;
    const { ship, officer } = tests.find(({ request }) => request.name === name) ?? {};
    if (!ship || !officer)
      return no(`no officer makes the ${name} roll, so no Character Points can be spent on it`);
    if (points > mostPointsOn(name))
      no(`at most ${mostPointsOn(name)} Character Points go on the ${name} roll, not ${points}`);

    const theirs = tests.filter((test) => test.officer === officer && test.ship === ship);
    const wanted = sum(theirs.map(({ request }) => own(spending, request.name) ?? 0));
    const left = own(ship.characterPoints, officer.id) ?? 0;
    if (wanted > left)
      no(
        `${officer.name} has ${counted(left, 'Character Point')}, and this order spends ${wanted}`,
      );
  }
}

/** What a roll will come to, if it and its Character Points are all typed. */
export function foreseenTotal(
  test: Test,
  spending: Spending,
  { typed }: Circumstances,
): number | undefined {
  let total = 0;
  for (const request of rollsOf(test, spending)) {
    const thrown = own(typed, request.name);
    if (!thrown) return undefined;
    const rolled = fitThrow(request.name, request, thrown);
    const choice = request.wildOne === 'drop' ? 'drop' : thrown.wildOne;
    total += isWildOne(request, rolled) ? afterWildOne(rolled, choice) : rolled.total;
  }
  return total;
}
