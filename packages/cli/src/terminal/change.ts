import {
  type Change,
  changesBetween,
  formatChance,
  type History,
  isEvent,
  partsInWords,
  type Pending,
  type Preview,
  purposeOf,
  tellPassage,
  listed,
} from '@broadside/engine';
import { colour, print, printBeside, printTable, warn } from './output';

/** What recording shows: what happened, what is asked, and what an order would roll. */

/** Tells what a change added. An amendment is told by its effects, and not by every order given again. */
export function printChange({ events, after, warnings }: Change): void {
  warnings.forEach(warn);
  const [first] = events;
  const amended = isEvent(first, 'order-amended');
  for (const head of new Set(events.map(({ seq }) => after.headOf(seq)))) {
    const { text } = tellPassage(after, head);
    if (!amended || isNews(after, head, text)) printBeside(`${String(head).padStart(5)}  `, text);
  }
  if (amended) printEffects(after, first.seq - 1);
}

function isNews(history: History, seq: number, text: string): boolean {
  const event = history.eventAt(seq);
  const replaces = isEvent(event, 'order-given') ? event.data.replaces : undefined;
  return replaces === undefined || tellPassage(history, replaces).text !== text;
}

function printEffects(history: History, since: number): void {
  const changes = changesBetween(history.rules, history.foldAt(since).battle, history.fold.battle);
  if (history.fold.record.redo) return;
  print(changes.length > 0 ? 'What changes:' : 'Nothing changes in the state of the battle.');
  for (const change of changes) printBeside('  ', change);
}

export function printPending({ rules, start }: History, pending: Pending): void {
  const player =
    pending.kind === 'roll' && pending.player !== undefined ? ` (${pending.player})` : '';
  print(
    `Waiting for ${pending.side ?? 'the game master'}${player}. ${pending.prompt}`,
    colour.bold,
  );
  if (pending.kind === 'choice') printTable([['Answer', optionsInWords(pending.options)]]);
  if (pending.kind === 'outcome') printTable([['Answer', 'engine, to carry on']]);
  if (pending.kind !== 'roll') return;
  const total = rules.bareNumber === 'total' ? 'the total' : '{total: N}';
  const typed = `the faces${pending.style === 'wild' ? ' with the wild die last' : ''}, or ${total}`;
  printTable([
    ['Pool', partsInWords(rules, pending)],
    ...(pending.needs === undefined ? [] : [['Needs', `${pending.needs}`] as const]),
    ['Answer', { any: `${typed}, or engine`, typed, engine: 'engine' }[start.diceFrom]],
    ...(pending.offer
      ? [['Or first', `"${pending.offer.name} N". ${pending.offer.prompt}`] as const]
      : []),
  ]);
}

function optionsInWords(options: readonly (string | number | boolean)[]): string {
  return listed(
    options.map((option) => (typeof option === 'boolean' ? (option ? 'yes' : 'no') : option)),
    'or',
  );
}

export function printPreview(history: History, { rolls, hit }: Preview): void {
  const nameOf = (id: string): string =>
    history.fold.battle.ships.find((ship) => ship.id === id)?.spec.name ?? id;
  printTable(
    rolls.map((roll) => {
      const goal = roll.against ? `the ${roll.against.roll} roll` : `${roll.needs ?? ''}`;
      const odds =
        roll.chance === undefined ? '' : `; ${formatChance(roll.chance)} against ${goal}`;
      return [
        purposeOf(roll),
        `${nameOf(roll.ship)}, ${roll.pool} (${partsInWords(history.rules, roll)})${odds}`,
      ];
    }),
  );
  if (hit !== undefined) print(`Chance to hit: ${formatChance(hit)}`, colour.bold);
}
