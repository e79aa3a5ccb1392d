import { existsSync } from 'node:fs';
import {
  atOneScreen,
  type Change,
  checkPlayable,
  type Command,
  type GoAhead,
  goAheadFor,
  type History,
  isEvent,
  type LiveBattle,
  nextCommand,
  pendingAt,
  reject,
  type TablePolicy,
  unwrap,
} from '@broadside/engine';
import { skip } from 'rxjs';
import { gameMastersLink } from '../files/host-lock';
import { openBattle } from '../files/log-file';
import { openSeat } from '../files/seat';
import { Failure } from '../terminal/failure';
import type { Recording } from './recording';
import { seatRecording } from './seat-recording';

export interface Uncut {
  /** Lets the engine roll without the cut of the players' devices, while nobody is hosting. */
  readonly uncut?: boolean;
}

/**
 * Opens a log's path or a seat's link, to add to its battle. A log that is being hosted is added to
 * through its host. A command that `willRoll` is refused at once if its first roll would be.
 */
export async function openRecording(
  place: string,
  { uncut = false, willRoll = false }: Uncut & { readonly willRoll?: boolean } = {},
): Promise<Recording> {
  const hosted = existsSync(place) ? gameMastersLink(place) : undefined;
  const seat = await openSeat(hosted ?? place);
  if (seat) {
    // Without the game, a seat could not tell its own orders from forged ones, or see what it is asked.
    checkPlayable(seat.client.live.timeline.rules);
    return seatRecording(seat);
  }

  const battle = await openBattle(place);
  const checkMayRoll = (): void => {
    const { dice, chains } = battle.timeline.fold.record;
    if (uncut || dice.kind !== 'cut' || chains.length === 0) return;
    battle.close();
    throw new Failure(
      `${place}: the players’ devices cut this battle’s dice, and it is not being hosted from here. Start "broadside host" first, or add --uncut to roll without them`,
    );
  };
  if (willRoll && battle.timeline.start.diceFrom !== 'typed') checkMayRoll();
  return fileRecording(place, battle, ({ events }) => {
    if (gameMastersLink(place)) reject('this log is now being hosted, so run the command again');
    if (events.some((event) => isEvent(event, 'dice-rolled') && event.data.cut)) checkMayRoll();
  });
}

function fileRecording(
  name: string,
  battle: LiveBattle,
  beforeStoring: (change: Change) => void,
): Recording {
  /** Next round goes on once any question that it raised has been answered. */
  let goAhead: GoAhead | undefined;
  function policy(): TablePolicy {
    const asks = goAhead?.closing?.kind === 'order' && goAhead.closing.ask;
    const rolls = battle.timeline.start.diceFrom === 'engine' ? 'engine' : 'ask';
    return { ...(asks ? atOneScreen({ rolls }) : { answerers: () => [] }), goAhead };
  }
  function firstOf(command: Command, history: History): Command | undefined {
    if (command.kind === 'order') goAhead = goAheadFor(history, policy(), command);
    return goAhead?.closing === command ? nextCommand(history, policy()) : command;
  }
  return {
    name,
    get timeline() {
      return battle.timeline;
    },
    get reserves() {
      return battle.reserves;
    },
    movedOn$: battle.updates$.pipe(skip(1)),
    refresh: async () => void unwrap(await battle.refresh()),
    submit: (command, ifHead) =>
      battle.submit(
        (timeline) =>
          firstOf(typeof command === 'function' ? command(timeline) : command, timeline),
        { ifHead, beforeStoring, followUp: (after) => goAhead && nextCommand(after, policy()) },
      ),
    async *auto(_options, policy) {
      const next = (history: History): Command | undefined => nextCommand(history, policy);
      // One whole order to a write, so that stopping the command never leaves half of one.
      const followUp = (after: History): Command | undefined =>
        pendingAt(after) ? next(after) : undefined;
      for (;;) {
        const recorded = await battle.submit(next, { followUp, beforeStoring, allOrNothing: true });
        if (recorded.ok && recorded.value.events.length === 0) return;
        yield recorded;
      }
    },
    close: () => battle.close(),
  };
}
