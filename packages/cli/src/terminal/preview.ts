import {
  formatChance,
  harmInWords,
  type History,
  isMapping,
  keyIn,
  nameOfShip,
  partsInWords,
  type Preview,
  purposeOf,
} from '@broadside/engine';
import { colour, print, printTable } from './output';

/** Shows what an order would roll, and its chances. */
export function printPreview(history: History, preview: Preview, order: unknown): void {
  const kind = String(isMapping(order) ? keyIn(order, 'do') : order).toLowerCase();

  printTable(
    preview.rolls.map((roll) => {
      const goal = roll.against ? `the ${roll.against.roll} roll` : `${roll.needs ?? ''}`;
      const odds =
        roll.chance === undefined ? '' : `; ${formatChance(roll.chance)} against ${goal}`;
      return [
        purposeOf(roll, kind),
        `${nameOfShip(history.fold.battle, roll.ship)}, ${roll.pool} (${partsInWords(history, roll)})${odds}`,
      ];
    }),
  );
  for (const line of chancesInWords(preview)) print(line, colour.bold);
}

/** An attack's chance to hit, and what it can be expected to do. Any other order has neither. */
export const chancesInWords = ({ hit, harm }: Preview): string[] => [
  ...(hit === undefined ? [] : [`Chance to hit: ${formatChance(hit)}`]),
  ...(harm ? [harmInWords(harm)] : []),
];
