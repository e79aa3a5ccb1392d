import {
  awaited,
  GAME_MASTER,
  type History,
  holds,
  listed,
  notDone,
  openVerdict,
  type Pending,
  pendingAt,
  type SeatStatus,
  type SeatView,
  type Ship,
  shipInTurn,
  shortName,
  whoseTurn,
  yetToSay,
} from '@broadside/engine';

/** The one thing that a player who looks up needs to know. */
export interface Turn {
  readonly words: string;
  /** Present while the table waits for them. It tells this turn or question from every other. */
  readonly cue?: string;
}

type Holdings = Pick<SeatView, 'ships' | 'characters'>;

/** This seat's characters aboard a ship who can act, and have not said that they are done. */
export function stillToAct(
  { rules, fold: { battle } }: History,
  seat: Holdings,
  ship: Ship,
): string[] {
  return (rules.people?.aboard(ship) ?? [])
    .filter(
      ({ id, down }) =>
        !down &&
        seat.characters.some((own) => own.ship === ship.id && own.person === id) &&
        !battle.done.some((said) => said.ship === ship.id && said.person === id),
    )
    .map(({ id }) => id);
}

/** The ships for which this seat has yet to finish the round, in the order in which they act. */
export function shipsDue(history: History, seat: Holdings): Ship[] {
  const isAboard = ({ id }: Ship): boolean => seat.characters.some(({ ship }) => ship === id);
  return notDone(history.rules, history.fold.battle).filter(
    (ship) =>
      seat.ships.includes(ship.id) &&
      (!isAboard(ship) || stillToAct(history, seat, ship).length > 0),
  );
}

/** The question that is put to this seat. Its copy of the log can be a moment ahead of the host's word. */
export function questionFor(history: History, status: SeatStatus): Pending | undefined {
  const pending = pendingAt(history);
  const own = pending && pending.kind !== 'outcome' && status.seat && holds(status.seat, pending);
  return own && awaited(status)?.asked ? pending : undefined;
}

/** A player who `playsOn` has seen the verdict, and wants their turns again. */
export function turnOf(history: History, status: SeatStatus, playsOn = false): Turn {
  if (status.alarm) return { words: 'Stopped' };
  if (status.connection !== 'online') return { words: 'Not connected' };
  if (history.fold.battle.ended) return { words: 'The battle is over' };

  const asked = questionFor(history, status);
  if (asked)
    return {
      words: asked.kind === 'roll' ? 'Your roll' : 'Your answer',
      cue: `${asked.order} ${asked.prompt}`,
    };
  const wait = awaited(status);
  if (wait?.stopped && !wait.asked)
    return { words: `Waiting for ${wait.who.replace(GAME_MASTER, 'the game master')}` };
  return openVerdict(history) && !playsOn
    ? { words: 'The battle is decided' }
    : turnInRound(history, status.seat);
}

function turnInRound(history: History, seat: SeatView | undefined): Turn {
  const { rules } = history;
  const { battle } = history.fold;
  const [due] = seat?.role === 'player' ? shipsDue(history, seat) : [];
  // Until initiative is rolled, anyone may go first.
  if (seat && due && due === (shipInTurn(rules, battle) ?? due)) {
    const which = seat.ships.length > 1 ? `: ${shortName(due, battle)}` : '';
    return { words: `Your turn${which}`, cue: `round ${battle.round} ${due.id}` };
  }
  const [next] = notDone(rules, battle);
  if (!next) return { words: 'Waiting for the next round' };
  const crewmates = seat?.ships.includes(next.id) ? yetToSay(rules, battle, next) : [];
  const who = listed(crewmates.map(({ name }) => name));
  return {
    words: who
      ? `Waiting for ${who}`
      : (whoseTurn(history) ?? `Waiting for ${shortName(next, battle)}`),
  };
}
