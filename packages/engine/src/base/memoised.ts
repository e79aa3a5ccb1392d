/** Remembers a function's value for each object that it is given, such as a ship's definition. */
export function memoised<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

/** Far more than one battle uses. It keeps a long-running host's memory from growing without end. */
const MOST_TEXTS = 1000;

/** The same for a function of a short text, such as a die code, which the rules read again and again. */
export function memoisedByText<V>(compute: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    if (known.size >= MOST_TEXTS) known.clear();
    known.set(text, (value = compute(text)));
    return value;
  };
}

/** The same for any function whose arguments a text can stand for. Once it holds `most` values, it forgets them. */
export function memoisedBy<Given extends unknown[], V>(
  keyOf: (...given: Given) => string,
  compute: (...given: Given) => V,
  most = 10_000,
): (...given: Given) => V {
  const known = new Map<string, V>();
  return (...given) => {
    const key = keyOf(...given);
    if (known.has(key)) return known.get(key) as V;
    if (known.size >= most) known.clear();
    const value = compute(...given);
    known.set(key, value);
    return value;
  };
}
