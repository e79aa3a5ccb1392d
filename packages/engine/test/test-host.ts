import { firstValueFrom } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
import {
  chainName,
  formatLog,
  GAME_MASTER,
  GAMES,
  HostedTable,
  linksOf,
  LiveBattle,
  NO_SETTINGS,
  SeatClient,
  statusOf,
  TableSettings,
  tailOf,
  unwrap,
} from '../src';
import { CutTable } from './cut-table';
import { DUEL, SECRET, shot } from './duel';
import { MemorySecrets, MemoryStore } from './memory-store';
import { sha256 } from './verifier';

/** Lets this many milliseconds of faked time pass. */
export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** A hosted table in memory, on a faked clock. A seat's token is its name. */
export class TestHost {
  settings = NO_SETTINGS;
  secrets = new MemorySecrets([SECRET], 'host');
  battle;
  table;

  constructor(public store) {
    this.secrets.saved.set(chainName(SECRET), SECRET);
  }

  /** By default the duel with cut dice: Ana has the cruiser, and Ben the corvette. */
  static async of(
    file = DUEL,
    seats = { Ana: ['cruiser'], Ben: ['Empire'] },
    { timeline } = new CutTable(file),
  ) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.clearAllTimers().useRealTimers());
    const host = await new TestHost(new MemoryStore(formatLog(timeline.events))).restart();
    for (const [name, what] of Object.entries(seats)) unwrap(await host.table.setSeat(name, what));
    return host;
  }

  async restart() {
    this.table?.close();
    this.battle?.close();
    const now = () => '2026-01-01T20:00:00Z';
    this.battle = unwrap(
      await LiveBattle.open(this.store, { games: GAMES, secrets: this.secrets, now }),
    );
    this.table = new HostedTable(this.battle, this.settings, async (settings) => {
      this.settings = TableSettings.parse(JSON.parse(JSON.stringify(settings)));
    });
    return this;
  }

  get timeline() {
    return this.battle.timeline;
  }

  post(seat, route, body) {
    const seen = ['order', 'answer', 'cut'].includes(route) && { after: this.timeline.length - 1 };
    return this.table.post(seat, route, { ...seen, ...body });
  }

  /** A player's shot that is not evaded, so that its dice are due. */
  async anaFires(fields = {}) {
    const reply = unwrap(await this.post('Ana', 'order', { order: shot(fields) }));
    unwrap(await this.post(GAME_MASTER, 'answer', { answer: 'no' }));
    return reply;
  }

  /** The HTTP status that a request would get. */
  async status(seat, route, body) {
    const result = await this.post(seat, route, body);
    return result.ok ? 200 : statusOf(result.problems);
  }

  /** A device that polls, and cuts only when the test says so. */
  async device(seat) {
    const secret = sha256(seat);
    const chain = chainName(secret);
    unwrap(await this.post(seat, 'chain', { link: chain }));
    const cut = async () => {
      const { used } = this.timeline.fold.record.chains.find(({ name }) => name === chain);
      return this.post(seat, 'cut', { link: linksOf(secret)[used] });
    };
    let polling;
    const poll = () => {
      const query = { after: this.timeline.length - 1, wait: 25, chain };
      polling = this.table.poll$(seat, query).subscribe(() => queueMicrotask(poll));
    };
    poll();
    return { cut, leave: () => polling.unsubscribe() };
  }

  /** Stands in for the network and the HTTP server. A test may wrap it to lose or alter what passes. */
  serve = async (url, { headers, body, signal }) => {
    const { pathname, searchParams } = new URL(url);
    const seat = headers.Authorization.replace('Bearer ', '');
    const query = Object.fromEntries(searchParams);
    if (body === undefined) {
      const reply$ = this.table.poll$(seat, { ...query, after: +query.after, wait: +query.wait });
      const aborted = new Promise((_, fail) => signal.addEventListener('abort', fail));
      return { status: 200, json: await Promise.race([firstValueFrom(reply$), aborted]) };
    }
    const result = await this.table.post(seat, pathname.replace('/api/', ''), JSON.parse(body));
    return result.ok
      ? { status: 200, json: result.value }
      : { status: statusOf(result.problems), json: result };
  };

  /** A running seat client. Give it the stores of an earlier one to restart that device. */
  async join(seat, stores = storesOf(seat)) {
    const fetch = async (url, init) => {
      const { status, json } = await this.serve(url, init);
      return { status, text: async () => JSON.stringify(json) };
    };
    const opening = SeatClient.open(`http://host.test/#seat=${seat}`, {
      ...stores,
      fetch,
      games: GAMES,
    });
    await pass();
    const client = unwrap(await opening);
    onTestFinished(() => client.close());
    client.start();
    await pass(300);
    return Object.assign(client, {
      stores,
      order: (order) => client.submit({ kind: 'order', order }),
      answer: (answer) => client.submit({ kind: 'answer', answer }),
    });
  }
}

export function storesOf(device) {
  const lines = [];
  const copy = new MemoryStore('');
  copy.append = async (head, change) => {
    const { lines, reset } = tailOf(copy.text, head);
    if (lines || (head && reset)) return 'stale';
    copy.text += change.lines;
    return 'stored';
  };
  const journal = { read: async () => [...lines], add: async (line) => void lines.push(line) };
  return { copy, journal, secrets: new MemorySecrets([], device) };
}
