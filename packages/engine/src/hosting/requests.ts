import { sameJson } from '../base/hash';
import { refuse, unwrap } from '../base/result';
import { type Command, decide } from '../commands/decide';
import { checkLogEvent } from '../commands/log-rules';
import { parseOrder } from '../commands/order-input';
import { withReserve } from '../commands/reserves';
import { forbid } from '../commands/rights';
import { askedChainAt, pendingAt } from '../driver/pending';
import { isEvent } from '../events/events';
import type { Spec } from '../events/ship';
import { autoPlay } from '../flow/auto-play';
import { waitingAt } from '../flow/next-command';
import { type GoAhead, notesOn, type OrderNotes, type TablePolicy } from '../flow/policy';
import { refuseAsMovedOn } from '../live/live-battle';
import type { History } from '../log/history';
import { shipIn } from '../rules/battle';
import type { Party } from '../rules/order-kind';
import { formatParty, partyOfOrder } from '../rules/party';
import { playersOf } from './answerers';
import { type Remark, remarkToHold, unrecorded } from './asides';
import { lacksDevice } from './awaited';
import { checkAllowed, checkAnswerStaysWithin, checkMayAnswer } from './permissions';
import type { BodyOf } from './protocol';
import type { SeatView, TableSettings } from './seats';

/** Turns what a seat sends into a command, or refuses it. Each throws a `Refusal`. */

/** What to record, if anything, and what to remember about the order from then on. */
export interface Action {
  readonly command?: Command | undefined;
  readonly notes?: OrderNotes | undefined;
  readonly goAhead?: GoAhead | undefined;
  readonly change?: (settings: TableSettings) => TableSettings;
}

/** What a host knows beside the log. */
export interface Table {
  readonly policy: TablePolicy;
  readonly settings: TableSettings;
  readonly reserves: readonly Spec[];
}

/** A seat that can send, and so has a name. */
export type Sender = SeatView & { readonly name: string };

/** Refuses a request whose sender has not seen the whole log, so that a retry never acts twice. */
function checkSeen(history: History, after: number): void {
  if (after >= history.length) refuseAsMovedOn();
  for (let seq = after + 1; seq < history.length; seq++)
    if (!isEvent(history.eventAt(seq), 'chain-committed')) refuseAsMovedOn();
}

/** The command for a seat's order. A player's is always asked, so that its target gets a say. */
export const orderCommand = (
  seat: Pick<Sender, 'name' | 'role'>,
  order: unknown,
  ask?: boolean,
  nextRound?: boolean,
): Command => ({
  kind: 'order',
  order,
  nextRound,
  ask: seat.role === 'player' || ask,
  by: seat.name,
  hosted: true,
});

export function orderAction(
  history: History,
  seat: Sender,
  { after, order, ask, nextRound }: BodyOf<'order'>,
  { settings, reserves }: Table,
): Action {
  checkSeen(history, after);
  unwrap(checkAllowed(history, seat, order));
  const given = unwrap(parseOrder(history.rules, withReserve(history, reserves, order)));
  const remark = remarkToHold(history, 'order' in given ? given.order : given);
  if (remark) return asideAction(history, seat, remark, settings);

  // The game master's order for a player's ship is a call for a roll, so it waits for that player.
  const party =
    'order' in given ? partyOfOrder(history.rules, history.fold.battle, given.order) : {};
  const asking = playersOf(history, settings, party).length > 0 || ask;
  const typed = Object.entries('order' in given ? given.rolls : {});
  const rolls = Object.fromEntries(
    typed.map(([name, thrown]) => [name, { ...thrown, by: seat.name }]),
  );
  const done = 'order' in given && given.order.do === 'done' ? given.order : undefined;
  const waitFor = done ? seatedBeside(history, settings, party) : [];
  return {
    command: orderCommand(
      seat,
      waitFor.length > 0 ? { ...done, waitFor } : order,
      asking,
      nextRound,
    ),
    notes: { from: history.length, rolls },
  };
}

/** A log knows nothing of seats, so it is told of the crewmates whom only a seat makes a player's. */
function seatedBeside({ rules, fold }: History, { seats }: TableSettings, party: Party): string[] {
  const { ship, person } = party;
  if (ship === undefined || person === undefined) return [];
  const given = seats.flatMap(({ what }) => what);
  return (rules.people?.aboard(shipIn(fold.battle, ship)) ?? [])
    .filter(({ id, player }) => id !== person && player === undefined)
    .map(({ id }) => id)
    .filter((id) => given.includes(formatParty({ ship, person: id })));
}

function asideAction(
  history: History,
  { name }: Sender,
  order: Remark,
  settings: TableSettings,
): Action {
  const after = history.length - 1;
  const { seq = 0, text } = order;
  checkLogEvent(history, after, { type: 'dispute-raised', data: { seq, text } });
  const waiting = unrecorded(history, settings.asides);
  const theirs = waiting.filter(({ by }) => by === name);
  // The log has not moved, so a request that is sent again can be told only by what it says.
  if (theirs.some((aside) => sameJson(aside.order, order))) return {};
  if (theirs.length >= MOST_ASIDES)
    forbid(`your seat has ${MOST_ASIDES} notes and disputes waiting for this order to end`);
  return { change: (now) => ({ ...now, asides: [...waiting, { by: name, order, after }] }) };
}

const MOST_ASIDES = 3;

export function answerAction(
  history: History,
  seat: Sender,
  { after, answer }: BodyOf<'answer'>,
  { policy }: Table,
): Action {
  checkSeen(history, after);
  const pending = pendingAt(history) ?? refuse('common.orders', 'nothing is waiting for an answer');
  checkMayAnswer(history, seat, pending);
  const command: Command = { kind: 'answer', answer, by: seat.name };
  const word = typeof answer === 'string' ? answer.trim().toLowerCase() : undefined;

  if (pending.kind === 'roll' && history.start.diceFrom !== 'typed') {
    const notes = { ...notesOn(history, pending.order, policy), released: pending.name };
    if (word === 'uncut' && seat.role !== 'gm') forbid('only the game master can roll uncut');
    if (
      word === 'uncut' ||
      (word === 'engine' && seat.role === 'gm' && lacksDevice(waitingAt(history, policy)))
    )
      return { notes: { ...notes, uncut: true } };
    if (word === 'engine') return { notes };

    const change = unwrap(decide(history, command));
    checkAnswerStaysWithin(seat, pending, change);
    // Turning down an offer records nothing, and the roll goes on as it would have without one.
    return change.events.length === 0 && seat.standing.rolls === 'engine' ? { notes } : { command };
  }
  if (seat.role !== 'gm') checkAnswerStaysWithin(seat, pending, unwrap(decide(history, command)));
  return { command };
}

/** Has the autopilot play some ships now. Every other ship is asked as for any order. */
export function autoAction(
  history: History,
  seat: Sender,
  { after, ...options }: BodyOf<'auto'>,
): Action {
  if (seat.role !== 'gm') forbid('only the game master can have the autopilot act out of turn');
  checkSeen(history, after);
  return { goAhead: unwrap(autoPlay(history, { ...options, ask: true })).policy.goAhead };
}

export function cutAction(history: History, seat: Sender, { after, link }: BodyOf<'cut'>): Action {
  checkSeen(history, after);
  const asked = askedChainAt(history, history.length - 1);
  if (asked && asked.seat !== seat.name) forbid(`this cut was asked of ${asked.seat}`);
  return { command: { kind: 'cut', link } };
}

/** A device that joins would void a cut that is on its way, so it waits until that cut is overdue. */
export function chainAction(
  history: History,
  seat: Sender,
  { link }: BodyOf<'chain'>,
  { policy }: Table,
): Action {
  const waiting = waitingAt(history, policy);
  if (waiting?.for === 'cut' && !waiting.overdue) refuseAsMovedOn();
  return { command: { kind: 'chain', seat: seat.name, link } };
}
