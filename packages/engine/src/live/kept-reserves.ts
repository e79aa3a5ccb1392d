import * as z from 'zod';
import { reject } from '../base/result';
import type { Spec } from '../events/ship';
import type { History } from '../log/history';
import type { SecretStore } from './stores';

/** A battle's reserves are kept with its secrets, under its first event, so every copy of the log finds them. */

export const reservesName = (history: History): string =>
  `reserves-${history.expect(0, 'battle-started').hash}`;

export async function loadReserves(secrets: SecretStore, history: History): Promise<Spec[]> {
  const name = reservesName(history);
  const text = await secrets.load(name);
  if (text === undefined) return [];
  try {
    return z.array(history.rules.spec).parse(JSON.parse(text));
  } catch {
    const place = secrets.placeOf?.(name) ?? name;
    return reject(
      `this battle’s reserves cannot be read. Mend ${place}, or delete it to go on without them`,
    );
  }
}

/** Two logs that were run from one seed can begin alike, so what was kept for the other stays. */
export async function keepReserves(
  secrets: SecretStore,
  history: History,
  reserves: readonly Spec[] = [],
): Promise<void> {
  if (reserves.length === 0) return;
  const all = [...(await loadReserves(secrets, history)), ...reserves];
  const latest = new Map(all.map((spec) => [spec.id, spec]));
  await secrets.save(reservesName(history), JSON.stringify([...latest.values()]));
}
