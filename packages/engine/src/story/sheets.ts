import { type BattleState, isGone, type Ship } from '../rules/battle';
import { shortName } from '../rules/short-names';
import type { RuleSet, SheetLine } from '../rules/rule-set';
import type { Status } from '../events/ship';

export interface SheetInWords {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly status: Status;
  readonly lines: readonly SheetLine[];
}

export function sheetsOf(rules: RuleSet, battle: BattleState): SheetInWords[] {
  return battle.ships.map((ship) => {
    const { id, name, side } = ship.spec;
    return { id, name, side, status: ship.status, lines: rules.sheetLines(ship, battle) };
  });
}

/** How far each other ship in play is from this one, where they have positions. */
export function rangesFrom(rules: RuleSet, ship: Ship, battle: BattleState): string[] {
  if (isGone(ship)) return [];
  return battle.ships.flatMap((other) => {
    const range =
      other === ship || isGone(other) ? undefined : rules.narration.rangeBetween(ship, other);
    return range === undefined ? [] : `${shortName(other, battle)} at ${range}`;
  });
}

/** What differs between two states of a battle, a line for each: `Corvette, Ion: none → 1D`. */
export function changesBetween(rules: RuleSet, before: BattleState, after: BattleState): string[] {
  const facts = (battle: BattleState): Map<string, readonly [label: string, value: string]> => {
    const general: SheetLine[] = [
      ['Battle', battle.ended ? 'over' : `round ${battle.round}`],
      ['Winner', battle.winner ?? 'none'],
      ...(rules.fieldLines?.(battle) ?? []),
    ];
    const ofShips = sheetsOf(rules, battle).flatMap(({ id, name, status, lines }) =>
      [['Status', status] as const, ...lines].map(
        ([label, value]) => [`${id} ${label}`, [`${name}, ${label}`, value]] as const,
      ),
    );
    return new Map([...general.map((line) => [line[0], line] as const), ...ofShips]);
  };
  const [was, is] = [facts(before), facts(after)];
  return [...new Map([...was, ...is])].flatMap(([key, [label]]) => {
    const [from = 'none', to = 'none'] = [was, is].map((known) => known.get(key)?.[1]);
    return from === to ? [] : `${label}: ${changeInWords(from, to)}`;
  });
}

/** Of a list such as the four shields, only the entries that differ. */
function changeInWords(from: string, to: string): string {
  const [before, after] = [from.split(', '), to.split(', ')];
  if (before.length !== after.length || /[(;]/.test(from + to)) return `${from} → ${to}`;
  return before
    .flatMap((entry, index) => (entry === after[index] ? [] : `${entry} → ${after[index] ?? ''}`))
    .join(', ');
}
