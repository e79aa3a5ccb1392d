import { setTimeout as sleep } from 'node:timers/promises';
import { discordPosts } from '@broadside/engine';
import type { News } from './news';

const TIMEOUT_MS = 10_000;
/** After a failure that may pass, the pause doubles from the first of these to the second. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 60_000];
const NO_LINK_PREVIEWS = 4;
/** Discord's code for a post to a forum channel that names no thread. */
const NEEDS_THREAD = 220_001;

interface Answer {
  /** 0 if Discord did not answer. */
  readonly status: number;
  readonly code?: unknown;
  readonly message?: unknown;
  /** How long Discord asks to be left alone. */
  readonly waitMs: number;
}

/** Posts to a Discord channel in the background. Its address is a secret, so no message has it. */
export class Webhook {
  readonly #waiting: News[] = [];
  readonly #closing = new AbortController();
  #sending: Promise<void> | undefined;
  #pauseMs = 0;

  constructor(
    private readonly address: URL,
    private readonly warn: (message: string) => void,
    /** Hears the `until` of news that the channel has been told. */
    private readonly onPosted: (until: number) => void,
  ) {}

  /** Returns at once. News that piles up behind a slow post goes out together. */
  post(news: News): void {
    if (this.#closing.signal.aborted) return;
    this.#waiting.push(news);
    // Once the webhook is closed, whatever it was waiting for throws.
    this.#sending ??= this.#sendAll().catch(() => undefined);
  }

  /** Gives what is waiting some time to go out, and then stops. */
  async close(withinMs: number): Promise<void> {
    const timer = setTimeout(() => this.#closing.abort(), withinMs);
    await this.#sending;
    clearTimeout(timer);
    this.#closing.abort();
    if (this.#waiting.length > 0)
      this.warn(
        'Discord has not had every post. The rest go out when you host with a webhook again.',
      );
  }

  async #sendAll(): Promise<void> {
    do {
      const batch = [...this.#waiting];
      for (const post of discordPosts(batch.flatMap(({ lines }) => lines))) await this.#send(post);
      this.#waiting.splice(0, batch.length);
      const until = batch.findLast((news) => news.until !== undefined)?.until;
      if (until !== undefined) this.onPosted(until);
    } while (this.#waiting.length > 0);
    this.#sending = undefined;
  }

  async #send(content: string): Promise<void> {
    const { signal } = this.#closing;
    for (let failures = 0; ;) {
      await sleep(this.#pauseMs, null, { signal });
      const answer = await this.#request(content);
      const { status, waitMs } = answer;
      this.#pauseMs = waitMs;
      if (status >= 200 && status < 300) return;
      signal.throwIfAborted();
      if (status === 429) this.#pauseMs ||= FIRST_PAUSE_MS;
      else if (status === 0 || status >= 500) {
        if (failures === 1) this.warn(`${this.#inWords(answer)}, so posts wait until it is back.`);
        this.#pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS);
      } else {
        this.#refused(answer);
        return;
      }
    }
  }

  #refused(answer: Answer): void {
    const needsThread = answer.code === NEEDS_THREAD;
    if (answer.status === 400 && !needsThread)
      return this.warn(`${this.#inWords(answer)}, so one post was left out.`);
    const advice = needsThread
      ? 'This is a forum channel: add ?thread_id= and the id of one of its posts to the webhook’s address'
      : 'Copy the webhook’s address from Discord again';
    this.warn(`${this.#inWords(answer)}, so nothing more is posted. ${advice}, and host again.`);
    this.#closing.abort();
    this.#closing.signal.throwIfAborted();
  }

  #inWords({ status, message }: Answer): string {
    if (status === 0) return 'Discord does not answer';
    const secret = this.address.pathname.split('/').findLast(Boolean) ?? this.address.href;
    const why =
      typeof message === 'string' ? ` (${message.replaceAll(secret, '…').slice(0, 200)})` : '';
    return `Discord answered ${status}${why}`;
  }

  async #request(content: string): Promise<Answer> {
    const url = new URL(this.address);
    // Without this, Discord says yes before it knows whether the post can be made.
    url.searchParams.set('wait', 'true');
    const reply = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: NO_LINK_PREVIEWS }),
      redirect: 'manual',
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), this.#closing.signal]),
    }).catch(() => undefined);
    if (!reply) return { status: 0, waitMs: 0 };

    const { headers, status } = reply;
    const { code, message, retry_after } = ((await reply.json().catch(() => null)) ?? {}) as Record<
      string,
      unknown
    >;
    const spent = headers.get('x-ratelimit-remaining') === '0';
    const wait =
      retry_after ??
      headers.get('retry-after') ??
      (spent && headers.get('x-ratelimit-reset-after'));
    return { status, code, message, waitMs: 1000 * Math.min(Number(wait) || 0, A_DAY) };
  }
}

const A_DAY = 86_400;
