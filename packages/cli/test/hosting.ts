import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { workplace } from './terminal';

export const SEATS = ['--seat', 'Ana=Rebel', '--seat', 'Ben=corvette'];

/** Runs the built `broadside host` on loopback, and gives a caller of its API for each link. */
export async function startHost(place, ...args) {
  const child = place.start('host', ...args, '--bind', '127.0.0.1', '--json');
  let said = '';
  child.stderr.on('data', (more) => (said += more));
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    once(child, 'close').then(() => Promise.reject(new Error(`the host ended: ${said}`))),
  ]);
  const links = JSON.parse(line);
  const seats = Object.entries(links.seats).map(([name, link]) => [name, caller(link)]);
  return {
    links,
    gm: caller(links.gm),
    watcher: caller(links.watch),
    ...Object.fromEntries(seats),
    said: () => said,
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      await once(child, 'close');
    },
  };
}

/** Runs the built `broadside view`, whose tables listen on loopback, and gives a caller of its lobby. */
export async function startLobby(place, ...args) {
  const loopback = ['--port', 0, '--table-port', 0, '--table-bind', '127.0.0.1'];
  const child = place.start('view', '--no-open', ...loopback, ...args);
  const [line] = await once(createInterface(child.stdout), 'line');
  const address = new URL(/http\S+/.exec(line)[0]);
  const key = address.hash.replace('#key=', '');
  return {
    address,
    async ask(method, path, body, headers = { authorization: `Bearer ${key}` }) {
      const sent = request(new URL(`lobby/${path}`, address), { method, headers });
      const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
      const reply = await text(response);
      const isJson = response.headers['content-type']?.includes('json');
      const { statusCode: status } = response;
      return { status, headers: response.headers, body: isJson ? JSON.parse(reply) : reply };
    },
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'close');
    },
  };
}

/** Takes a port on loopback until the test ends, or until the function that it gives is called. */
export async function occupy(port) {
  const server = createServer().listen(Number(port), '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return () => once(server.close(), 'close');
}

/** A new table for the duel, in the log `log`. Ana has the cruiser, and Ben the corvette. */
export async function hostedDuel(...args) {
  const place = workplace();
  const host = await startHost(place, 'duel.yaml', '-o', 'log', '--port', 0, ...SEATS, ...args);
  return { place, ...host };
}

/** Calls a route as the seat of a link: a GET, or with a body a POST. */
export function caller(link) {
  const [base, token] = link.split('#seat=');
  async function call(route, body, init = {}) {
    const response = await fetch(`${base}api/${route}`, {
      headers: { authorization: `Bearer ${token}` },
      ...(body !== undefined && {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
      ...init,
    });
    const reply = JSON.parse(await text(response.body));
    const events = (reply.lines ?? '').split('\n').filter(Boolean).map(JSON.parse);
    return { status: response.status, headers: response.headers, events, ...reply };
  }
  return Object.assign(call, { token });
}

/** A device's chain, from link 0 to its secret, worked out as the log format says. */
export function chainFrom(secret) {
  const links = [secret];
  while (links.length <= 10_000)
    links.push(createHash('sha256').update(links.at(-1)).digest('hex'));
  return links.reverse();
}
