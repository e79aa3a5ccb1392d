import { NEVER, type Observable, merge, timer } from 'rxjs';
import * as z from 'zod';
import { failure, type Result, success } from '../base/result';
import { unescapedLink } from '../links/address';
import { codeOfStatus } from './protocol';

/** The platform's `fetch`, as far as a seat uses it. The engine has no type for the `AbortSignal` that it passes. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string; signal: never },
) => Promise<{ readonly status: number; text(): Promise<string> }>;

/** Every platform that has `fetch` has this too. */
declare const AbortController: new () => { readonly signal: never; abort(): void };

export interface SeatLink {
  /** The host's address, ending in a slash. */
  readonly base: string;
  readonly token: string;
}

/** Reads `BASE#seat=TOKEN`, also with the punctuation that a chat puts around it. */
export function parseSeatLink(text: string): SeatLink | undefined {
  const [, address, token] =
    /^[\s<("']*(https?:\/\/[^\s#?]+)(?:\?[^\s#]*)?#(?:\S*&)?seat=([\w-]+)\S*\s*$/i.exec(
      unescapedLink(text),
    ) ?? [];
  if (address === undefined || token === undefined) return undefined;
  return { base: address.replace(/\/(index\.html)?$/, '') + '/', token };
}

/** What the host said, and its status; 0 if it did not answer. */
export type Answered = Result<unknown> & { readonly status: number };

export interface RequestOptions {
  /** Without one, the request is a GET. */
  readonly body?: unknown;
  /** How long the host may take on purpose. */
  readonly waitSeconds?: number;
  /** Gives the request up. */
  readonly cancel$?: Observable<unknown>;
}

/** A request that has had no answer for this long, as on a phone that slept, is given up. */
const TIMEOUT_MS = 20_000;

const Problems = z.object({
  problems: z.array(z.object({ message: z.string(), rule: z.string().optional() })).min(1),
});

export async function request(
  fetch: Fetch,
  { base, token }: SeatLink,
  path: string,
  { body, waitSeconds = 0, cancel$ = NEVER }: RequestOptions = {},
): Promise<Answered> {
  const controller = new AbortController();
  const givingUp = merge(cancel$, timer(TIMEOUT_MS + 1000 * waitSeconds)).subscribe(() =>
    controller.abort(),
  );
  let status = 0;
  try {
    const response = await fetch(`${base}api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      ...(body !== undefined && { body: JSON.stringify(body) }),
      signal: controller.signal,
    });
    const json: unknown = JSON.parse(await response.text());
    status = response.status;
    if (status < 300) return { ...success(json), status };
    const code = status === 429 || status >= 500 ? 'unavailable' : codeOfStatus(status);
    return {
      ...failure(...Problems.parse(json).problems.map((problem) => ({ ...problem, code }))),
      status,
    };
  } catch {
    // A tunnel's error page is no more an answer from the host than silence is.
    return {
      ...failure({ code: 'unavailable', message: `the host at ${base} does not answer` }),
      status,
    };
  } finally {
    givingUp.unsubscribe();
  }
}
