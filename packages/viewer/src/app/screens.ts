import {
  holdsLog,
  isLink,
  type LiveBattle,
  type LiveLog,
  momentIn,
  type Problem,
  reject,
  type SeatClient,
  unwrap,
} from '@broadside/engine';
import {
  catchError,
  defer,
  finalize,
  map,
  type Observable,
  of,
  retry,
  switchMap,
  throwError,
  timer,
} from 'rxjs';
import { problemsIn } from '../kit/action-runner';
import { fetched } from '../kit/fetching';
import { openedText } from '../kit/files';
import { type GivenGame, loadPageGames, pageGames } from '../model/games';
import type { StoredBattle } from '../storage/database';
import { followServedLog } from '../storage/served-log';
import type { ToHost } from './host-screen';
import { openedFile, type Route } from './routes';

export type Screen =
  | { readonly kind: 'welcome' }
  | { readonly kind: 'setup' }
  | { readonly kind: 'host'; readonly battle: ToHost }
  | { readonly kind: 'table'; readonly name: string }
  | {
      readonly kind: 'replay';
      readonly log: string;
      readonly warnings?: readonly string[];
      /** The moment in the link that the log came in. */
      readonly at?: number | undefined;
    }
  | { readonly kind: 'seat'; readonly client: SeatClient }
  /** A served log, which is followed as it grows. */
  | { readonly kind: 'served'; readonly live: LiveLog }
  /** A battle in this browser's storage: with its console, or without one as the players' screen. */
  | {
      readonly kind: 'stored' | 'players';
      readonly live: LiveBattle;
      readonly entry: StoredBattle;
    };

/** A screen, if there is one yet, and whatever keeps it from being up to date. */
export interface View {
  readonly screen?: Screen;
  readonly problems: readonly Problem[];
}

/** What the page was given to show when its address names nothing else. */
export interface PageInputs {
  readonly log?: string | undefined;
  readonly src?: string | undefined;
  readonly games: readonly GivenGame[];
  readonly live: boolean;
  /** The id of the game, if the page is a hosted table's, which is entered by a seat's link. */
  readonly hosted: string | undefined;
}

const HOST_TRIES = 5;

/** Everything beyond watching a replay. It is loaded when it is first needed. */
export const recording = (): Promise<typeof import('./recording')> => import('./recording');

/** What the page shows at an address. If that cannot be opened, the start screen says why. */
export function viewAt(route: Route, page: PageInputs): Observable<View> {
  const views =
    route.kind === 'page' && page.log === undefined && page.src && page.live
      ? followServedLog(page.src).pipe(
          switchMap((tried) =>
            tried.ok ? viewOf({ kind: 'served', live: tried.value }) : of(tried),
          ),
        )
      : defer(() => screenAt(route, page)).pipe(
          retry({ delay: whileUnavailable }),
          switchMap(viewOf),
        );
  return defer(() => loadPageGames(page.games, page.hosted)).pipe(
    switchMap(() => views),
    catchError(async (error: unknown) => ({
      screen: await screenAt({ kind: 'home' }, page),
      problems: problemsIn(error),
    })),
  );
}

/** A host that is restarting is worth waiting for. */
const whileUnavailable = (error: unknown, tries: number): Observable<unknown> =>
  problemsIn(error)[0]?.code === 'unavailable' && tries <= HOST_TRIES
    ? timer(1000)
    : throwError(() => error);

async function screenAt(route: Route, { log, src, hosted }: PageInputs): Promise<Screen> {
  if (route.kind === 'seat') {
    const { openSeat } = await import('../seat/register');
    return { kind: 'seat', client: await openSeat(location.href) };
  }
  if (route.kind === 'link') return screenFor(route.link);
  if (route.kind === 'page' && hosted)
    reject(
      'this link has lost its end, from #seat= on, which says whose seat it is. Scan your QR code, or ask the game master for the whole link',
    );
  if (route.kind === 'page' && log !== undefined) return screenFor(log);
  if (route.kind === 'page' && src)
    return screenFor(await openedText(await (await fetched(src, { cache: 'no-store' })).blob()));
  if (route.kind === 'file') {
    const file = openedFile.get();
    return file?.id === route.id
      ? { kind: 'replay', ...file }
      : reject('this tab no longer has the file that was open here: open it again');
  }
  const { openBattle, toHost } = await recording();
  if (route.kind === 'host') return { kind: 'host', battle: await toHost(route.id) };
  if (route.kind === 'table') return route;
  if (route.kind !== 'battle') return { kind: route.kind === 'setup' ? 'setup' : 'welcome' };
  return { kind: route.players ? 'players' : 'stored', ...(await openBattle(route.id)) };
}

async function screenFor(text: string): Promise<Screen> {
  const at = isLink(text) ? momentIn(text) : undefined;
  if (holdsLog(text)) {
    const { logTextOf } = await import('../model/unpack');
    return { kind: 'replay', log: unwrap(logTextOf(text, pageGames())), at };
  }
  const { replayOrSetUp } = await recording();
  const replay = await replayOrSetUp(text);
  return replay ? { kind: 'replay', ...replay } : { kind: 'setup' };
}

/** A live log is followed for as long as its screen is on show. */
function viewOf(screen: Screen): Observable<View> {
  if (!('live' in screen)) return of({ screen, problems: [] });
  return screen.live.problems$.pipe(
    map((problems) => ({ screen, problems })),
    finalize(() => screen.live.close()),
  );
}
