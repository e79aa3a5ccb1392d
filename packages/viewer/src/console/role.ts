import type { Holder } from '@broadside/engine';

/** Who is giving orders. It only shapes the menus and forms: the engine has the last word. */
export interface Role {
  /** Absent where the battle is not hosted. */
  readonly seat?: Holder | undefined;
  /** They say with each order who rolls its dice. At a hosted table, standing answers say that instead. */
  readonly choosesDice: boolean;
}
