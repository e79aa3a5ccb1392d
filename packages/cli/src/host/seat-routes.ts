import { GAME_MASTER, type HostedTable, LIMITS } from '@broadside/engine';
import { type Context, Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import * as z from 'zod';
import { type Bases, invitationsTo } from './invitations';
import { type ApiEnv, orRefuse, Refused } from './replies';
import type { SeatFile } from './seat-file';

const Name = z.string().max(LIMITS.name);

const gameMasterOnly = createMiddleware<ApiEnv>(async (context, next) => {
  if (context.var.seat !== GAME_MASTER)
    throw new Refused(403, 'only the game master may see or change the seats');
  await next();
});

/** The game master's routes for seats and links. Each replies with all the links as they now are. */
export function seatRoutes(table: HostedTable, file: SeatFile, bases: () => Bases): Hono<ApiEnv> {
  const links = (context: Context): Response => context.json(invitationsTo(bases(), table, file));

  const routes = new Hono<ApiEnv>();
  routes
    .get('/seats', gameMasterOnly, links)
    .post('/seat', gameMasterOnly, async (context) => {
      const { name, what } = read(context, { name: Name, what: z.array(Name) });
      await file.admit(orRefuse(await table.setSeat(name, what)).name);
      return links(context);
    })
    .post('/remove-seat', gameMasterOnly, async (context) => {
      const { name } = read(context, { name: Name });
      if (!table.view.seats.some((seat) => seat.name === name))
        throw new Refused(400, `there is no player "${name}"`);
      await file.removeToken(name);
      orRefuse(await table.removeSeat(name));
      return links(context);
    })
    .post('/replace-link', gameMasterOnly, async (context) => {
      const { name } = read(context, { name: Name.nullable() });
      if (!file.tokens.some(({ seat }) => seat === name))
        throw new Refused(400, `there is no seat "${name ?? ''}"`);
      await file.replaceToken(name);
      return links(context);
    });
  return routes;
}

function read<S extends z.ZodRawShape>(
  context: Context<ApiEnv>,
  shape: S,
): z.infer<z.ZodObject<S>> {
  const body = z.object(shape).safeParse(context.var.body);
  if (body.success) return body.data;
  const keys = Object.keys(shape).join(' and ');
  throw new Refused(
    400,
    `this request takes ${keys}; a name is text of at most ${LIMITS.name} characters`,
  );
}
