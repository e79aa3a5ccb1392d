import { isEvent, type LogEvent } from '../events/events';
import type { History } from '../log/history';

/** common.undo: which order a player may take back. */

export interface TakeBack {
  readonly seq: number;
  /** The player may undo it themselves. Otherwise the game master has to grant it. */
  readonly free: boolean;
}

/** The latest order of this round that a seat gave and that still stands. */
export function takeBackFor(
  history: History,
  { name }: { readonly name?: string | null | undefined },
): TakeBack | undefined {
  const { battle, earlier: latest, record } = history.fold;
  for (let order = latest; order?.battle.round === battle.round; order = order.earlier) {
    const { seq, by } = history.expect(order.seq, 'order-given');
    if (by === undefined || by !== name) continue;
    const binds = (event: LogEvent): boolean =>
      isEvent(event, 'dice-rolled') ||
      isEvent(event, 'cut-asked') ||
      (isEvent(event, 'choice-made') && event.by !== name);
    const bound = history.between(seq, history.endOf(seq)).some(binds);
    return { seq, free: order === latest && !bound && !record.redo };
  }
  return undefined;
}
