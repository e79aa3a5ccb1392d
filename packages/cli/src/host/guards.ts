import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { HOST_LIMITS } from './limits';
import { type ApiEnv, Refused, UNKNOWN_TOKEN } from './replies';
import type { Seat, SeatFile } from './seat-file';

/** The checks that a request passes before the table hears of it. */

type Guard = MiddlewareHandler<ApiEnv>;

const kindOf = (seat: Seat): 'seat' | 'watchers' => (seat === null ? 'watchers' : 'seat');

export const authenticate =
  (file: SeatFile): Guard =>
  async (context, next) => {
    const [, token = ''] = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '') ?? [];
    const seat = file.seatOf(token);
    if (seat === undefined) {
      context.header('www-authenticate', 'Bearer');
      throw new Refused(401, UNKNOWN_TOKEN);
    }
    context.set('seat', seat);
    context.set('token', token);
    await next();
  };

export function limitRate(): Guard {
  const { rate, rateSeconds: duration, charactersARequest } = HOST_LIMITS;
  const limiters = {
    seat: new RateLimiterMemory({ points: rate.seat, duration }),
    watchers: new RateLimiterMemory({ points: rate.watchers, duration }),
  };
  return async (context, next) => {
    const { seat, token } = context.var;
    const limiter = limiters[kindOf(seat)];
    const { consumedPoints, msBeforeNext } = await limiter.penalty(token);
    if (consumedPoints > limiter.points) {
      context.header('retry-after', `${Math.ceil(msBeforeNext / 1000)}`);
      throw new Refused(
        429,
        `this link has made more than the limit of ${limiter.points} requests in ${duration} seconds`,
      );
    }
    await next();
    const extra = Math.floor((context.get('logCharacters') ?? 0) / charactersARequest);
    if (extra > 0) await limiter.penalty(token, extra);
  };
}

export function limitOpenRequests(): Guard {
  const open = new Map<string, number>();
  return async (context, next) => {
    const { seat, token } = context.var;
    const count = (change: number): unknown => open.set(token, (open.get(token) ?? 0) + change);
    const most = HOST_LIMITS.openRequests[kindOf(seat)];
    if ((open.get(token) ?? 0) >= most) {
      context.header('retry-after', '1');
      throw new Refused(429, `this link already has the limit of ${most} requests waiting`);
    }
    count(1);
    await next().finally(() => count(-1));
  };
}

export const limitBody: Guard = bodyLimit({
  maxSize: HOST_LIMITS.bodyBytes,
  onError() {
    throw new Refused(413, `the body of a request is at most ${HOST_LIMITS.bodyBytes} bytes`);
  },
});

export const readBody: Guard = async (context, next) => {
  const body = await context.req.json<unknown>().catch(() => {
    throw new Refused(400, 'the body of this request is not JSON');
  });
  context.set('body', body);
  await next();
};

/** Replies hold tokens and the battle, which no browser or proxy should keep. */
export const noStore: Guard = async (context, next) => {
  context.header('cache-control', 'no-store');
  await next();
};
