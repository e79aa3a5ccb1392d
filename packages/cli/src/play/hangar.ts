import {
  findEntry,
  type HangarEntry,
  matchSide,
  reinforcements,
  reject,
  searchHangar,
  sidesOf,
  suits,
} from '@broadside/engine';
import { openHangar } from '../files/hangar';
import { printHangar } from '../terminal/hangar';
import { colour, print } from '../terminal/output';
import type { Prompt } from './prompt';

const USAGE = 'reinforce [COUNT] SHIP for SIDE';

/** Carries a line out if it is `hangar [WORDS]` or `reinforce …`, and says whether it was. */
export async function ranHangarCommand(prompt: Prompt, line: string): Promise<boolean> {
  const [, word = '', rest = ''] = /^(hangar|reinforce)(?: +(.*))?$/i.exec(line) ?? [];
  const { rules, fold } = prompt.timeline;
  const name = word.toLowerCase();
  if (name === '' || rules.orders.has(name) || fold.battle.ships.some(({ id }) => id === name))
    return false;

  const entries = await openHangar().list();
  const ships = entries.filter((entry) => entry.kind === 'ship' && suits(entry, rules));
  if (name === 'reinforce' && rest !== '') await reinforce(prompt, ships, rest);
  else {
    printHangar(searchHangar(ships, rest));
    print(`Bring one in with "${USAGE}".`, colour.dim);
  }
  return true;
}

async function reinforce(prompt: Prompt, ships: HangarEntry[], words: string): Promise<void> {
  const [, count = '1', ship = '', side] = /^(?:(\d+) +)?(.+?)(?: for (.+))?$/i.exec(words) ?? [];
  const sides = sidesOf(prompt.timeline.fold.battle.ships);
  // A misspelt side would come in as everyone's enemy.
  const [, fresh] = /^new side (.+)/i.exec(side ?? '') ?? [];
  if (side !== undefined && fresh === undefined && matchSide(side, sides) === undefined)
    reject(`the sides are ${sides.join(', ')}. For another, end with "for new side ${side}"`);
  const call = { count: Number(count), side: fresh ?? side, reserves: prompt.recording.reserves };
  for (const order of reinforcements(prompt.timeline, findEntry(ships, ship), call)) {
    await prompt.record({ kind: 'order', order });
    await prompt.catchUp();
  }
}
