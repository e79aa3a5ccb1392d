import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { games } from '../files/games';
import { safeHeaders, siteRoutes } from './site';

/** The one log that is served. Its `version` changes whenever it does. */
export interface Served {
  version(): string;
  read(): Promise<string>;
}

export const LOOPBACK = '127.0.0.1';

/** The viewer, one log if there is one, and under /lobby the routes by which the page hosts tables. */
export function viewerApp(
  battle: Served | undefined,
  lobby: Hono,
): Hono<{ Bindings: HttpBindings }> {
  const started = Date.now();
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(safeHeaders);
  app.use(async (context, next) => {
    // Another site can point its own name at this address, but cannot make a browser send ours.
    const port = context.env.incoming.socket.localPort ?? 0;
    const names = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
    if (!names.includes(context.req.header('host')?.toLowerCase() ?? ''))
      return context.text('This server answers only to its own address.', 403);
    return next();
  });
  app.route('/lobby', lobby);
  app.use(async (context, next) =>
    ['GET', 'HEAD'].includes(context.req.method)
      ? next()
      : context.text('This can only be read.', 405),
  );
  app.route('/', siteRoutes(battle ? 'lobby src="battle.jsonl" live' : 'lobby', games()));
  if (battle) {
    app.get('/battle.jsonl', async (context) => {
      const etag = `"${started}-${battle.version()}"`;
      return context.req.header('if-none-match') === etag
        ? context.body(null, 304, { etag })
        : context.text(await battle.read(), 200, { etag });
    });
  }
  app.notFound((context) => context.text('There is nothing here.', 404));
  app.onError((_error, context) => context.text('The log can no longer be read.', 404));
  return app;
}
