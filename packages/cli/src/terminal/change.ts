import {
  type Change,
  changesBetween,
  type History,
  isEvent,
  listed,
  type LogEvent,
  partsInWords,
  type Pending,
  pendingAt,
  type Sight,
  tellPassage,
  valueInWords,
} from '@broadside/engine';
import { colour, print, printBeside, printTable, warn } from './output';

/** What recording shows: what happened, and what is asked next. */

/** Tells what a change added. */
export function printChange({ events, after, warnings }: Change, side?: Sight): void {
  warnings.forEach(warn);
  // A device that joins is recorded after whatever came last, which is no news.
  const news = events.filter((event) => !isEvent(event, 'chain-committed'));
  const [first] = news;
  if (first && isAmendment(first) && side === undefined)
    return void printAmendment(after, first.seq);
  for (const head of new Set(news.map(({ seq }) => after.headOf(seq))))
    printPassage(head, tellPassage(after, head, { side }).text);
}

/** Tells all that has happened from the event `from` on, which may be in the middle of an order. */
export function printSince(history: History, from: number, side?: Sight): void {
  for (let seq = from; seq < history.length;) {
    // What an amendment changes is told from the sheets, which the screen hides.
    if (side === undefined && isAmendment(history.eventAt(seq))) seq = printAmendment(history, seq);
    else {
      printNews(history, seq, side);
      seq = history.endOf(seq) + 1;
    }
  }
}

/** Tells one passage from the event `from` on. */
export function printNews(history: History, from: number, side?: Sight): void {
  const head = history.headOf(from);
  const news = tellPassage(history, head, { side }).sentences.filter(({ seq }) => seq >= from);
  if (news.length > 0) printPassage(head, news.map(({ text }) => text).join(' '));
}

/** A passage, beside the number by which it is amended or explained. */
const printPassage = (head: number, text: string): void =>
  printBeside(`${String(head).padStart(5)}  `, text);

export const isAmendment = (event: LogEvent | undefined): boolean =>
  isEvent(event, 'order-amended') || isEvent(event, 'amendment-reversed');

/**
 * Tells an amendment or a reversal by its effects, and not by every order that it gives again.
 * It returns the `seq` of the first event that is no part of it.
 */
function printAmendment(history: History, start: number): number {
  let seq = start;
  do {
    const { text } = tellPassage(history, seq);
    if (isNews(history, seq, text)) printPassage(seq, text);
    seq = history.endOf(seq) + 1;
  } while (seq < history.length && history.foldAt(seq - 1).record.redo);

  const { battle, record } = history.foldAt(seq - 1);
  if (record.redo || (seq === history.length && pendingAt(history))) return seq;
  const changes = changesBetween(history.rules, history.foldAt(start - 1).battle, battle);
  print(changes.length > 0 ? 'What changes:' : 'Nothing changes in the state of the battle.');
  for (const change of changes) printBeside('  ', change);
  return seq;
}

function isNews(history: History, seq: number, text: string): boolean {
  const event = history.eventAt(seq);
  const replaces = isEvent(event, 'order-given') ? event.data.replaces : undefined;
  return replaces === undefined || tellPassage(history, replaces).text !== text;
}

export function printPending(history: History, pending: Pending): void {
  const { rules, start } = history;
  const player =
    pending.kind === 'roll' && pending.player !== undefined ? ` (${pending.player})` : '';
  print(
    `Waiting for ${pending.side ?? 'the game master'}${player}. ${pending.prompt}`,
    colour.bold,
  );
  if (pending.kind === 'choice')
    printTable([['Answer', listed(pending.options.map(valueInWords), 'or')]]);
  if (pending.kind === 'outcome') printTable([['Answer', 'engine, to carry on']]);
  if (pending.kind !== 'roll') return;
  const total = rules.bareNumber === 'total' ? 'the total' : '"total N"';
  const typed = `the faces${pending.style === 'wild' ? ' with the wild die last' : ''}, or ${total}`;
  printTable([
    ['Pool', partsInWords(history, pending)],
    ...(pending.needs === undefined ? [] : [['Needs', `${pending.needs}`] as const]),
    [
      'Answer',
      { any: `${typed}, or engine`, typed, engine: 'engine' }[
        pending.typedOnly ? 'typed' : start.diceFrom
      ],
    ],
    ...(pending.offer
      ? [['Or first', `"${pending.offer.name} N". ${pending.offer.prompt}`] as const]
      : []),
  ]);
}
