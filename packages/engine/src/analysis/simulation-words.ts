import { counted } from '../base/words';
import type { Spec } from '../events/ship';
import type { Game } from '../rules/game';
import { FATES, type Simulation } from './simulate';
import { type Answer, answersTo, formatEstimate, roundedShares } from './words';

/** A simulation as the command line and the new-battle screen tell it. */
export interface SimulationInWords {
  /** `aside` is a side's margin of error, or how many of the undecided runs were draws. */
  readonly answers: readonly (Answer & { readonly aside: string })[];
  /** How long it lasts, and whether it ends at all. */
  readonly length: string;
  /** Each ship's name, and what became of it, the likeliest first. */
  readonly ships: readonly (readonly [name: string, fates: string])[];
}

export function simulationInWords(
  simulation: Simulation,
  { fitness }: Game,
  specs: readonly Spec[],
): SimulationInWords {
  const { questions, sides, ships, runs, draws, undecided, settled, rounds } = simulation;
  const chances = Object.entries(sides).map(([side, { chance }]) => [side, chance] as const);
  function asideOf(side: string | null): string {
    if (settled) return '';
    const interval = side === null ? undefined : sides[side];
    if (interval) return `(${Math.floor(100 * interval.low)} to ${Math.ceil(100 * interval.high)})`;
    if (draws === 0) return '';
    return draws === undecided
      ? '(all draws)'
      : `(draws: ${formatEstimate(draws / runs, { runs })})`;
  }
  function fatesOf(spec: Spec): string {
    const shares = roundedShares(FATES.map((fate) => ships[spec.id]?.fates[fate] ?? 0));
    const still = fitness.isArmed(spec) ? 'still fighting' : 'still flying';
    return FATES.map((fate, index) => ({ fate, share: shares[index] ?? 0 }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share)
      .map(({ fate, share }) => {
        const figure = settled ? '' : ` ${formatEstimate(share, { runs })}`;
        return `${fate === 'fighting' ? still : fate}${figure}`;
      })
      .join(', ');
  }
  return {
    answers: answersTo(questions, { sides: Object.fromEntries(chances), runs, settled }).map(
      (answer) => ({ ...answer, aside: asideOf(answer.side) }),
    ),
    length: settled
      ? 'The battle already has its verdict.'
      : (simulation.stalemate ??
        `A typical run lasts ${counted(Math.ceil(rounds.median), 'round')}.`),
    ships: specs.filter(({ id }) => id in ships).map((spec) => [spec.name, fatesOf(spec)]),
  };
}
