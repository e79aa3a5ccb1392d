/** The pages of a hosted table. Importing this registers their elements. */
import { parseSeatLink, reject, SeatClient, unwrap } from '@broadside/engine';
import { define } from '../kit/define';
import { pageGames } from '../model/games';
import { Phone } from '../phone/phone';
import { seatStores } from '../storage/seat-stores';
import { SeatPage } from './seat-page';

define('broadside-phone', Phone);
define('broadside-seat', SeatPage);

/** Takes the seat that a link gives, with whatever copy of the log this browser already has. */
export async function openSeat(link: string): Promise<SeatClient> {
  const { token } =
    parseSeatLink(link) ?? reject('a seat’s link must be opened at its host’s address');
  return unwrap(
    await SeatClient.open(link, {
      ...seatStores(token),
      games: pageGames(),
      fetch: fetch.bind(window),
    }),
  );
}
