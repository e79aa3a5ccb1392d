import { Remembered } from './remembered';

/** The ships that the autopilot flies in a battle that is stored in this browser. */
export const pilotedShipsOf = (battle: string): Remembered<readonly string[]> =>
  new Remembered('localStorage', `autopilot ${battle}`);
