import { wordsOf } from '../../base/keywords';
import { own } from '../../schema/input-hints';

/** The figures of the book's equipment, by size and then by mark. */

type BySize<T> = Readonly<Partial<Record<string, readonly T[]>>>;

/** What it stops, and the speed that it costs. */
export const ARMOUR: BySize<readonly [armour: number, penalty: number]> = {
  small: [
    [4, 1],
    [6, 2],
    [8, 3],
  ],
  medium: [
    [6, 1],
    [10, 2],
    [14, 3],
    [18, 5],
  ],
};

export const SHIELDS: BySize<readonly [shield: number, recharge: number]> = {
  small: [
    [10, 2],
    [20, 2],
    [30, 3],
  ],
  medium: [
    [50, 3],
    [100, 4],
    [150, 5],
  ],
};

const railguns = (...damages: number[]): object[] =>
  damages.map((damage, mark) => ({ damage, range: 100 + 50 * mark, reload: 2 ** mark }));
const pointDefence = (...damages: number[]): object[] =>
  damages.map((damage, mark) => ({ kind: 'point-defence', damage, range: (4 + mark) / 10 }));
const LAUNCHERS = [{ kind: 'launcher' }, { kind: 'launcher' }];

export const WEAPONS: Readonly<Record<string, BySize<object>>> = {
  railgun: { small: railguns(8, 12, 16), medium: railguns(12, 16, 20) },
  pd: { small: pointDefence(3, 6, 8), medium: pointDefence(6, 9, 12) },
  'revolver cannon': {
    small: [
      { damage: 4, range: 2 },
      { damage: 8, range: 2 },
      { damage: 12, range: 3 },
    ],
  },
  battery: { small: [4, 10].map((ammo) => ({ kind: 'launcher', ammo })) },
  launcher: { small: LAUNCHERS, medium: LAUNCHERS },
};

export const MISSILES: Readonly<Record<string, readonly object[]>> = {
  burya: [
    { damage: 10, speed: 9, range: 60, attacks: 1 },
    { damage: 20, speed: 10, range: 80, attacks: 1 },
  ],
  vikr: [
    { damage: 20, speed: 9, piloting: 1, range: 120 },
    { damage: 30, speed: 10, piloting: 2, range: 200 },
  ],
};

export interface Item {
  /** In lower case, without its size and its mark. */
  readonly kind: string;
  readonly size: string | undefined;
  /** From 0, for MK I. */
  readonly mark: number;
}

const MARKS = ['i', 'ii', 'iii', 'iv', 'v'];

/** Reads a name such as `Small Shield Generator MK II`. */
export function itemNamed(name: string): Item {
  const [, size, kind = '', mark = 'i'] =
    /^(?:(small|medium|large|capital) )?(.*?)(?: (?:mk|mark) ?(\d|[iv]{1,3}))?$/.exec(
      wordsOf(name.slice(0, 200)).join(' '),
    ) ?? [];
  return { kind, size, mark: MARKS.includes(mark) ? MARKS.indexOf(mark) : Number(mark) - 1 };
}

/** An item's figures. If its name has no size, it has its vessel's. */
export const figuresOf = <T>(
  table: BySize<T> | undefined,
  item: Item,
  size: string,
): T | undefined => own(table, item.size ?? size)?.[item.mark];
