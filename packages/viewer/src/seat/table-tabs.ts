import { distinctUntilChanged, filter, finalize, fromEvent, map } from 'rxjs';
import { randomHex } from '../storage/stores';

/** A browser opens only six connections to one host, and orders and pages need some of them. */
const MOST_HOLDING = 3;
/** A tab asks the host at least this often for as long as it is open. */
const GONE_AFTER_MS = 30_000;

/** Counts this browser's tabs at one host, so that a crowd of them does not hold every connection open. */
export class TableTabs {
  readonly #id = randomHex(8);
  readonly #channel = new BroadcastChannel('broadside table');
  readonly #lastHeard = new Map<string, number>();

  /** Emits when there come to be too many. The tabs are counted for as long as it is subscribed to. */
  readonly crowded$ = fromEvent<MessageEvent<string>>(this.#channel, 'message').pipe(
    map(({ data }) => {
      this.#lastHeard.set(data, Date.now());
      return this.#crowded;
    }),
    distinctUntilChanged(),
    filter(Boolean),
    finalize(() => this.#channel.close()),
  );

  get #crowded(): boolean {
    const open = [...this.#lastHeard.values()].filter((at) => Date.now() - at < GONE_AFTER_MS);
    return open.length >= MOST_HOLDING;
  }

  /** Call it before each request for news: it also tells the other tabs that this one is there. */
  mayHold(): boolean {
    this.#channel.postMessage(this.#id);
    return !this.#crowded;
  }
}
