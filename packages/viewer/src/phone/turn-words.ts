import {
  awaited,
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

/** The one thing that a player who looks up needs to know. It is `yours` when the table waits for them. */
export interface Turn {
  readonly words: string;
  readonly yours: boolean;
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

export function turnOf(history: History, status: SeatStatus): Turn {
  const { rules } = history;
  const { battle } = history.fold;
  const { seat } = status;
  const theirs = (words: string): Turn => ({ words, yours: false });
  if (status.alarm) return theirs('Stopped');
  if (status.connection !== 'online') return theirs('Not connected');
  if (battle.ended) return theirs('The battle is over');

  const asked = questionFor(history, status);
  if (asked) return { words: asked.kind === 'roll' ? 'Your roll' : 'Your answer', yours: true };
  const wait = awaited(status);
  if (wait) return theirs(wait.stopped ? `Waiting for ${wait.who}` : 'Rolling…');
  if (openVerdict(history)) return theirs('The battle is decided');

  const [due] = seat?.role === 'player' ? shipsDue(history, seat) : [];
  const inTurn = shipInTurn(rules, battle);
  // Until initiative is rolled, anyone may go first.
  if (due && due === (inTurn ?? due)) {
    const which = seat && seat.ships.length > 1 ? `: ${shortName(due, battle)}` : '';
    return { words: `Your turn${which}`, yours: true };
  }
  const [next] = notDone(rules, battle);
  if (!next) return theirs('Waiting for the next round');
  const crewmates = seat?.ships.includes(next.id) ? yetToSay(rules, battle, next) : [];
  if (crewmates.length > 0)
    return theirs(`Waiting for ${listed(crewmates.map(({ name }) => name))}`);
  return theirs(whoseTurn(history) ?? `Waiting for ${shortName(next, battle)}`);
}
