import {
  finishInSlices,
  type History,
  LiveLog,
  type LogSource,
  reject,
  type Result,
  tailOf,
} from '@broadside/engine';
import { exhaustMap, type Observable, takeWhile, timer } from 'rxjs';
import { pageGames } from '../model/games';

const POLL_MS = 500;

/** A log that is being recorded live opens at its latest event, and any other at its start. */
export const isUnderWay = ({ last, fold }: History): boolean =>
  last.at !== undefined && !fold.battle.ended;

/** Fetches an address. Given the ETag of an earlier reply, the server may answer 304 with no text. */
export async function fetchLog(src: string, etag?: string | null): Promise<Response> {
  const fail = (cause: string): never => reject(`${src} could not be fetched: ${cause}`);
  const response = await fetch(src, {
    cache: 'no-store',
    headers: etag ? { 'If-None-Match': etag } : {},
  }).catch(() => fail('the server does not answer'));
  return response.ok || response.status === 304
    ? response
    : fail(`the server answered ${response.status}`);
}

function polled(src: string): LogSource {
  let latest: { text: string; etag: string | null } = { text: '', etag: null };
  return {
    changed$: timer(POLL_MS, POLL_MS),
    async read(after) {
      const response = await fetchLog(src, latest.etag);
      if (response.ok) latest = { text: await response.text(), etag: response.headers.get('ETag') };
      return tailOf(latest.text, after);
    },
  };
}

/** Tries to follow the log at an address until that works, and emits the result of each try. */
export const followServedLog = (src: string): Observable<Result<LiveLog>> =>
  timer(0, POLL_MS).pipe(
    exhaustMap(() => LiveLog.follow(polled(src), { games: pageGames(), run: finishInSlices })),
    takeWhile(({ ok }) => !ok, true),
  );
