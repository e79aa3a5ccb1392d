import { AUTOPILOT } from '../analysis/auto';
import { leavesCutUnused } from '../audit/cut-check';
import { spaced } from '../base/words';
import { replacedAt } from '../commands/amend';
import { type Holder, holds } from '../commands/rights';
import { pendingAt } from '../driver/pending';
import { type EventOf, isEvent, isHead, type LogEvent } from '../events/events';
import { partyAsked, STANDING_ANSWER } from '../flow/policy';
import type { History } from '../log/history';
import type { Party } from '../rules/order-kind';
import { partyOfOrder } from '../rules/party';
import { cameFrom, type Journal } from './journal';

/** Something in the log that concerns a seat, and that this device did not do or did in vain. */
export interface Notice {
  readonly seq: number;
  readonly kind: 'unused-cut' | 'not-sent' | 'device' | 'standing' | 'autopilot' | 'other-device';
  /** It is to stay in view. The others are only listed. */
  readonly serious: boolean;
  /** It is shown as a plain line, until it is dismissed. */
  readonly unread?: boolean;
  readonly message: string;
  /** The chain of a device that the player can confirm as their own. */
  readonly chain?: string;
}

export interface Concerned {
  readonly name: string;
  /** Absent until the host has said what the seat holds. */
  readonly seat: Holder | undefined;
  readonly journal: Journal;
}

/** The notice that an event gives a player's device, if any. */
function noticeOf(history: History, event: LogEvent, player: Concerned): Notice | undefined {
  if (isEvent(event, 'chain-committed')) return chainNotice(history, event, player);
  // An amendment gives orders again under the names of those who first gave them.
  const what = replacedAt(history, event.seq) === undefined ? decisionIn(event) : undefined;
  if (what === undefined) return undefined;

  const { seq, by } = event;
  const unattended = by === STANDING_ANSWER || by === AUTOPILOT;
  if (unattended && player.seat && holds(player.seat, partyOf(history, event))) {
    const [kind, who] =
      by === AUTOPILOT
        ? (['autopilot', 'The autopilot'] as const)
        : (['standing', 'A standing answer'] as const);
    return { seq, kind, serious: false, message: `${who} gave ${what} for you at event ${seq}.` };
  }
  if (
    by !== player.name ||
    player.journal.all('send').some((sent) => cameFrom(history, event, sent))
  )
    return undefined;
  return hasOtherDevice(history, seq, player)
    ? {
        seq,
        kind: 'other-device',
        serious: false,
        message: `Event ${seq}, ${what} in your name, did not come from this device.`,
      }
    : {
        seq,
        kind: 'not-sent',
        serious: true,
        message: `Event ${seq} is ${what} in your name, which this device did not send.`,
      };
}

/** The notice for a link that this device sent, if the event after its request does not use it. */
function unusedCutAt(history: History, event: LogEvent, journal: Journal): Notice | undefined {
  const seq = event.seq - 1;
  if (!leavesCutUnused(history, event) || !journal.all('cut').some(({ asked }) => asked === seq))
    return undefined;
  const message = `Your device’s cut for event ${seq} was not used, as happens when it comes late. The audit counts unused cuts, since the host may have seen those rolls.`;
  const unread = !journal.all('dismiss').some((read) => read.seq >= seq);
  return { seq, kind: 'unused-cut', serious: false, unread, message };
}

/** What a person decided in this event, in words; undefined if the engine made it. */
function decisionIn(event: LogEvent): string | undefined {
  if (isEvent(event, 'order-given')) return `the order "${event.data.order.do}"`;
  if (isEvent(event, 'choice-made')) return `the answer to "${spaced(event.data.name)}"`;
  if (isEvent(event, 'dice-rolled'))
    return event.data.source === 'typed' ? `a typed ${event.data.name} roll` : undefined;
  return isHead(event) ? `"${spaced(event.type)}"` : undefined;
}

/** Whose order an event is, or whose question it answers. */
function partyOf(history: History, event: LogEvent): Party {
  if (isEvent(event, 'order-given'))
    return partyOfOrder(history.rules, history.foldAt(event.seq).battle, event.data.order);
  const asked = pendingAt(history, event.seq - 1);
  return asked ? partyAsked(history, asked) : {};
}

function chainNotice(
  history: History,
  { seq, data }: EventOf<'chain-committed'>,
  { name, journal }: Concerned,
): Notice | undefined {
  const { seat, link } = data;
  const isMine = (name: string): boolean =>
    journal.all('make-chain').some(({ chain }) => chain === name);
  const mine = isMine(link);
  if (mine && seat !== name) {
    const message = `Event ${seq} records your device under another name than yours.`;
    return { seq, kind: 'not-sent', serious: true, message };
  }
  if (mine || seat !== name) return undefined;
  if (journal.all('confirm').some(({ chain }) => chain === link))
    return {
      seq,
      kind: 'other-device',
      serious: false,
      message: `Your other device joined at event ${seq}.`,
    };
  const joined = `joined in your name at event ${seq}, with the code ${deviceCode(link)}`;
  const message = history.foldAt(seq).record.chains.some(({ name }) => isMine(name))
    ? `Another device ${joined}. Confirm it only if it is yours.`
    : `This device is new here, or has lost what it stored, so its copy of the log is fresh from the host: compare receipts with another player. An earlier device ${joined}. Confirm it if it was yours.`;
  return { seq, kind: 'device', serious: true, message, chain: link };
}

/** The start of a chain's name, by which a player can tell their devices apart. */
export const deviceCode = (chain: string): string => chain.slice(0, 8);

/** Whether the player has confirmed another device that had joined before the event `seq`. */
function hasOtherDevice(history: History, seq: number, { journal }: Concerned): boolean {
  const { chains, dice } = history.foldAt(seq).record;
  return journal
    .all('confirm')
    .some(({ chain }) => dice.kind !== 'cut' || chains.some(({ name }) => name === chain));
}

/** A player's notices, kept up to date as their copy of the log grows. */
export class NoticeBoard {
  notices: readonly Notice[] = [];
  #seen = 0;

  async update(history: History, player: Concerned): Promise<void> {
    const events = history.between(this.#seen, history.length - 1);
    const find = (): Notice[] =>
      events
        .flatMap((event) => [
          unusedCutAt(history, event, player.journal) ?? [],
          noticeOf(history, event, player) ?? [],
        ])
        .flat();
    let found = find();
    // Another tab of this device may have sent it, and written that down since the journal was read.
    if (
      found.some(({ serious }) => serious) ||
      events.some((event) => leavesCutUnused(history, event))
    ) {
      await player.journal.load();
      found = find();
    }
    this.#seen += events.length;
    if (found.length > 0) this.notices = [...this.notices, ...found];
  }

  /** Forgets the notices, so that the next update judges the whole log afresh. */
  clear(): void {
    [this.notices, this.#seen] = [[], 0];
  }
}
