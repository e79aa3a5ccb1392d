// A real `broadside host` on loopback, with 8 seats that cut and 200 watchers, all long-polling.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { median, percentile } from './timing.js';

const BIN = fileURLToPath(new URL('../dist/cli/broadside.js', import.meta.url));
const [SEATS, WATCHERS, WARM_UP, ORDERS] = [8, 200, 8, 40];
const PAUSE_MS = 400;
const seats = Array.from({ length: SEATS }, (_, index) => index);

/** Guns that always hit and never harm, so that every shot has three rolls and no ship is lost. */
const FLEET = {
  rules: 'd6-capital',
  ships: seats.map((index) => ({
    ...{ id: `ship-${index}`, side: `Side ${index % 2}`, length: 600, hull: '20D', shields: '2D' },
    crew: { gunnery: '12D' },
    weapons: [{ id: 'gun', arcs: { front: 1 }, fireControl: '3D', damage: '1D' }],
  })),
};
const shotBy = (index) => ({
  ...{ do: 'fire', ship: `ship-${index}`, weapon: 'gun', range: 'short' },
  target: `ship-${(index + 1) % SEATS}`,
});
const freshSecret = () => randomBytes(32).toString('hex');

/** Writes a log with cut dice, of whole rounds up to so many events. It gives the last `seq`. */
function writeLog(engine, home, events) {
  const { chainName, decide, formatLog, LogFeed, readBattleFile, startBattle, unwrap } = engine;
  const secret = freshSecret();
  const chain = chainName(secret);
  const feed = new LogFeed({
    timeline: unwrap(startBattle(unwrap(readBattleFile(FLEET)), { chain })),
  });
  const { timeline } = feed;
  while (timeline.length < events) {
    for (const order of [...seats.map(shotBy), 'end-round']) {
      const change = decide(timeline, { kind: 'order', order }, { secrets: () => secret });
      feed.grow(unwrap(change).after);
    }
  }
  mkdirSync(join(home, 'secrets'));
  writeFileSync(join(home, 'secrets', chain), secret);
  writeFileSync(join(home, 'log'), formatLog(timeline.events));
  return timeline.length - 1;
}

function callerOf(link, agent) {
  const [base, token] = link.split('#seat=');
  const headers = { authorization: `Bearer ${token}` };
  return async (route, body) => {
    const sent = request(`${base}api/${route}`, { agent, headers, method: body ? 'POST' : 'GET' });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    const reply = await json(response);
    assert.equal(response.statusCode, 200, JSON.stringify(reply));
    return { ...reply, last: parseInt(reply.receipt) };
  };
}

/** Follows the log as a page does, and cuts when its chain is asked. */
async function follow(call, after, heard, chain) {
  const offer = chain ? `&chain=${chain[0]}` : '';
  for (let cuts = 0; ;) {
    let reply = await call(`log?after=${after}&wait=30${offer}`);
    while (chain && reply.pending?.cut?.chain === chain[0])
      reply = await call('cut', { after: reply.last, link: chain[++cuts] });
    after = reply.last;
    heard(reply);
  }
}

function freshChain() {
  const links = [freshSecret()];
  while (links.length <= 10_000) links.push(hash('sha256', links.at(-1)));
  return links.reverse();
}

async function timeOrders(links, after, agent) {
  const gm = callerOf(links.gm, agent);
  const finished = seats.map(() => after);
  let [onNews, onFailure] = [() => undefined, () => undefined];
  const players = Object.values(links.seats).map((link) => callerOf(link, agent));
  const start = (...args) => follow(...args).catch((error) => onFailure(error));
  for (const [index, call] of players.entries()) {
    const chain = freshChain();
    await call('standing', { choices: { evade: false } });
    after = (await call('chain', { link: chain[0] })).last;
    const heard = ({ last, pending }) => {
      if (!pending) finished[index] = last;
      onNews();
    };
    start(call, after, heard, chain);
  }
  for (let count = 0; count < WATCHERS; count++)
    start(callerOf(links.watch, agent), after, () => undefined);

  async function give(seat, order) {
    await sleep(PAUSE_MS);
    const started = performance.now();
    const everywhere = new Promise((resolve, fail) => {
      onNews = () => finished.every((seq) => seq > after) && resolve();
      onFailure = fail;
    });
    await Promise.all([seat('order', { after, order }), everywhere]);
    after = finished[0];
    return performance.now() - started;
  }
  const times = [];
  while (times.length < WARM_UP + ORDERS) {
    for (const index of seats) times.push(await give(players[index], shotBy(index)));
    await give(gm, 'end-round');
  }
  return { times: times.slice(WARM_UP), log: (await gm('log?after=-1')).lines };
}

/** The milliseconds from sending an order with three cut rolls until every seat has all of it. */
export async function hostedOrderMs(engine, events) {
  const home = mkdtempSync(join(tmpdir(), 'broadside-bench-'));
  const after = writeLog(engine, home, events);
  const named = seats.flatMap((index) => ['--seat', `Player ${index}=ship-${index}`]);
  const host = spawn(
    process.execPath,
    [BIN, 'host', 'log', '--bind', '127.0.0.1', '--port', '0', '--json', ...named],
    {
      cwd: home,
      env: { ...process.env, BROADSIDE_HOME: home },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const agent = new Agent({ keepAlive: true });
  try {
    const [line] = await once(createInterface(host.stdout), 'line');
    const { times, log } = await timeOrders(JSON.parse(line), after, agent);
    const { ok, cuts } = engine.audit(engine.unwrap(engine.readLog(log)));
    const cut = Object.values(cuts.by).reduce((sum, count) => sum + count);
    assert.deepEqual([ok, cut], [true, 3 * (WARM_UP + ORDERS)]);
    return { median: median(times), p95: percentile(times, 0.95) };
  } finally {
    agent.destroy();
    host.kill();
    await once(host, 'close');
    rmSync(home, { recursive: true });
  }
}
