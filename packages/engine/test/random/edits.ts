import fc from 'fast-check';

/** Sound input with a few things wrong in it, which gets further into a reader than noise does. */

export const WORDS = fc.constantFrom(
  ...[
    'constructor',
    '__proto__',
    'toString',
    'length',
    'null',
    '',
    '0',
    '-0',
    '-1',
    '1e999',
    '0.5',
  ],
  ...['999999', '200D', '0D', '-1D', '4D+', '\u0000', '\ud800', '\u202e', '💥', '%', '<b>', '\\'],
);
const MARKS = fc.constantFrom(
  ...'{}[]:,-#&*!|>"\'?\n\t\r /',
  '<<: ',
  '&a ',
  '*a',
  '---\n',
  '\u00ad',
);

/** The text with pieces cut out, repeated or replaced. */
export function editedText(text: string) {
  const edit = fc.record({
    at: fc.noBias(fc.nat(text.length)),
    cut: fc.oneof(fc.nat(3), fc.nat(200)),
    put: fc.oneof(
      WORDS,
      MARKS,
      fc.nat(text.length).map((at) => text.slice(at, at + 40)),
    ),
  });
  return fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (edited, { at, cut, put }) => edited.slice(0, at) + put + edited.slice(at + cut),
        text,
      ),
    );
}

const NUMBERS = fc.constantFrom(0, 1, 2, 3, 7, -1, 45, 200, 256, 1e6, 2 ** 53 - 1, 1 - 2 ** 53);

function placesIn(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, entry]) => [
    { path: [...path, key], value: entry },
    ...placesIn(entry, [...path, key]),
  ]);
}

/**
 * The value with parts replaced or taken out. With `alike`, each part gives way to another of its
 * type or from under the same key, so that a schema is likely to pass it.
 */
export function editedValue(original, { alike = false } = {}) {
  const places = placesIn(original).filter(
    ({ path }) => !alike || (path.length > 2 && path.at(-1) !== 'hash') || path.at(-1) === 'cause',
  );
  const among = (some) => fc.noBias(fc.nat(some.length - 1)).map((index) => some[index]);
  const edit = among(places).chain(({ path, value }) => {
    const twins = among(places.filter((other) => other.path.at(-1) === path.at(-1))).map(
      (twin) => twin.value,
    );
    const typical = {
      number: NUMBERS,
      boolean: fc.boolean(),
      string: fc.constantFrom('constructor', 'nobody'),
    }[typeof value];
    const others = alike
      ? [typical ?? fc.constant(Array.isArray(value) ? [] : {})]
      : [WORDS, NUMBERS, fc.jsonValue({ maxDepth: 2 })];
    return fc.tuple(
      fc.constant(path),
      fc.oneof(twins, ...others, ...others, fc.constant(undefined)),
    );
  });
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const copy = structuredClone(original);
    for (const [path, value] of edits) {
      const parent = path.slice(0, -1).reduce((outer, key) => outer?.[key], copy);
      if (typeof parent === 'object' && parent !== null)
        parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.parse(JSON.stringify(copy));
  });
}
