import { pendingAt } from '../driver/pending';
import { isEvent } from '../events/events';
import type { Timeline } from '../log/timeline';
import { DISCORD_POST } from './discord';

/** For an export that holds the whole log, and so its seed. */
export function seedWarnings({ fold: { battle, record }, start }: Timeline): string[] {
  if (record.dice.kind !== 'seeded' || battle.ended || start.diceFrom === 'typed') return [];
  return [
    'this battle is not over and its dice are seeded, so anyone who reads this can foresee its rolls. To play on with dice that nobody can, host it',
  ];
}

const ONLY_HERE =
  /^(?:file:|https?:\/\/(?:(?:[^/]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?:[:/#?]|$))/i;

/** Private and self-assigned addresses, and names that only a home network knows. */
const ONLY_NEARBY =
  /^https?:\/\/(?:(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+|\[f(?:[cd]\w\w|e80):[^\]]*\]|[\w.-]+\.(?:local|lan|home|internal|home\.arpa)|[\w-]+)(?:[:/#?]|$)/i;

/** For an address that opens nothing for someone elsewhere. */
export function reachWarnings(address: string): string[] {
  const instead = 'send them the web page (html) instead';
  if (ONLY_HERE.test(address))
    return [`this link points at your own computer, so it works for nobody else; ${instead}`];
  if (ONLY_NEARBY.test(address))
    return [
      `this link points into your local network, so it works for nobody outside it; ${instead}`,
    ];
  return [];
}

export function lengthWarnings(link: string): string[] {
  if (link.length <= DISCORD_POST) return [];
  const [length, most] = [link.length, DISCORD_POST].map((count) => count.toLocaleString('en'));
  return [
    `this link has ${length ?? ''} characters, too long for a Discord post of ${most ?? ''}; attach the web page (html) there instead`,
  ];
}

/** For a battle file, where running it may not give the same battle. */
export function battleFileWarnings(timeline: Timeline): string[] {
  const pending = pendingAt(timeline);
  const doubtful = timeline.events.filter(
    (event) =>
      isEvent(event, 'dice-rolled') &&
      event.data.diceChanged &&
      timeline.retractedBy(event.seq) === undefined,
  );
  return [
    ...(pending ? [`order ${pending.order} is not finished, so it is left out`] : []),
    ...doubtful.map(
      ({ seq }) =>
        `the total at event ${seq} was kept from a pool of another size, and is refused if this pool cannot give it`,
    ),
  ];
}
