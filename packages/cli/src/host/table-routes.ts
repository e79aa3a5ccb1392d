import {
  type HostedTable,
  type LiveLog,
  type PollQuery,
  type Reply,
  TABLE_ROUTES,
} from '@broadside/engine';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import {
  debounceTime,
  filter,
  firstValueFrom,
  fromEvent,
  merge,
  type Observable,
  share,
  switchMap,
  take,
  takeUntil,
  timer,
} from 'rxjs';
import { HOST_LIMITS } from './limits';
import { type ApiEnv, orRefuse, Refused, UNKNOWN_TOKEN } from './replies';
import type { Seat, SeatFile } from './seat-file';

/** Watchers are answered once the log has been still this long, or else after the longer time. */
const LULL_MS = 80;
const LONGEST_DELAY_MS = 500;
/** A shorter reply crosses the network sooner than it is compressed. */
const COMPRESS_FROM_BYTES = 4096;

/** Reading the log and adding to it. The table decides everything; these routes only carry it over HTTP. */
export function tableRoutes(battle: LiveLog, table: HostedTable, file: SeatFile): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();
  const compressed = compress({ threshold: COMPRESS_FROM_BYTES });
  const lull$ = merge(battle.updates$.pipe(debounceTime(LULL_MS)), timer(LONGEST_DELAY_MS)).pipe(
    take(1),
    share(),
  );

  /** An order is written in several steps, and answering a crowd after each would hold up the cuts between them. */
  function replyTo(seat: Seat, poll: PollQuery): Observable<Reply> {
    const reply$ = table.poll$(seat, poll);
    if (seat !== null || poll.wait === 0) return reply$;
    return reply$.pipe(
      switchMap(() => lull$),
      switchMap(() => table.poll$(seat, { ...poll, wait: 0 })),
    );
  }

  routes.get('/log', compressed, async (context) => {
    const { seat, token } = context.var;
    const { after = '-1', wait = '0', chain, view } = context.req.query();
    if (!/^(-1|\d{1,9})$/.test(after))
      throw new Refused(400, '"after" is the number of an event, or -1 for the whole log');
    if (!/^\d+(\.\d+)?$/.test(wait)) throw new Refused(400, '"wait" is a number of seconds');

    const poll = {
      after: Number(after),
      wait: Math.min(Number(wait), HOST_LIMITS.waitSeconds),
      chain,
      view,
    };
    const hungUp$ = fromEvent(context.env.outgoing, 'close');
    const revoked$ = file.revoked$.pipe(filter((revoked) => revoked === token));
    const reply$ = replyTo(seat, poll).pipe(takeUntil(merge(hungUp$, revoked$)));
    const reply = await firstValueFrom(reply$, { defaultValue: undefined });
    if (!reply) throw new Refused(401, UNKNOWN_TOKEN);
    return send(context, reply);
  });

  for (const route of TABLE_ROUTES) {
    routes.post(`/${route}`, compressed, async (context) =>
      send(context, orRefuse(await table.post(context.var.seat, route, context.var.body))),
    );
  }
  return routes;
}

function send(context: Context<ApiEnv>, reply: Reply): Response {
  context.set('logCharacters', reply.lines.length);
  const json = JSON.stringify(reply);
  // Compression goes by the stated length.
  const length = `${Buffer.byteLength(json)}`;
  return context.body(json, 200, { 'content-type': 'application/json', 'content-length': length });
}
