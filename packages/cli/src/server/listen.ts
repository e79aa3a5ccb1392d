import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { codeOf } from '../files/system-error';
import { Failure } from '../terminal/failure';

export interface Binding {
  /** The address to listen on; every interface if there is none. */
  readonly host: string | undefined;
  readonly port: number;
  /** Called before any free port is taken in place of `port`. Without it, a port in use is an error. */
  readonly onPortInUse?: (() => void) | undefined;
}

const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: 'it is in use. End the program that has it, or choose another with --port',
  EACCES: 'permission is denied',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'this machine has no such address',
};

export class PortInUse extends Failure {
  constructor(
    readonly port: number,
    message: string,
  ) {
    super(message);
  }
}

/** Serves an app over HTTP, and returns once it is listening. */
export async function listen(
  app: { readonly fetch: Parameters<typeof getRequestListener>[0] },
  { host, port, onPortInUse }: Binding,
): Promise<{ readonly port: number; readonly close: () => void }> {
  const answer = getRequestListener(app.fetch, {
    // A path too malformed to reach the app is one more path that leads to nothing.
    errorHandler: () => new Response('There is nothing here.', { status: 404 }),
  });
  const server = createServer((request, response) => void answer(request, response));
  try {
    await once(server.listen({ host, port }), 'listening');
    const close = (): void => server.close().closeAllConnections();
    return { port: (server.address() as AddressInfo).port, close };
  } catch (error) {
    const code = codeOf(error) ?? '';
    if (code === 'EADDRINUSE' && onPortInUse) {
      onPortInUse();
      return listen(app, { host, port: 0 });
    }
    const place = host === undefined ? `port ${port}` : `port ${port} of ${host}`;
    const message = `cannot serve on ${place}: ${CAUSES[code] ?? (error as Error).message}`;
    throw code === 'EADDRINUSE' ? new PortInUse(port, message) : new Failure(message);
  }
}
