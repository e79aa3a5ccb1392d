import {
  arrivalsIn,
  attempt,
  copiesOf,
  findEntry,
  formatProblem,
  formatShips,
  type HangarEntry,
  holdsLog,
  keptInWords,
  LIMITS,
  listed,
  mended,
  nameOfEntry,
  parseBattleFile,
  quoted,
  reinforcements,
  reject,
  searchHangar,
} from '@broadside/engine';
import { games } from '../files/games';
import { hangarPath, openHangar } from '../files/hangar';
import { readTyped } from '../files/read';
import { readBytes } from '../files/read-bytes';
import { checkOutput, deliver, type Output } from '../files/write';
import { openRecording } from '../remote/open-recording';
import { printChange } from '../terminal/change';
import { orFail } from '../terminal/failure';
import { printHangar } from '../terminal/hangar';
import { print, printJson, printReceipt, warn } from '../terminal/output';
import { addToBattleFile } from './add-to-battle-file';
import { restorables, restoreOption } from './restore';
import { type Json, Subcommand, wholeNumber } from './subcommand';

export const hangarCommand = (): Subcommand =>
  new Subcommand('hangar', 'keep ships and characters, and bring them into battles')
    .description(
      'Keeps the ships and characters that you import or add, and those that survive a battle, in your data folder. It comes with a dozen ships for each game.',
    )
    .addCommand(listCommand(), { isDefault: true })
    .addCommand(addCommand())
    .addCommand(copyCommand())
    .addCommand(removeCommand())
    .addCommand(exportCommand())
    .examples(
      'hangar fighter',
      'hangar add last-week.battle.jsonl',
      'hangar copy gnat --count 4 --side Pirates --into battle.yaml',
      'hangar copy lurcher --side Pirates --into tonight.battle.jsonl',
    );

const listCommand = (): Subcommand =>
  new Subcommand('list')
    .description('list everything, or what these words find')
    .argument('[words...]')
    .json()
    .action(async (words: string[], { json }: Json) => {
      const found = searchHangar(await openHangar().list(), words.join(' '));
      (json ? printJson : printHangar)(found);
    });

const addCommand = (): Subcommand =>
  new Subcommand('add')
    .description(
      'keep a battle file’s ships, a log’s survivors, an exported hangar, or what "import" reads',
    )
    .argument('<file>')
    .action(async (path: string) => {
      const text = await readTyped(path, await readBytes(path, LIMITS.logText));
      const { arrivals, warnings } = orFail(
        attempt(() => arrivalsIn(text, games())),
        path,
      );
      for (const warning of warnings) warn(formatProblem(warning, path));
      if (arrivals.length === 0) print(`${path} has nothing to keep.`);
      for (const line of keptInWords(await openHangar().keep(arrivals))) print(line);
    });

const removeCommand = (): Subcommand =>
  new Subcommand('remove')
    .description('take things out of the hangar')
    .argument('<keys...>')
    .action(async (keys: string[]) => {
      const hangar = openHangar();
      const entries = await hangar.list();
      // A search might find something that was not meant, and this cannot be undone.
      const chosen = keys.map(
        (key) =>
          entries.find((entry) => entry.key === key) ??
          reject(`nothing in the hangar has the key ${quoted(key)}; "broadside hangar" lists them`),
      );
      await hangar.remove(chosen);
      print(`Removed ${listed(chosen.map(nameOfEntry))}.`);
    });

const exportCommand = (): Subcommand =>
  new Subcommand('export')
    .writes('the file')
    .description('write all that you have kept as one file, for "hangar add" or the browser')
    .action(async ({ output, force }: Partial<Output>) => {
      await checkOutput({ output, force }, hangarPath());
      await deliver(
        { ...(output !== undefined && { output }), force },
        await openHangar().export(),
      );
    });

interface CopyOptions {
  readonly count: number;
  readonly side?: string;
  readonly restore?: string[];
  readonly into?: string;
  readonly ship?: string;
}

const copyCommand = (): Subcommand =>
  new Subcommand('copy')
    .description('print a ship or a character, or put it into a battle')
    .argument('<key>', 'its key, or words that find only it')
    .option('--count <n>', 'this many of the ship, numbered', wholeNumber, 1)
    .option('--side <side>', 'the side that the ships are on')
    .addOption(restoreOption())
    .option('--into <battle>', 'a battle file, or a log, which the ships join as reinforcements')
    .option('--ship <id>', 'with a battle file, the ship that a character goes aboard')
    .action(async (words: string, options: CopyOptions) => {
      const entry = chosen(findEntry(await openHangar().list(), words), options);
      const { into } = options;
      if (into === undefined) return void process.stdout.write(formatShips(copies(entry, options)));
      const text = await readTyped(into, await readBytes(into, LIMITS.logText));
      await (holdsLog(text) ? joinLog(into, entry, options) : joinFile(into, text, entry, options));
    });

const rulesOf = (entry: HangarEntry): ReturnType<typeof games>[number] =>
  games().find(({ id }) => id === entry.rules) ??
  reject(`${nameOfEntry(entry)} is for ${entry.rules}: name that game’s file with --game`);

/** The entry as the options want it, if they suit its kind. */
function chosen(entry: HangarEntry, { count, side, restore, ship }: CopyOptions): HangarEntry {
  const name = nameOfEntry(entry);
  if (entry.kind === 'ship' && ship !== undefined) reject(`${name} is a ship, so leave out --ship`);
  if (entry.kind === 'character' && (count !== 1 || side !== undefined || restore))
    reject(`${name} is a character, and --count, --side and --restore are for ships`);
  if (!restore) return entry;
  return { ...entry, definition: mended(rulesOf(entry), entry.definition, restorables(restore)) };
}

const copies = (
  { definition }: HangarEntry,
  { count, side }: CopyOptions,
  taken: readonly string[] = [],
): HangarEntry['definition'][] =>
  copiesOf({ ...definition, ...(side !== undefined && { side }) }, count, taken);

function joinFile(
  path: string,
  text: string,
  entry: HangarEntry,
  options: CopyOptions,
): Promise<void> {
  const file = parseBattleFile(text, { games: games() });
  const taken = file.ok ? [...file.value.ships, ...file.value.reserves].map(({ id }) => id) : [];
  const [ships, characters] =
    entry.kind === 'ship' ? [copies(entry, options, taken), []] : [[], [entry.definition]];
  return addToBattleFile(path, { rules: rulesOf(entry), ships, characters }, options.ship);
}

async function joinLog(path: string, entry: HangarEntry, options: CopyOptions): Promise<void> {
  const recording = await openRecording(path);
  try {
    const { timeline, reserves } = recording;
    for (const order of reinforcements(timeline, entry, { ...options, reserves }))
      printChange(orFail(await recording.submit({ kind: 'order', order }), recording.name));
    printReceipt(recording.timeline.receipt);
  } finally {
    recording.close();
  }
}
