import type { Review, TurningPoint } from '../analysis/review-figures';
import { byName } from '../base/grouped';
import { reject } from '../base/result';
import { asPart, flatMapInSteps } from '../base/in-steps';
import { finish, type Progress } from '../base/progress';
import type { Status } from '../events/ship';
import { standingSince } from '../log/step';
import type { Timeline } from '../log/timeline';
import { verdictAt } from '../log/verdict';
import type { GoalProgress, Verdict } from '../rules/goals';
import { formatHeadline } from '../rules/headline';
import { shortName } from '../rules/short-names';
import { progressAt } from '../story/goals';
import { headlineOf } from '../story/headline';
import { roundOf, roundsFought } from '../story/rounds';
import { type Act, actsOf, type CharacterTally, tallyCharacters } from './characters';
import { countingLuck } from './luck';
import { describeRoll, type NotableRoll, type RankedRoll, rankedRolls } from './notable-rolls';
import { type Credit, creditsOf, playersOf, type Tally, tallyOf } from './tally';

export interface BattleResult {
  readonly title: string;
  readonly receipt: string;
  readonly whatIf: boolean;
  readonly ended: boolean;
  readonly winner: string | null;
  readonly goals: readonly GoalProgress[];
  readonly verdict: Verdict | null;
  /** The rounds that were fought, or the round that an unfinished battle is in. */
  readonly rounds: number;
}

/** An order that the report points to. */
export interface NotableOrder {
  /** The index of its battle in the report. */
  readonly battle: number;
  readonly seq: number;
  readonly round: number;
  readonly headline: string;
}

export interface ShipTally extends Tally {
  readonly id: string;
  /** Its short name, side and status, as of its last battle. */
  readonly name: string;
  readonly side: string;
  readonly status: Status;
  readonly battles: number;
}

/** One battle, or a campaign of several, counting only the orders that stand. It is what `report --json` prints. */
export interface Report {
  readonly battles: readonly BattleResult[];
  /** Largest first; null where the battle has not been reviewed. */
  readonly turningPoints: readonly (TurningPoint & NotableOrder)[] | null;
  readonly ships: readonly ShipTally[];
  readonly people: readonly (Tally & { readonly name: string })[];
  readonly characters: readonly CharacterTally[];
  /** What damage and spending are counted in, in the singular. */
  readonly harmUnit: string;
  readonly spendingUnit: string;
  readonly biggestHit: (NotableOrder & { readonly damage: number }) | null;
  readonly bestRoll: NotableRoll | null;
  readonly worstRoll: NotableRoll | null;
  /** The people and sides whose dice ran hot or cold. */
  readonly hot: readonly string[];
  readonly cold: readonly string[];
}

/** A standing order of one of the report's battles. */
interface Counted {
  readonly battle: number;
  readonly timeline: Timeline;
  readonly credits: readonly Credit[];
  readonly acts: readonly Act[];
  readonly rolls: readonly RankedRoll[];
}

export const reportOf = (timelines: readonly Timeline[]): Report => finish(reporting(timelines));

/** `reportOf` in steps, for a caller that shows progress. */
export function* reporting(logs: readonly Timeline[]): Progress<Report> {
  const timelines = withoutCopies(logs);
  const rules = timelines[0]?.rules;
  const other = timelines.find((one) => one.rules.harmUnit !== rules?.harmUnit);
  if (rules && other)
    reject(
      `damage in ${rules.id} and in ${other.rules.id} cannot be added up, so report on each game’s logs by themselves`,
    );
  const orders = yield* asPart(0, 0.8, countOrders(timelines));
  const { hot, cold } = yield* asPart(0.8, 1, countingLuck(timelines));
  const credits = orders.flatMap((order) => order.credits);

  return {
    battles: timelines.map(resultOf),
    turningPoints: null,
    ships: tallyShips(timelines, credits),
    people: byName(credits, ({ person }) => person).map(([name, own]) => ({
      name,
      ...tallyOf(own),
    })),
    characters: tallyCharacters(
      timelines,
      credits,
      orders.flatMap(({ acts }) => acts),
    ),
    harmUnit: rules?.harmUnit ?? 'point',
    spendingUnit: rules?.narration.spendingUnit ?? 'point',
    biggestHit: biggestHitIn(orders),
    bestRoll: unlikeliest(orders, 'high'),
    worstRoll: unlikeliest(orders, 'low'),
    hot,
    cold,
  };
}

/** The report of one battle, with the turning points that a review of it found. */
export function withTurningPoints(
  report: Report,
  timeline: Timeline,
  { turningPoints }: Pick<Review, 'turningPoints'>,
): Report {
  const told = turningPoints.map((point) => ({
    ...point,
    ...describeOrder(timeline, 0, point.seq),
  }));
  return { ...report, turningPoints: told };
}

/** A log that was given twice, or along with a longer copy of itself, is one battle. */
function withoutCopies(timelines: readonly Timeline[]): Timeline[] {
  return timelines.filter(
    ({ last, length, fold }, index) =>
      !timelines.some(
        (other, otherIndex) =>
          other.eventAt(last.seq)?.hash === last.hash &&
          other.fold.record.forkOf === fold.record.forkOf &&
          (other.length > length || otherIndex < index),
      ),
  );
}

/** The orders that a what-if shares with its battle count once. */
function countOrders(timelines: readonly Timeline[]): Progress<Counted[]> {
  const seen = new Set<string | undefined>();
  const orders = timelines.flatMap((timeline, battle) => {
    const players = playersOf(timeline);
    return standingSince(timeline.fold).map(({ seq }) => ({ battle, timeline, seq, players }));
  });
  return flatMapInSteps(orders, ({ battle, timeline, seq, players }) => {
    const hash = timeline.eventAt(timeline.endOf(seq))?.hash;
    if (seen.has(hash)) return [];
    seen.add(hash);
    const [credits, rolls] = [creditsOf(timeline, seq, players), rankedRolls(timeline, seq)];
    return [{ battle, timeline, credits, rolls, acts: actsOf(timeline, seq) }];
  });
}

function resultOf(timeline: Timeline): BattleResult {
  const { battle, record } = timeline.fold;
  return {
    title: timeline.start.title,
    receipt: timeline.receipt,
    whatIf: record.forkOf !== null,
    ended: battle.ended,
    winner: battle.winner,
    goals: progressAt(timeline),
    verdict: verdictAt(timeline),
    rounds: roundsFought(timeline),
  };
}

function tallyShips(timelines: readonly Timeline[], credits: readonly Credit[]): ShipTally[] {
  const ships = new Map<string, Omit<ShipTally, keyof Tally>>();
  for (const { battle } of timelines.map(({ fold }) => fold)) {
    for (const ship of battle.ships) {
      const { id, status, spec } = ship;
      const battles = 1 + (ships.get(id)?.battles ?? 0);
      ships.set(id, { id, name: shortName(ship, battle), side: spec.side, status, battles });
    }
  }
  return [...ships.values()].map((ship) => ({
    ...ship,
    ...tallyOf(credits.filter((credit) => credit.ship === ship.id)),
  }));
}

function describeOrder(timeline: Timeline, battle: number, seq: number): NotableOrder {
  const headline = formatHeadline(headlineOf(timeline, seq));
  return { battle, seq, round: roundOf(timeline, seq), headline };
}

function biggestHitIn(orders: readonly Counted[]): Report['biggestHit'] {
  const [hit] = orders
    .flatMap(({ credits, ...order }) =>
      credits.map(({ seq, dealt = 0 }) => ({ ...order, seq, dealt })),
    )
    .filter(({ dealt }) => dealt > 0)
    .sort((a, b) => b.dealt - a.dealt);
  return hit ? { ...describeOrder(hit.timeline, hit.battle, hit.seq), damage: hit.dealt } : null;
}

/** A roll counts as good only if it was in the better half of its pool's totals, and as bad in the worse. */
function unlikeliest(orders: readonly Counted[], way: 'high' | 'low'): NotableRoll | null {
  const [first] = orders
    .flatMap(({ battle, timeline, rolls }) =>
      rolls.map((ranked) => ({ battle, timeline, ...ranked })),
    )
    .filter((ranked) => ranked[way] <= Math.min(ranked.high, ranked.low))
    .sort((a, b) => a[way] - b[way]);
  if (!first) return null;
  return { battle: first.battle, ...describeRoll(first.timeline, first.roll), chance: first[way] };
}
