/** The items under each key, in the order in which the keys first come. Node 20 has no `Map.groupBy`. */
export function grouped<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The items that have a name, by name. Names that differ only in letter case are one, under the first spelling. */
export function byName<T>(
  items: readonly T[],
  nameOf: (item: T) => string | undefined,
): [name: string, items: T[]][] {
  return [...grouped(items, (item) => nameOf(item)?.toLowerCase()).values()].flatMap((group) => {
    const name = group[0] && nameOf(group[0]);
    return name === undefined ? [] : [[name, group]];
  });
}
