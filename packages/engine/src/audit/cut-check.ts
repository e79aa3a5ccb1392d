import { type ChainLink, continuesChain, drawWithCut } from '../dice/chain';
import { drawnPart } from '../dice/keep';
import { askedChainAt } from '../driver/pending';
import { type EventOf, isEvent, type LogEvent } from '../events/events';
import type { History } from '../log/history';

/** Each wrong link makes the next check start further back, so a chain is given up after this many. */
const MOST_WRONG_LINKS = 10;

/** Checks the links of cut rolls, in the order of the log, each against the last good one of its chain. */
export class LinkChecker {
  readonly #chains = new Map<string, { good: ChainLink; wrong: number }>();

  constructor(private readonly history: History) {}

  /** The faces that a roll's links give, or what is wrong with those links. */
  facesOf(
    { seq, data }: EventOf<'dice-rolled'>,
    host: { name: string; used: number },
  ): number[] | string {
    const { cut, draw = 0 } = data;
    if (!cut) return 'has no link of the host’s chain';
    const index = host.used + 1;
    if (!this.#holds(host.name, { index, link: cut.host }))
      return `has a host’s link that is not link ${index} of the host’s chain`;
    if (cut.seat !== undefined) {
      const asked = askedChainAt(this.history, seq - 1);
      if (!asked) return 'has a seat’s link, but no cut was asked for';
      if (!this.#holds(asked.name, { index: asked.used, link: cut.seat }))
        return `has a seat’s link that is not link ${asked.used} of the chain of ${asked.seat}`;
    }
    return drawWithCut(cut, draw, drawnPart(data).pool).faces;
  }

  #holds(name: string, link: ChainLink): boolean {
    const { good, wrong } = this.#chains.get(name) ?? { good: { index: 0, link: name }, wrong: 0 };
    const holds = wrong < MOST_WRONG_LINKS && continuesChain(good, link);
    this.#chains.set(name, holds ? { good: link, wrong } : { good, wrong: wrong + 1 });
    return holds;
  }
}

export interface Cuts {
  /** The rolls that each seat cut. */
  readonly by: Readonly<Record<string, number>>;
  /** Rolls whose key was the host's link alone. */
  readonly uncut: number;
  /** Cuts that were asked for, and followed by anything but a roll that used them. */
  readonly unused: number;
}

/** Whether an event follows a request for a cut, and is not the roll that uses it. */
export function leavesCutUnused(history: History, event: LogEvent): boolean {
  const used = isEvent(event, 'dice-rolled') && event.data.cut?.seat !== undefined;
  return !used && isEvent(history.eventAt(event.seq - 1), 'cut-asked');
}

/** Whether an event is the one from which a seeded or sealed log has cut dice. */
export const movesToCutDice = (history: History, event: LogEvent): boolean =>
  isEvent(event, 'chain-committed') && history.foldAt(event.seq - 1).record.dice.kind !== 'cut';

export function cutsOf(history: History): Cuts {
  const by = new Map<string, number>();
  let [uncut, unused] = [0, 0];
  for (let seq = 1; history.fold.record.commitments.length > 0 && seq < history.length; seq++) {
    const event = history.eventAt(seq);
    const cut = isEvent(event, 'dice-rolled') ? event.data.cut : undefined;
    const asked = askedChainAt(history, seq - 1);
    if (cut && cut.seat === undefined) uncut++;
    if (asked && cut?.seat !== undefined) by.set(asked.seat, (by.get(asked.seat) ?? 0) + 1);
    if (event && leavesCutUnused(history, event)) unused++;
  }
  return { by: Object.fromEntries(by), uncut, unused };
}
