import { counted, listed } from '../base/words';
import { formatChance } from '../dice/distribution';
import type { CharacterTally } from './characters';
import type { NotableRoll } from './notable-rolls';
import type { BattleResult, Report } from './report';
import type { Tally } from './tally';

/** The report's sentences, which a post and the viewer's Summary share. */

export function resultInWords({ ended, winner, rounds }: BattleResult): string {
  if (!ended) return `The battle is not over: it stands in round ${rounds}`;
  return winner === null
    ? `No winner was named, after ${counted(rounds, 'round')}`
    : `Victory to ${winner} in round ${rounds}`;
}

/** `3 battles: Rebel won 2 and Empire won 1.` */
export function winsInWords({ battles }: Report): string {
  const winners = battles.flatMap(({ winner }) => winner ?? []);
  const wins = [...new Set(winners)].map(
    (side) => `${side} won ${winners.filter((winner) => winner === side).length}`,
  );
  return `${counted(battles.length, 'battle')}${wins.length > 0 ? `: ${listed(wins)}` : ''}.`;
}

export function tallyInWords(tally: Tally, { spendingUnit }: Report): string {
  const { attacks, hits, dealt, taken, kills, spent } = tally;
  return [
    attacks === 0 ? 'no attacks' : `${hits} of ${attacks} hit, dealt ${dealt}`,
    `took ${taken}`,
    kills > 0 && counted(kills, 'kill'),
    spent > 0 && `spent ${counted(spent, spendingUnit)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** `3 rolls, 1 of 2 hit, dealt 4, spent 1 Force Point; wounded`. */
export function characterInWords(character: CharacterTally, { spendingUnit }: Report): string {
  const { rolls, attacks, hits, dealt, kills, spent, used, hurt } = character;
  const spending = Object.entries({ [spendingUnit]: spent, ...used }).flatMap(([unit, count]) =>
    count > 0 ? counted(count, unit) : [],
  );
  const done = [
    rolls === 0 ? 'no rolls' : counted(rolls, 'roll'),
    attacks > 0 && `${hits} of ${attacks} hit, dealt ${dealt}`,
    kills > 0 && counted(kills, 'kill'),
    spending.length > 0 && `spent ${listed(spending)}`,
  ];
  return `${done.filter(Boolean).join(', ')}${hurt === null ? '' : `; ${hurt}`}`;
}

/** Whose roll it was, and how unlikely. It follows its total and pool. */
export function rollInWords(
  { ship, by, purpose, chance }: NotableRoll,
  way: 'high' | 'low',
): string {
  const whose = `${ship}${by === null ? '' : ` (${by})`}`;
  return `${whose}, for ${purpose}. The chance of one as ${way} is ${formatChance(chance)}.`;
}
