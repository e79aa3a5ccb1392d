import { listed } from '../base/words';
import type { Waiting } from '../flow/policy';
import type { SeatStatus } from './seat-state';

/** Whom an unfinished order waits for, as one seat sees it. */
export interface Awaited {
  /** Follows "Waiting for". */
  readonly who: string;
  /** It waits for a person's answer. */
  readonly answer: boolean;
  /** The question is put to this seat. */
  readonly asked: boolean;
  /** This seat may answer it, as the game master may for anyone. */
  readonly mayAnswer: boolean;
  /** Nothing more will happen until a person acts. */
  readonly stopped: boolean;
  readonly mayRollUncut: boolean;
}

/** Whether a roll waits for a cut that no device is there to give. */
export const lacksDevice = (waiting: Waiting | null): boolean =>
  waiting?.for === 'device' || (waiting?.for === 'cut' && waiting.overdue);

export function awaited({ seat, table }: SeatStatus): Awaited | undefined {
  if (!table?.waiting) return undefined;
  const { waiting, trouble } = table;
  const gameMaster = seat?.role === 'gm';
  const answer = waiting.for === 'answer';
  const asked = answer && waiting.seats.some((name) => name === seat?.name);
  return {
    who: trouble === null || answer ? inWords(waiting) : `the host, which is stuck: ${trouble}`,
    answer,
    asked,
    mayAnswer: asked || (answer && gameMaster),
    stopped: answer || trouble !== null || lacksDevice(waiting),
    mayRollUncut: gameMaster && trouble === null && lacksDevice(waiting),
  };
}

function inWords(waiting: Waiting): string {
  switch (waiting.for) {
    case 'answer':
      return listed(waiting.seats, 'or');
    case 'cut':
      return `${waiting.seat}’s device to cut the dice`;
    case 'device':
      return 'a player to open their page, so that their device can cut the dice';
    case 'host':
      return 'the host';
  }
}
