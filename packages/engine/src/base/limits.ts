/** What Broadside refuses to go past. Each is far above real use; docs/limits.md lists them. */
export const LIMITS = {
  /** Characters in a battle file or an order. */
  typedText: 4_000_000,
  /** Its lines, and its marks that begin a value, such as commas. Each costs more memory than a character. */
  typedLines: 200_000,
  typedMarks: 300_000,
  /** Characters in a file of stat blocks. */
  statBlocks: 500_000,
  /** Characters in any text that is imported, such as a compendium, and the ships and people in it. */
  imported: 32_000_000,
  finds: 2000,
  /** Ships and characters in the hangar. */
  hangar: 10_000,
  /** Characters in a log. */
  logText: 64_000_000,
  /** Characters in one line of a log. */
  line: 2_000_000,
  events: 150_000,
  /** Rolls, choices and outcomes of one order. */
  perOrder: 1000,
  ships: 100,
  /** Disputes open at once, phrases on one seal, and seals in a log. The state after every event holds a list of each. */
  openDisputes: 100,
  phrases: 100,
  seals: 1000,
  /** What one player may add in a round: orders for each of their ships, and characters of free text. */
  ordersOfShip: 100,
  textOfSeat: 30_000,
  /** One player's disputes that are open at once. */
  disputesOfSeat: 10,
  /** Chains that devices have committed to cut the dice: in a log, and for one seat. */
  chains: 250,
  chainsOfSeat: 25,
  /** Entries in any list, and keys in any mapping, within a ship or an order: weapons, crew, adjustments. */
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
  /** Levels of nesting in a battle file, an order or a link. */
  nesting: 32,
  /** YAML aliases in one text. Together they may stand for `typedText` characters. */
  aliases: 100_000,
  /** Problems reported at once. */
  problems: 200,
  /** Characters in a link, and bytes that it inflates to. */
  link: 500_000,
  inflatedLink: 4_000_000,
} as const;
