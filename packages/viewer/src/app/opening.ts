import {
  firstLineOf,
  formatLog,
  haulIn,
  holdsLog,
  isBattleFile,
  isHangarFile,
  isLink,
  keepReserves,
  keptInWords,
  logTextOf,
  momentIn,
  parseBattleFile,
  parseHangar,
  parseSeatLink,
  readLog,
  reject,
  runBattle,
  survivorsHaul,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import { openedText } from '../kit/files';
import { pageGames } from '../model/games';
import { pageHangar } from '../storage/hangar';
import { browserSecrets, randomHex } from '../storage/stores';
import type { Fleet } from './fleet';
import { inWords, keptFleetOf } from './importing';
import { goTo, type OpenedFile, openedFile } from './routes';
import { currentFleet, keepFleet } from './unfinished-fleets';

/** Takes the page to the right screen for what was dropped, picked or pasted. */

type Replay = Omit<OpenedFile, 'id'>;

/** The log in some text, or the one that its orders make. Undefined if it has only ships, or nothing. */
async function replayIn(text: string): Promise<Replay | undefined> {
  if (holdsLog(text)) {
    const log = unwrap(logTextOf(text, pageGames()));
    if (/^\s*</.test(log)) reject('this page was not exported by Broadside, so it holds no battle');
    // Only the first line is checked here: the replay reads the rest in slices, and reports any damage.
    unwrap(readLog(firstLineOf(log), pageGames()));
    return { log, warnings: [] };
  }
  const file =
    isBattleFile(text) && !isHangarFile(text)
      ? unwrap(parseBattleFile(text, { games: pageGames() }))
      : undefined;
  if (!file?.orders.length) return undefined;
  const { timeline, warnings } = unwrap(runBattle(file, { seed: file.seed ?? randomHex(8) }));
  // The battle may be played on from here, and its reserves are then due.
  await keepReserves(browserSecrets, timeline, file.reserves);
  return { log: formatLog(timeline.events), warnings: inWords(warnings) };
}

/** The ships in some text, which the hangar keeps too. An exported hangar goes only there. */
async function fleetFrom(text: string): Promise<Fleet> {
  if (!isHangarFile(text)) return keptFleetOf(haulIn(text, pageGames()));
  const news = keptInWords(await pageHangar().keep(parseHangar(text)));
  return { rules: currentFleet().rules, ships: [], news };
}

/** The replay in some text. If it has only ships, they become the fleet that is being set up. */
export async function replayOrSetUp(text: string): Promise<Replay | undefined> {
  const replay = await replayIn(text);
  if (!replay) keepFleet(await fleetFrom(text));
  return replay;
}

/** On the new-battle screen, given as `setup`, the source's ships are added to the fleet instead. */
export async function openSource(
  source: File | string,
  setup: { add(fleet: Fleet): void } | null,
): Promise<void> {
  const text = typeof source === 'string' ? source : await openedText(source);
  if (setup) {
    setup.add(await fleetFrom(text));
    return;
  }
  if (parseSeatLink(text))
    reject('this is the link of a seat at a hosted table: open it in the address bar');
  const replay = await replayOrSetUp(text);
  if (!replay) return goTo('setup');

  const [id, at] = [randomHex(4), isLink(text) ? momentIn(text) : undefined];
  openedFile.set({ id, ...replay });
  return goTo(`file=${id}${at === undefined ? '' : `&at=${at}`}`);
}

export function setUp(fleet: Fleet): Promise<void> {
  keepFleet(fleet);
  return goTo('setup');
}

export async function setUpSequel(timeline: Timeline): Promise<void> {
  const haul = survivorsHaul(timeline);
  if (haul.ships.length === 0) reject('no ship survived this battle');
  await setUp(await keptFleetOf(haul));
}

export const setUpFrom = async (text: string): Promise<void> => setUp(await fleetFrom(text));
