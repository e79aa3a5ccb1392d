import type { HostedTable, LiveLog } from '@broadside/engine';
import { type Context, Hono } from 'hono';
import { getPath } from 'hono/utils/url';
import { safeHeaders, siteRoutes } from '../server/site';
import { complain } from '../terminal/output';
import { authenticate, limitBody, limitOpenRequests, limitRate, noStore, readBody } from './guards';
import type { Bases } from './invitations';
import { type ApiEnv, Refused } from './replies';
import type { SeatFile } from './seat-file';
import { seatRoutes } from './seat-routes';
import { tableRoutes } from './table-routes';

export interface Hosting {
  readonly battle: LiveLog;
  readonly table: HostedTable;
  readonly file: SeatFile;
  /** The path of the address that links carry, ending in a slash. */
  readonly folder: string;
  /** The whole addresses, which are known only once the server has its port. */
  readonly bases: () => Bases;
}

/** All that a host serves: the page to anyone, and the API to those who have a token. */
export function hostApp({ battle, table, file, folder, bases }: Hosting): Hono<ApiEnv> {
  // Some proxies pass their own path on, and others strip it.
  const withoutFolder = (request: Request): string => {
    const { pathname } = new URL(request.url);
    return pathname.startsWith(folder) ? pathname.slice(folder.length - 1) : getPath(request);
  };

  function refuse(context: Context<ApiEnv>, { status, problems }: Refused): Response {
    const receipt = status === 401 || status === 404 ? undefined : battle.timeline.receipt;
    return context.json({ problems, receipt }, status);
  }

  const { rules } = battle.timeline;
  const app = new Hono<ApiEnv>({ getPath: withoutFolder });
  app
    .use(safeHeaders)
    .route('/', siteRoutes(`hosted="${(rules.base ?? rules).id}"`, [rules]))
    .use('/api/*', noStore, authenticate(file), limitRate(), limitOpenRequests())
    // A link may be replaced while a slow body is still arriving.
    .post('/api/*', limitBody, readBody, authenticate(file))
    .route('/api', tableRoutes(battle, table, file))
    .route('/api', seatRoutes(table, file, bases))
    .notFound((context) =>
      `${context.req.path}/` === folder
        ? context.redirect(folder)
        : refuse(context, new Refused(404, 'there is nothing here')),
    )
    .onError((error, context) => {
      if (error instanceof Refused) return refuse(context, error);
      // The cause may name a path on this machine, so only the terminal is told it.
      complain(error.message);
      return refuse(context, new Refused(503, 'the host could not do that; its terminal says why'));
    });
  return app;
}
