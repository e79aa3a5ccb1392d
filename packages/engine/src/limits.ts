/** What Broadside refuses to go past. Each is far above real use; docs/limits.md lists them. */
export const LIMITS = {
  /** Characters in a battle file, an order, or a file of stat blocks. */
  typedText: 4_000_000,
  /** Words, marks, gaps and line ends in a battle file. Each takes far more memory than a character. */
  tokens: 1_500_000,
  /** Characters in a log. */
  logText: 128_000_000,
  /** Characters in one line of a log. */
  line: 2_000_000,
  events: 250_000,
  ships: 100,
  /** Entries in any list within a ship or an order: weapons, crew, adjustments. */
  list: 100,
  id: 64,
  /** Characters in a name, a title, a seed or a phrase. */
  name: 200,
  /** Characters in a note or a reason. */
  text: 10_000,
  /** The size of any number in a ship or an order. */
  number: 1_000_000,
  dice: 200,
  /** Faces in one roll, further throws included. */
  faces: 1000,
  /** Levels of nesting in a battle file or an order. */
  nesting: 32,
  /** YAML aliases in one text. With them written out, it must still be within `typedText`. */
  aliases: 100_000,
  /** Problems reported at once. */
  problems: 200,
  /** Characters in a link, and bytes that it inflates to. */
  link: 500_000,
  inflatedLink: 4_000_000,
} as const;
