import {
  type Filling,
  type History,
  isGone,
  matching,
  menuFor,
  orderNames,
  parseYaml,
  reject,
  stageOf,
  theOne,
  unwrap,
} from '@broadside/engine';
import { revealing } from '../commands/reveal';
import { colour, print } from '../terminal/output';
import { ASIDES, tookAside } from './asides';
import { giveAtOnce, giveThroughForm } from './filling';
import { fillingOf } from './line';
import { type Entry, isNumber, isOn, picked, printList } from './list';
import type { Table } from './table';

/** The prompt between orders. A menu only lists: the next line may pick from it, or be anything else. */

interface Item extends Entry {
  readonly value: string;
  /** The order that it begins. Without one it is a ship, which has a menu of its own. */
  readonly filling?: Filling;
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

function ordersOf(history: History, ship?: string): Item[] {
  return menuFor(history, ship).map(({ do: value, label, summary: hint, whyNot, filling }) => ({
    ...{ value, label, hint, whyNot, filling },
  }));
}

/** All that Tab completes. */
export const vocabularyOf = (history: History): string[] => [
  ...shipsOf(history).map(({ value }) => value),
  ...orderNames(history),
  ...ASIDES.keys(),
  ...['try', 'menu', 'reveal'],
];

export class Orders {
  #menu: readonly Item[] = [];

  constructor(private readonly table: Table) {}

  /** Reads one line, and does what it says. */
  async take(): Promise<void> {
    const { table } = this;
    const { battle } = table.timeline.fold;
    const line = await table.keyboard.ask(battle.ended ? 'Ended' : stageOf(battle), {
      remembered: true,
    });
    await table.catchUp();
    const { timeline } = table;
    const word = line.toLowerCase();

    if (line.startsWith('#') || (line === '' && !table.keyboard.live)) return;
    if (line === '' || word === 'menu')
      return this.#show([...shipsOf(timeline), ...ordersOf(timeline)]);
    if (tookAside(table, line)) return;
    if (isOn(this.#menu, line)) return this.#pick(picked(this.#menu, line));

    // Under a ship's menu, a line need not name the ship again.
    const [first = '', ...rest] = line.split(' ');
    const [begun] = this.#menu.filter(({ filling, value }) => filling?.ship && value.startsWith(first));
    this.#menu = [];
    if (begun && !this.#isShip(first)) {
      const whole = [begun.filling?.ship, first, ...rest].map(String).join(' ');
      return giveThroughForm(table, fillingOf(timeline, whole), 'line');
    }
    if (line.startsWith('{')) return giveAtOnce(table, unwrap(parseYaml(line)).value);
    if (/^reveal(\s+(--)?lost)?$/.test(word)) return table.record(revealing(word !== 'reveal'));
    if (this.#isShip(line))
      return this.#showOrdersOf(String(theOne(line, shipsOf(timeline), 'ship')));
    if (isNumber(line)) reject('nothing is waiting for a number. Enter shows the menu');

    const [, tried] = /^try\s+(.+)$/i.exec(line) ?? [];
    return giveThroughForm(table, fillingOf(timeline, tried ?? line), tried ? 'try' : 'line');
  }

  #isShip(word: string): boolean {
    const { timeline } = this.table;
    const ships = shipsOf(timeline);
    const isOrder = orderNames(timeline).some((name) => name.startsWith(word.toLowerCase()));
    return isOrder ? ships.some(({ value }) => value === word) : matching(word, ships).length > 0;
  }

  async #pick({ value, filling }: Item): Promise<void> {
    if (!filling) return this.#showOrdersOf(value);
    this.#menu = [];
    await giveThroughForm(this.table, filling, 'menu');
  }

  #showOrdersOf(ship: string): void {
    this.#show(ordersOf(this.table.timeline, ship));
  }

  #show(menu: readonly Item[]): void {
    this.#menu = menu;
    printList(menu);
    print('Pick one by its number or name, or type an order.', colour.dim);
  }
}
