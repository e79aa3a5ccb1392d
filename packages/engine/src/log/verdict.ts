import { memoised } from '../base/memoised';
import type { BattleState } from '../rules/battle';
import { type Aim, aimOf, aimsIn } from '../rules/goals/aims';
import { hasEscaped } from '../rules/goals/captures';
import { sideCanFight } from '../rules/goals/standing';
import { judge, type Verdict, verdictAfter } from '../rules/goals/verdict';
import type { History } from './history';
import { type Standing, standingSince } from './step';

/**
 * A log's goals and its verdict. A change of goals changes the verdict of every moment before it,
 * so verdicts are worked out from the standing orders when they are asked for, and then remembered.
 */

/** Each side's goal as of the event `seq`. For as long as the goals stay the same, so does the list. */
export function aimsAt(history: History, seq = history.length - 1): readonly Aim[] {
  const { battle } = history.foldAt(seq);
  const known = AIMS.get(battle);
  if (known) return known;
  const aims = aimsIn(history.rules, battle).map((aim) => {
    const escape = aim.side === battle.winner && !aim.stated ? leftUnderFire(history, seq) : [];
    return escape.length > 0 ? aimOf(aim.side, { escape }, false) : aim;
  });
  const latest = latestAimsOf(history.foldAt(0));
  if (JSON.stringify(latest.aims) !== JSON.stringify(aims)) latest.aims = aims;
  AIMS.set(battle, latest.aims);
  return latest.aims;
}

const AIMS = new WeakMap<BattleState, readonly Aim[]>();
const latestAimsOf = memoised<object, { aims: readonly Aim[] }>(() => ({ aims: [] }));

/** The named winner's ships that left while an enemy could still fight. */
function leftUnderFire(history: History, seq: number): string[] {
  const fold = history.foldAt(seq);
  const { battle } = fold;
  const left = battle.ships.flatMap((ship, index) =>
    ship.spec.side === battle.winner && hasEscaped(battle, ship) ? { id: ship.id, index } : [],
  );
  const moments = left.length > 0 ? standingSince(fold).map((order) => order.battle) : [];
  const opposed = (then: BattleState | undefined): boolean =>
    !!then?.ships.some(
      ({ spec: { side } }) =>
        side !== battle.winner && sideCanFight(history.rules, then, { side, kind: 'defeat' }),
    );
  return left
    .filter(({ index }) => opposed(moments.findLast((then) => isThere(then, index))))
    .map(({ id }) => id);
}

const isThere = ({ ships }: BattleState, index: number): boolean =>
  ![undefined, 'withdrawn'].includes(ships[index]?.status);

/** Under one list of aims: the verdict that each standing order found. */
const verdictsUnder = memoised<readonly Aim[], WeakMap<Standing, Verdict | null>>(
  () => new WeakMap(),
);

/**
 * The first verdict that the standing orders reach by the event `seq`. An order counts only once
 * all its events are there, since two ships can destroy each other in one.
 */
export function verdictAt(
  history: History,
  seq = history.length - 1,
  aims = aimsAt(history, seq),
): Verdict | null {
  const { rules } = history;
  const { battle, earlier } = history.foldAt(seq);
  if (!earlier) return judge(rules, aims, battle);
  const following = (one: Standing, found: Verdict | null, after: BattleState): Verdict | null => {
    const order = history.orderAt(one.seq);
    return verdictAfter(rules, aims, found, { order, before: one.battle, after });
  };

  const known = verdictsUnder(aims);
  const unknown: Standing[] = [];
  for (let one: Standing | null = earlier; one && !known.has(one); one = one.earlier)
    unknown.push(one);
  for (const one of unknown.reverse()) {
    const last = one.earlier;
    const found = last
      ? following(last, known.get(last) ?? null, one.battle)
      : judge(rules, aims, one.battle);
    known.set(one, found);
  }
  const found = known.get(earlier) ?? null;
  return seq < history.endOf(earlier.seq) ? found : following(earlier, found, battle);
}
