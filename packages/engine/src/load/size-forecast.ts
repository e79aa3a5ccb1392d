interface Copies {
  played: number;
  left: number;
  smallest: number;
}

/**
 * A few kilobytes of link or battle file can stand for more log than there may be, and finding that
 * out by rolling every die is slow. Such a text repeats its orders, so once one of them has been
 * played it is known how much room the others will take.
 */
export class SizeForecast {
  /** How much room the orders still to come will take, at least. */
  ahead = 0;
  readonly #alike = new Map<number, Copies>();

  /**
   * Orders are alike if they have the same key, and none without a key comes between them. Once
   * `samples` of them have been played, the rest are taken to be as large as the smallest.
   */
  constructor(
    keys: Iterable<readonly [place: number, key: string | undefined]>,
    private readonly samples = 1,
  ) {
    const groups = new Map<string, Copies>();
    for (const [place, key] of keys) {
      if (key === undefined) {
        groups.clear();
        continue;
      }
      const group = groups.get(key) ?? { played: 0, left: 0, smallest: Infinity };
      group.left++;
      groups.set(key, group);
      this.#alike.set(place, group);
    }
  }

  /** Notes how much room the order at `place` took, with all its events. */
  note(place: number, size: number): void {
    const group = this.#alike.get(place);
    if (!group) return;
    if (group.played >= this.samples) this.ahead -= group.left * group.smallest;
    group.left--;
    group.smallest = Math.min(group.smallest, size);
    if (++group.played >= this.samples) this.ahead += group.left * group.smallest;
  }
}
