import { forbid } from '../commands/rights';
import { reject } from '../base/result';
import { takeBackFor } from '../commands/take-back';
import type { History } from '../log/history';
import { standingSince } from '../log/step';
import type { BodyOf } from './protocol';
import { type Action, orderCommand, type Sender, type Table } from './requests';
import type { TableSettings } from './seats';

/** common.seats: a player asks to take an order back, and the game master answers. */

/** The requests whose orders still stand, in this round. */
export const openTakeBacks = (
  { fold }: History,
  { takeBacks }: TableSettings,
): TableSettings['takeBacks'] =>
  takeBacks.filter(({ seq }) => {
    const [order] = standingSince(fold, seq);
    return order?.seq === seq && order.battle.round === fold.battle.round;
  });

export function takeBackAction(
  history: History,
  seat: Sender,
  { seq }: BodyOf<'take-back'>,
): Action {
  if (takeBackFor(history, seat)?.seq !== seq)
    forbid('you can ask to take back only your latest order of this round');
  return {
    change(settings) {
      const others = openTakeBacks(history, settings).filter((one) => one.seat !== seat.name);
      return { ...settings, takeBacks: [...others, { seat: seat.name, seq }] };
    },
  };
}

/** An order that others have followed is dropped by an amendment, so that theirs keep their dice. */
export function grantAction(
  history: History,
  seat: Sender,
  { seq, granted }: BodyOf<'grant'>,
  { settings }: Table,
): Action {
  if (seat.role !== 'gm') forbid('only the game master can grant that');
  const asked =
    openTakeBacks(history, settings).find((one) => one.seq === seq) ??
    reject(`nobody is asking to take back order ${seq}`);
  if (!granted)
    return {
      change: (now) => ({ ...now, takeBacks: now.takeBacks.filter((one) => one.seq !== seq) }),
    };
  const why = `${asked.seat} asked to take it back`;
  const latest = history.fold.earlier?.seq === seq;
  return {
    command: orderCommand(
      seat,
      latest ? { do: 'undo', why } : { do: 'amend', seq, drop: true, why },
    ),
  };
}
