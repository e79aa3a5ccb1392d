import type { Command } from '../commands/decide';
import { CHAIN_LENGTH } from '../dice/chain';
import type { Pending } from '../driver/pending';
import { isEvent, type LogEvent } from '../events/events';
import { partyAsked, type PendingRoll, type Waiting } from '../flow/policy';
import type { DeviceChain } from '../log/dice-record';
import type { History } from '../log/history';
import { playersOf } from './answerers';
import type { TableSettings } from './seats';

export interface Devices {
  /** Whether a device is there to be asked for a cut. */
  isPresent(chain: DeviceChain): boolean;
  /** Whether the device that this event asked has had its time. */
  isOverdue(asked: LogEvent): boolean;
}

/** A device that polls and never cuts would otherwise fill the order with requests. */
const MOST_ASKS_OF_A_DEVICE = 3;

/** Asks the target's device to cut if it can, else the roller's, else any; but first those not yet asked. */
export function requestCut(
  history: History,
  roll: PendingRoll,
  settings: TableSettings,
  devices: Devices,
): Command | Waiting {
  const overdue = roll.cut !== undefined && devices.isOverdue(history.last);
  const waiting: Waiting = roll.cut
    ? { for: 'cut', seat: roll.cut.seat, overdue }
    : { for: 'device' };
  if (roll.cut && !overdue) return waiting;

  const passage = history.between(roll.order, history.length - 1);
  const asks = passage
    .slice(passage.findLastIndex(({ type }) => type === 'dice-rolled') + 1)
    .filter((event) => isEvent(event, 'cut-asked'));
  const timesAsked = ({ name }: DeviceChain): number =>
    asks.filter(({ data }) => data.chain === name).length;
  const preferred = [{ ship: targetOf(history, roll) }, partyAsked(history, roll)].map((party) =>
    playersOf(history, settings, party).map(({ name }) => name),
  );
  const rank = ({ seat }: DeviceChain): number =>
    [...preferred, [seat]].findIndex((names) => names.includes(seat));
  const [device] = history.fold.record.chains
    .filter(
      (chain) =>
        devices.isPresent(chain) &&
        settings.seats.some(({ name }) => name === chain.seat) &&
        chain.used < CHAIN_LENGTH &&
        chain.name !== roll.cut?.chain &&
        timesAsked(chain) < MOST_ASKS_OF_A_DEVICE,
    )
    .toSorted((a, b) => timesAsked(a) - timesAsked(b) || rank(a) - rank(b));
  return device ? { kind: 'ask-cut', chain: device.name } : waiting;
}

/** The ship that an order names as its target or, for a missile, that its outcomes so far do. */
function targetOf(history: History, { order }: Pending): string | undefined {
  const named = [
    history.orderAt(order),
    ...history.between(order + 1, history.length - 1).map(({ data }) => data),
  ];
  return named.flatMap((fields) =>
    'target' in fields && typeof fields.target === 'string' ? fields.target : [],
  )[0];
}
