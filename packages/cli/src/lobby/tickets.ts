import { createHmac, timingSafeEqual } from 'node:crypto';
import { freshSeed } from '../files/secrets';

/**
 * A browser is opened with a ticket, which its page trades once for the lobby's key, because other
 * users of this machine can read a command line for as long as that browser runs.
 */

const signed = (key: string, nonce: string): string =>
  nonce + createHmac('sha256', key).update(nonce).digest('hex').slice(0, 32);

/** The lobby's address, with a new ticket in place of its key. */
export const withTicket = (address: string): string =>
  address.replace(/(?<=#key=)\w+/, (key) => signed(key, freshSeed()));

/** Makes a check that passes each ticket for this key once. */
export function ticketCollector(key: string): (ticket: string) => boolean {
  const spent = new Set<string>();
  return (ticket) => {
    if (!/^[0-9a-f]{64}$/.test(ticket) || spent.has(ticket)) return false;
    const valid = timingSafeEqual(
      Buffer.from(ticket),
      Buffer.from(signed(key, ticket.slice(0, 32))),
    );
    if (valid) spent.add(ticket);
    return valid;
  };
}
