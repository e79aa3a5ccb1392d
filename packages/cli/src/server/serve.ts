import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { games } from '../files/games';
import { warn } from '../terminal/output';
import { listen } from './listen';
import { safeHeaders, siteRoutes } from './site';

/** The one log that is served. Its `version` changes whenever it does. */
export interface Served {
  version(): string;
  read(): Promise<string>;
}

const HOST = '127.0.0.1';

/** A browser keeps recorded battles by address, so the port stays the same where it can. */
const USUAL_PORT = 4680;

/** Serves the viewer and one log on loopback, and gives the address. */
export async function serve(battle: Served | undefined, port: number | undefined): Promise<string> {
  const onPortInUse = (): void =>
    warn(
      `Port ${USUAL_PORT} is in use, so another is taken. Battles that the browser recorded there will not be listed here.`,
    );
  const binding = port === undefined ? { port: USUAL_PORT, onPortInUse } : { port };
  const server = await listen(viewerApp(battle), { host: HOST, ...binding });
  return `http://${HOST}:${server.port}/`;
}

function viewerApp(battle: Served | undefined): Hono<{ Bindings: HttpBindings }> {
  const started = Date.now();
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(safeHeaders);
  app.use(async (context, next) => {
    // Another site can point its own name at this address, but cannot make a browser send ours.
    const port = context.env.incoming.socket.localPort ?? 0;
    const names = [HOST, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
    if (!names.includes(context.req.header('host')?.toLowerCase() ?? ''))
      return context.text('This server answers only to its own address.', 403);
    if (!['GET', 'HEAD'].includes(context.req.method))
      return context.text('This server only shows a battle.', 405);
    return next();
  });
  app.route('/', siteRoutes(battle ? 'src="battle.jsonl" live' : '', games()));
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
