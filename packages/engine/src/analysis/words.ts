import { counted, listed } from '../base/words';
import { sum } from '../dice/pool';
import { type BattleState, sidesOf } from '../rules/battle';
import type { Ending } from '../simulation/play-out';
import type { Questions } from './questions';

/** How estimates are told, on every page and in every post. */

/** What a chance rests on: so many runs, or a verdict that has `settled` it. */
export interface Grounds {
  readonly runs: number;
  readonly settled?: boolean;
}

/** A chance to the whole per cent. Only a verdict is 0% or 100%: no run out of 20 is `under 5%`. */
export function formatEstimate(chance: number, { runs, settled }: Grounds): string {
  const percent = Math.round(100 * chance);
  if (settled || (percent > 0 && percent < 100)) return `${percent}%`;
  const least = Math.min(50, Math.ceil(100 / runs));
  return percent === 0 ? `under ${least}%` : `over ${100 - least}%`;
}

/** A margin of error, in percentage points. */
export const formatPoints = (share: number): string =>
  counted(Math.max(1, Math.round(100 * share)), 'point');

/** Shares of one whole, rounded to whole per cents that still add up. */
export function roundedShares(shares: readonly number[]): number[] {
  const percents = shares.map((share) => Math.floor(100 * share));
  const lost = (index: number): number => 100 * (shares[index] ?? 0) - (percents[index] ?? 0);
  const raised = [...shares.keys()].sort((a, b) => lost(b) - lost(a)).slice(0, 100 - sum(percents));
  return percents.map((percent, index) => (percent + Number(raised.includes(index))) / 100);
}

/** One way that a battle can end. */
export interface Answer {
  /** Null for the runs that no side won. */
  readonly side: string | null;
  readonly question: string;
  readonly figure: string;
}

/** Each side's chance under its question, and last what is undecided, so that they add up. */
export function answersTo(
  questions: Questions,
  { sides, ...grounds }: Grounds & { readonly sides: Readonly<Record<string, number>> },
): Answer[] {
  const chances = Object.values(sides);
  const shares = roundedShares([...chances, Math.max(0, 1 - sum(chances))]);
  const rest = grounds.settled && sum(chances) === 0 ? 'A draw' : 'Undecided';
  return [...Object.keys(sides), null].map((side, index) => ({
    side,
    question: side === null ? rest : (questions[side] ?? side),
    figure: formatEstimate(shares[index] ?? 0, grounds),
  }));
}

/** A shorter run may just have been stopped too soon. */
const STALEMATE = { rounds: 50, share: 0.05 };

export const isStalemate = ({ verdict, rounds, battle }: Ending): boolean =>
  !verdict && rounds >= STALEMATE.rounds && sidesOf(battle.ships).length > 1;

export function stalemateInWords(
  { ships }: BattleState,
  share: number,
  rounds: number,
): string | null {
  if (!(share >= STALEMATE.share)) return null;
  const who =
    ships.length === 2 ? listed(ships.map(({ spec }) => spec.name)) : 'The ships that are left';
  return `${who} can hardly hurt each other: ${Math.round(100 * share)}% of runs were still going after ${counted(rounds, 'round')}.`;
}
