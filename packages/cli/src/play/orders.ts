import {
  type FormValues,
  type History,
  type Holder,
  isGone,
  matchingOptions,
  mayGive,
  menuFor,
  openingFor,
  orderNames,
  parseYaml,
  reject,
  stageAt,
  parseOrderLine,
  unwrap,
  whoseTurn,
  whoWasNotDone,
  NEXT_ROUND,
} from '@broadside/engine';
import { colour, print, warn } from '../terminal/output';
import { PROMPT_COMMANDS, ranPromptCommand } from './prompt-commands';
import { giveAtOnce, giveThroughForm } from './give-order';
import { ranHangarCommand } from './hangar';
import { type Entry, isNumber, isOn, picked, printList } from './list';
import type { Prompt } from './prompt';
import { ranTableLine } from './table-lines';

/** The prompt between orders. A menu only lists: the next line may pick from it, or be anything else. */

interface Item extends Entry {
  readonly value: string;
  /** The order that it begins. Without one it is a ship, which has a menu of its own. */
  readonly values?: FormValues;
}

function shipsOf({ fold }: History): Item[] {
  return fold.battle.ships.map((ship) => {
    const { id, name, side } = ship.spec;
    return {
      value: id,
      label: name,
      hint: `${id}, ${side}${isGone(ship) ? `, ${ship.status}` : ''}`,
    };
  });
}

function ordersOf({ timeline, recording }: Prompt, ship?: string): Item[] {
  return menuFor(timeline, ship, recording.status?.seat).map((item) => ({
    ...item,
    value: item.do,
    hint: item.summary,
  }));
}

/** All that Tab completes. */
export const vocabularyOf = (history: History, seat: Holder | undefined): string[] => [
  ...shipsOf(history).map(({ value }) => value),
  ...orderNames(history).filter((name) => !seat || mayGive(history.rules, seat, name)),
  ...PROMPT_COMMANDS.keys(),
  ...['try', 'menu', 'reveal'],
  ...(!seat || seat.role === 'gm' ? ['next-round', 'hangar', 'reinforce'] : []),
];

/** `next` will do, unless a ship is called that. */
export const isNextRound = (line: string, { fold }: History): boolean =>
  /^next[ -]?round$/i.test(line) ||
  (/^next$/i.test(line) && !fold.battle.ships.some(({ id }) => id === 'next'));

export class Orders {
  #menu: readonly Item[] = [];

  constructor(private readonly prompt: Prompt) {}

  /** Reads one line, and does what it says. */
  async take(): Promise<void> {
    const { prompt } = this;
    const { timeline: now } = prompt;
    const stage = [stageAt(now), whoseTurn(now)].filter(Boolean).join(', ');
    const line = await prompt.keyboard.ask(now.fold.battle.ended ? 'Ended' : stage, {
      remembered: true,
      until: prompt.recording.movedOn$,
    });
    await prompt.catchUp();
    if (
      line.startsWith('#') ||
      (line === '' && !prompt.keyboard.live) ||
      ranPromptCommand(prompt, line) ||
      (await ranTableLine(prompt, line)) ||
      (await ranHangarCommand(prompt, line))
    )
      return;

    const { timeline } = prompt;
    if (/^(menu)?$/i.test(line)) this.#show([...shipsOf(timeline), ...ordersOf(prompt)]);
    else if (isNextRound(line, timeline)) await this.#nextRound();
    else if (isOn(this.#menu, line)) await this.#pick(picked(this.#menu, line));
    else if (this.#isShip(line)) await this.#pick(picked(shipsOf(timeline), line));
    else await this.#giveTyped(line);
  }

  async #nextRound(): Promise<void> {
    const { prompt } = this;
    const notices = whoWasNotDone(prompt.timeline, prompt.recording.status?.table?.autopilot);
    this.#menu = [];
    await prompt.record(NEXT_ROUND);
    notices.forEach(warn);
  }

  async #pick({ value, values }: Item): Promise<void> {
    this.#menu = [];
    if (values) await giveThroughForm(this.prompt, values, 'menu');
    else this.#show(ordersOf(this.prompt, value));
  }

  #giveTyped(line: string): Promise<void> {
    const { prompt } = this;
    const whole = this.#withShip(line);
    this.#menu = [];
    if (line.startsWith('{')) {
      const { value, warnings } = unwrap(parseYaml(line));
      for (const { message } of warnings) warn(message);
      return giveAtOnce(prompt, value);
    }
    if (/^reveal(\s+(--)?lost)?$/i.test(line))
      return prompt.record({ kind: 'reveal', lost: /lost/i.test(line) });
    if (isNumber(line)) reject('nothing is waiting for a number. Enter shows the menu');

    const [, tried] = /^try\s+(.+)$/i.exec(line) ?? [];
    const typed = parseOrderLine(prompt.timeline, tried ?? whole);
    const { values } = openingFor(prompt.timeline, typed, prompt.recording.status?.seat);
    return giveThroughForm(prompt, values, tried ? 'try' : 'line');
  }

  /** Under a ship's menu, a line need not name the ship again. */
  #withShip(line: string): string {
    const [first = ''] = line.toLowerCase().split(' ');
    const ship = this.#menu.find(({ value }) => value.startsWith(first))?.values?.ship;
    return typeof ship === 'string' && !this.#isShip(first) ? `"${ship}" ${line}` : line;
  }

  /** A word that could begin an order is a ship only if it is the whole of the ship's id. */
  #isShip(word: string): boolean {
    const { timeline } = this.prompt;
    const ships = shipsOf(timeline);
    const isOrder = orderNames(timeline).some((name) => name.startsWith(word.toLowerCase()));
    if (isOrder) return ships.some(({ value }) => value === word);
    return !isNumber(word) && matchingOptions(word, ships).length > 0;
  }

  #show(menu: readonly Item[]): void {
    const seat = this.prompt.recording.status?.seat;
    const isTheirs = ({ value, values }: Item): boolean => {
      const ship = values ? values.ship : value;
      return !seat || typeof ship !== 'string' || seat.ships.includes(ship);
    };
    this.#menu = menu.filter(isTheirs);
    printList(this.#menu);
    print('Pick one by its number or name, or type an order.', colour.dim);
  }
}
