import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readSiteFile } from '../files/installed';
import { codeOf } from '../files/system-error';
import { Failure } from '../terminal/failure';
import { warn } from '../terminal/output';

/** The one log that is served. Its `version` changes whenever it does. */
export interface Served {
  version(): string;
  read(): Promise<string | Buffer>;
}

const HOST = '127.0.0.1';

/** A browser keeps recorded battles by address, so the port stays the same where it can. */
const USUAL_PORT = 4680;

const HEADERS = {
  'cache-control': 'no-cache',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'x-frame-options': 'SAMEORIGIN',
  'referrer-policy': 'no-referrer',
};

interface Reply {
  readonly status: number;
  readonly body?: string | Buffer;
  readonly type?: string;
  readonly etag?: string;
}

/** Serves the viewer and one log on loopback, and gives the address. */
export async function serve(battle: Served | undefined, port: number | undefined): Promise<string> {
  const tag = battle ? '<broadside-app src="battle.jsonl" live>' : '<broadside-app>';
  const page = {
    status: 200,
    type: 'text/html',
    body: readSiteFile('index.html').replace('<broadside-app>', tag),
  };
  const script = { status: 200, type: 'text/javascript', body: readSiteFile('broadside.js') };

  async function reply({ method, url = '', headers, socket }: IncomingMessage): Promise<Reply> {
    // Another site can point its own name at this address, but cannot make a browser send ours.
    const names = [HOST, 'localhost'].map(
      (name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host,
    );
    if (!names.includes(headers.host?.toLowerCase() ?? ''))
      return { status: 403, body: 'This server answers only to its own address.' };
    if (method !== 'GET' && method !== 'HEAD')
      return { status: 405, body: 'This server only shows a battle.' };

    const [path] = url.split('?');
    if (path === '/' || path === '/index.html') return page;
    if (path === '/broadside.js') return script;
    if (path !== '/battle.jsonl' || !battle) return { status: 404, body: 'There is nothing here.' };
    const etag = `"${started}-${battle.version()}"`;
    return headers['if-none-match'] === etag
      ? { status: 304, etag }
      : { status: 200, etag, body: await battle.read() };
  }

  const started = Date.now();
  const server = createServer((request, response) => {
    void reply(request)
      .catch((): Reply => ({ status: 404, body: 'The log can no longer be read.' }))
      .then(({ status, body, type = 'text/plain', etag }) => {
        response
          .writeHead(status, {
            ...HEADERS,
            'content-type': `${type}; charset=utf-8`,
            ...(etag && { etag }),
          })
          .end(body);
      });
  });
  await listen(server, port);
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
  } catch (error) {
    const taken = codeOf(error) === 'EADDRINUSE';
    if (!taken || port !== undefined) {
      throw new Failure(
        `cannot serve on port ${port ?? USUAL_PORT}: ${taken ? 'it is in use' : (error as Error).message}`,
      );
    }
    warn(
      `Port ${USUAL_PORT} is in use, so another is taken. Battles that the browser recorded there will not be listed here.`,
    );
    await listen(server, 0);
  }
}
