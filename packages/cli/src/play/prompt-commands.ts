import { reject, sees, sheetLines, sheetsOf, findOption } from '@broadside/engine';
import { colour, print, printLines, printReceipt, printTable } from '../terminal/output';
import { Quit } from './keyboard';
import { isNumber } from './list';
import type { Prompt } from './prompt';

/** The words that can be typed at any question, and that leave it open. */

interface PromptCommand {
  readonly usage: string;
  readonly summary: string;
  run(prompt: Prompt, word: string | undefined): void;
}

const RECAP = 5;

export const PROMPT_COMMANDS: ReadonlyMap<string, PromptCommand> = new Map<string, PromptCommand>([
  ['state', { usage: 'state [SHIP]', summary: 'Show the sheets, or one', run: printState }],
  [
    'story',
    {
      usage: 'story [N]',
      summary: 'Tell the latest orders again, with their numbers',
      run(prompt, count = `${RECAP}`) {
        if (!isNumber(count)) reject('expected how many orders to tell, as in "story 10"');
        prompt.recap(Math.max(1, Number(count)));
      },
    },
  ],
  [
    'receipt',
    {
      usage: 'receipt',
      summary: 'Show the receipt, for the players to keep',
      run: ({ timeline }) => printReceipt(timeline.receipt),
    },
  ],
  ['help', { usage: 'help', summary: 'Show what can be typed', run: printHelp }],
  [
    'quit',
    {
      usage: 'quit',
      summary: 'Stop for now; so does Ctrl-C',
      run() {
        throw new Quit();
      },
    },
  ],
]);

const SYNONYMS = new Map([
  ['?', 'help'],
  ['exit', 'quit'],
]);

/** Carries a line out if it is one of these commands, and says whether it was. */
export function ranPromptCommand(prompt: Prompt, line: string): boolean {
  const [name = '', ...words] = line.toLowerCase().split(/\s+/);
  // Only a ship's name has several words. Any other such line is left to be read as an order.
  const fits = words.length <= 1 || name === 'state';
  const command = fits ? PROMPT_COMMANDS.get(SYNONYMS.get(name) ?? name) : undefined;
  command?.run(prompt, words.length > 0 ? words.join(' ') : undefined);
  return command !== undefined;
}

function printState({ timeline, sight }: Prompt, word: string | undefined): void {
  if (word === undefined) {
    printLines(sheetLines(timeline, timeline.length - 1, { side: sight }));
    return;
  }
  const sheets = sheetsOf(timeline.rules, timeline.fold.battle);
  const ships = sheets.map(({ id, name }) => ({ value: id, label: name }));
  const id = findOption(word, ships, 'ship');
  for (const { name, side, status, lines } of sheets.filter((sheet) => sheet.id === id)) {
    print(`${name}, ${side}: ${status}`, colour.bold);
    if (sees(sight, side)) printTable(lines);
    else print('Its sheet is behind the game master’s screen.', colour.dim);
  }
}

function printHelp({ recording }: Prompt): void {
  const isPlayer = recording.status?.seat?.role === 'player';
  const gameMasters = (...rows: [string, string][]): [string, string][] => (isPlayer ? [] : rows);
  print('Between orders', colour.bold);
  printTable([
    ['SHIP ORDER …', 'Give an order in one line. The beginning of each word is enough'],
    [
      '… NAME=VALUE',
      `Fill in any field, as in ${isPlayer ? 'target=SHIP' : 'adjust.attack=+2 or by=Ana'}`,
    ],
    ['Enter, or SHIP', 'Choose from menus'],
    ['try ORDER', 'See its odds and all its fields before giving it'],
    ['SHIP done', 'Finish for this round. A character’s name finishes only for them'],
    ['note, dispute', 'Add to the story, or question an event'],
    ...gameMasters(
      ['next', 'End the round and roll initiative'],
      ['goals …', 'Say what a side is after, as in goals SIDE escape SHIP'],
      ['end-round', 'Orders that are no one ship’s go by their name'],
      ['hangar [WORDS]', 'List or search the ships that you have kept'],
      ['reinforce …', 'Bring some of them in, as in "reinforce 4 gnat for Pirates"'],
      ['undo, amend', 'Take back the latest order, or correct an earlier one'],
      ['reverse', 'Take back the amendment that was just made'],
      ['resolve', 'Close a dispute'],
      ['join ID', 'Bring in a reserve'],
      ['SHIP ruling', 'Set values on a sheet, as in hull=9, or change them, as in add.hull=-2'],
      ['phrase, reveal', 'Stir words into sealed dice, and show their secret'],
    ),
  ]);
  print('At a roll', colour.bold);
  printTable([
    ['5 4 6', 'The faces, with any wild die last. Add "by Ana" to say who threw them'],
    ['total 19', 'The total, with all modifiers'],
    ['Enter', 'The engine rolls'],
    ['all', 'The engine rolls this and the order’s other dice'],
    ['undo', isPlayer ? 'Take your order back, or ask the game master to' : 'Take the order back'],
  ]);
  print('At any time', colour.bold);
  printTable([...PROMPT_COMMANDS.values()].map(({ usage, summary }) => [usage, summary]));
}
