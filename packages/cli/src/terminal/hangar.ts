import { type HangarEntry, nameOfEntry } from '@broadside/engine';
import { colour, print, printTable } from './output';

/** Entries under a heading for each game, each by the key that asks for it. */
export function printHangar(entries: readonly HangarEntry[]): void {
  if (entries.length === 0) print('The hangar has nothing of that kind.');
  const headingOf = ({ rules, stock }: HangarEntry): string =>
    `${rules}: ${stock ? 'ready-made' : 'yours'}`;
  for (const heading of new Set(entries.map(headingOf))) {
    print(heading, colour.bold);
    printTable(
      entries
        .filter((entry) => headingOf(entry) === heading)
        .map((entry) => {
          const kind = entry.kind === 'character' ? ', a character' : '';
          return [entry.key, `${nameOfEntry(entry)}${kind} · ${entry.note}`];
        }),
    );
  }
}
