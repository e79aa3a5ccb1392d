import {
  counted,
  type History,
  keepReserves,
  listed,
  loadReserves,
  reservesName,
  type Spec,
  stillInReserve,
} from '@broadside/engine';
import { warn } from '../terminal/output';
import { SecretFiles } from './secrets';

/** Keeps a new log's reserves, and says where. It names none, since players may be looking at a host's screen. */
export async function saveReserves(
  log: string,
  history: History,
  reserves: readonly Spec[],
): Promise<void> {
  const secrets = new SecretFiles(log);
  await keepReserves(secrets, history, reserves);
  const { length } = stillInReserve(history, reserves);
  if (length > 0)
    warn(
      `${counted(length, 'ship is', 'ships are')} in reserve until "join ID": not in the log, but kept in ${secrets.placeOf(reservesName(history))}`,
    );
}

/** Says which reserves a simulation leaves out: those of a battle file, or else those kept for a log. */
export async function warnOfReserves(
  path: string,
  history: History,
  reserves?: readonly Spec[],
): Promise<void> {
  const all = reserves ?? (await loadReserves(new SecretFiles(path), history));
  const names = stillInReserve(history, all).map(({ name }) => name);
  if (names.length > 0) warn(`${path}: the simulation leaves out the reserves, ${listed(names)}`);
}
