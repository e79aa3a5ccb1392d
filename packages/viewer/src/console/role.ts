import type { Holder } from '@broadside/engine';

/** What the person at a console may do. It only shapes the menus and forms: the engine has the last word. */
export interface Role {
  /** Absent where the battle is not hosted. */
  readonly seat?: Holder;
  mayOrder(ship: string): boolean;
  /** They say with each order who rolls its dice. At a hosted table, standing answers say that instead. */
  readonly choosesDice: boolean;
}
