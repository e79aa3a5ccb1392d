/** The side or sides whose sheets and dice a reader is shown; undefined for all. */
export type Sight = string | readonly string[] | undefined;

/** The one test of what is shown, for a side's export and for the game master's screen alike. */
export const sees = (sight: Sight, side: string | null | undefined): boolean =>
  sight === undefined || [sight].flat().some((own) => own === side);
