import { deviceCode, diceInWords, formatLog, SCREEN_CAVEAT } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { chips } from '../console/fields';
import { standingAnswers } from '../console/standing-answers';
import { saveAs } from '../kit/files';
import { html } from '../kit/html';
import { gameNotice } from '../replay/notices';
import type { Drawer, Page } from './page';
import type { Player } from './player';

/** Help, what answers for this seat, and what the small mark in the header vouches for. */
export function seatDrawer(page: Page): Drawer {
  const { player, status } = page;
  const { timeline } = page.news.moment;
  const { table, chain, notices } = status;
  const inOwnName = notices.filter(({ serious }) => !serious);
  const download = (): void =>
    saveAs(timeline.start.title, 'battle.jsonl', formatLog(timeline.events));
  return {
    title: timeline.start.title,
    body: html`<div class="row others">
        <a class="button" href="playing.html" target="_blank">How to play</a>
        <button @click=${() => (page.drawer = 'replay')}>Replay</button>
      </div>
      ${
        player
          ? html`<h3 class="caption">Standing answers</h3>
              <div class="fields" role="group" aria-label="Standing answers">
                ${standingAnswers(timeline, player.seat.standing, (change) => player.send('standing', change))}
                ${autopilot(player, table?.autopilot ?? [])}
              </div>`
          : nothing
      }
      <h3 class="caption">The log and the dice</h3>
      ${gameNotice(timeline.rules)}
      <p>
        This page keeps its own copy of the log, and checks each line as it comes. Its receipt is
        <code class="receipt">${timeline.receipt}</code>.
      </p>
      <p class="muted">${diceInWords(timeline)} ${table?.screen ? SCREEN_CAVEAT : ''}</p>
      <p class="muted">
        The host served this page too: to rely on nothing of the host’s, run
        <code>broadside witness</code> with your link.
        ${chain ? html`This device’s code is <code>${deviceCode(chain)}</code>.` : nothing}
      </p>
      <details ?hidden=${inOwnName.length === 0}>
        <summary>Done in your name (${inOwnName.length})</summary>
        ${inOwnName.map(({ message }) => html`<p>${message}</p>`)}
      </details>
      <button @click=${download}>Download the log</button>`,
  };
}

/** Hands the ship on show, or this seat's characters aboard it, to the autopilot. */
function autopilot(player: Player, piloted: readonly string[]): TemplateResult {
  const { ship = '' } = player.entry;
  const aboard = player.seat.characters.filter((own) => own.ship === ship);
  const roles: readonly { ship: string; person?: string }[] =
    aboard.length > 0 ? aboard : [{ ship }];
  const isOn = roles.every(({ person }) => piloted.includes(person ? `${ship}/${person}` : ship));
  return chips(
    'My turns',
    [
      { label: 'I play them', on: false, chosen: !isOn },
      { label: 'The autopilot does', on: true, chosen: isOn },
    ],
    ({ on }) => player.send('autopilot', ...roles.map((role) => ({ ...role, on }))),
  );
}
