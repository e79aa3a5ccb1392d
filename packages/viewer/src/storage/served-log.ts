import {
  finishInSlices,
  type History,
  LiveLog,
  type LogSource,
  type Result,
  tailOf,
} from '@broadside/engine';
import { exhaustMap, type Observable, takeWhile, timer } from 'rxjs';
import { fetched } from '../kit/fetching';
import { pageGames } from '../model/games';

const POLL_MS = 500;

/** A log that is being recorded live opens at its latest event, and any other at its start. */
export const isUnderWay = ({ last, fold }: History): boolean =>
  last.at !== undefined && !fold.battle.ended;

function polled(src: string): LogSource {
  let latest: { text: string; etag: string | null } = { text: '', etag: null };
  return {
    changed$: timer(POLL_MS, POLL_MS),
    async read(after) {
      const response = await fetched(src, {
        cache: 'no-store',
        headers: latest.etag ? { 'If-None-Match': latest.etag } : {},
      });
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
