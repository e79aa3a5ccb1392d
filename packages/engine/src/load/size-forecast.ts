/** An order's later copies are taken to be at least this share of the size of its smallest so far. */
const CAUTION = 0.75;

/**
 * A few kilobytes of link or battle file can stand for more log than there may be, and finding that
 * out by rolling every die is slow. Such a text repeats its orders, so once one of them has been
 * played it is known how much room the others will take.
 */
export class SizeForecast {
  /** How much room the orders still to come will take, at least. */
  ahead = 0;
  readonly #alike = new Map<number, { left: number; size: number }>();

  /** Orders are alike if they have the same key, and none without a key comes between them. */
  constructor(keys: Iterable<readonly [place: number, key: string | undefined]>) {
    const groups = new Map<string, { left: number; size: number }>();
    for (const [place, key] of keys) {
      if (key === undefined) {
        groups.clear();
        continue;
      }
      const group = groups.get(key) ?? { left: 0, size: 0 };
      group.left++;
      groups.set(key, group);
      this.#alike.set(place, group);
    }
  }

  /** Notes how much room the order at `place` took, with all its events. */
  note(place: number, size: number): void {
    const group = this.#alike.get(place);
    if (!group) return;
    this.ahead -= group.left * group.size;
    group.left--;
    group.size = Math.min(group.size || Infinity, CAUTION * size);
    this.ahead += group.left * group.size;
  }
}
