import { Handover, LIMITS, Queue, Refusal, reject } from '@broadside/engine';
import { Hono, type MiddlewareHandler } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { SecretFiles } from '../files/secrets';
import { noStore } from '../host/guards';
import { PortInUse } from '../server/listen';
import { readSaved, savedPath } from './battle-folder';
import type { Tables } from './tables';
import { ticketCollector } from './tickets';

/** A log grows when it is quoted as JSON. */
const MOST_BYTES = 2 * LIMITS.logText;

/** So that a double tap finds the work of the first one done. */
function oneAtATime(): MiddlewareHandler {
  const queue = new Queue();
  return (_context, next) => queue.run(next);
}

/**
 * What the page asks of its own Broadside. Only the page that was opened with `key` is answered, and a
 * browser lets no other site send that header. `serveAt` gives the page's address at another port.
 */
export function lobbyRoutes(
  key: string,
  tables: Tables,
  serveAt: (port: number) => Promise<string>,
): Hono {
  const routes = new Hono();
  const collect = ticketCollector(key);
  routes
    .use(noStore)
    .get('/key', (context, next) => {
      const ticket = context.req.header('authorization')?.replace('Bearer ', '') ?? '';
      return collect(ticket) ? context.json(key) : next();
    })
    .use(bearerAuth({ token: key }), oneAtATime(), bodyLimit({ maxSize: MOST_BYTES }))
    .get('/key', (context) => context.json(key))
    .get('/battles', async (context) => context.json(await tables.list()))
    .put('/battles/:name', async (context) => {
      const handover = Handover.safeParse(await context.req.json().catch(() => undefined));
      await tables.receive(
        context.req.param('name'),
        handover.data ?? reject('this request takes log, secret, reserves and seats'),
      );
      return context.json(null);
    })
    .get('/battles/:name', async (context) =>
      context.json(await readSaved(savedPath(context.req.param('name')))),
    )
    .delete('/battles/:name', async (context) => {
      await tables.delete(context.req.param('name'));
      return context.json(null);
    })
    .get('/reserves/:name{reserves-[0-9a-f]+}', async (context) =>
      context.json((await new SecretFiles('.').load(context.req.param('name'))) ?? null),
    )
    .get('/tables/:name', (context) => context.json(tables.open(context.req.param('name'))))
    .put('/tables/:name', async (context) => {
      const anyPort = context.req.query('port') === 'any';
      await tables.host(context.req.param('name'), anyPort ? { port: 0 } : {});
      return context.json(null);
    })
    .delete('/tables/:name', async (context) => {
      await tables.stop(context.req.param('name'));
      return context.json(null);
    })
    .put('/ports/:port{[0-9]{1,5}}', async (context) =>
      context.json(await serveAt(Number(context.req.param('port')))),
    )
    .onError((error, context) =>
      error instanceof HTTPException
        ? error.getResponse()
        : context.json(
            { problems: error instanceof Refusal ? error.problems : [{ message: error.message }] },
            error instanceof PortInUse ? 409 : 400,
          ),
    );
  return routes;
}
