import { awaited, type Pending, pendingAt, sees } from '@broadside/engine';
import { noChange, nothing, type TemplateResult } from 'lit';
import { question } from '../console/question';
import { html } from '../kit/html';
import { condition } from './condition';
import { orderBar } from './order-bar';
import type { Page } from './page';
import type { Player } from './player';
import { questionFor } from './turn-words';
import { verdictCard } from './verdict-card';

const button = (label: string, press: () => unknown): TemplateResult =>
  html`<button @click=${press}>${label}</button>`;

/** What lies under a player's thumb: how they are, and then a question if there is one or else what they can do. */
export function deck(page: Page, yours: boolean): TemplateResult {
  const { player, status, news, rolling } = page;
  const { timeline } = news.moment;
  const asked = player && questionFor(timeline, status);
  const sheet = player?.entry.sheet;
  // Dice take only a moment, in which no other button may come under a thumb that is on its way.
  return html`<section
    class="deck"
    aria-label="Your orders"
    aria-busy=${page.actions.busy || rolling}
  >
    ${sheet ? condition(timeline, player.seat, sheet, () => player.open('sheet')) : nothing}
    ${
      asked
        ? ownQuestion(page, player, asked)
        : html`<div class="stack bar" ?inert=${rolling}>
            ${rolling ? noChange : bar(page, yours)}
          </div>`
    }
  </section>`;
}

function ownQuestion({ status }: Page, player: Player, pending: Pending): TemplateResult {
  const { history, seat } = player;
  const { waiting } = status.table ?? {};
  const called = waiting?.for === 'answer' && waiting.called && pending.kind === 'roll';
  const why = called && history.orderAt(pending.order).why;
  const answering = {
    history,
    engineRolls: seat.standing.rolls === 'engine' && history.start.diceFrom !== 'typed',
    choosesDice: false,
    answer: (answer: unknown) => player.answer(answer),
  };
  return html`<div class="stack question" role="group" aria-label="A question for you">
    ${called ? html`<p class="call">The game master calls for a roll${why ? html`: <q>${why}</q>` : '.'}</p>` : nothing}
    ${question(pending, answering)}
  </div>`;
}

function bar(page: Page, yours: boolean): TemplateResult {
  const { player } = page;
  const { timeline } = page.news.moment;
  const { ships, ended } = timeline.fold.battle;
  const replay = button('Replay', () => (page.drawer = 'replay'));
  const sheets = button('Ships', () => (page.drawer = 'sheet'));
  if (page.decided) {
    const own = ships.filter(({ id }) => player?.seat.ships.includes(id));
    return html`${verdictCard(
        timeline,
        own.map(({ spec }) => spec.side),
      )}
      <div class="row others">
        ${replay} ${player && !ended ? button('Play on', () => (page.playingOn = true)) : sheets}
      </div>`;
  }
  if (!player) return html`<div class="row others">${sheets}${replay}</div>`;
  const pending = pendingAt(timeline);
  return pending ? waitingBar(page, player, pending) : orderBar(player, yours);
}

function waitingBar({ news, status }: Page, player: Player, pending: Pending): TemplateResult {
  const { takeBack } = player;
  const open = awaited(status)?.answer && sees(news.moment.timelineIndex.sides, pending.side);
  return html`<div class="row main">
      <p class="resting">${open ? pending.prompt : 'Play goes on once this order is finished'}</p>
    </div>
    <div class="row others">
      ${takeBack?.free ? button(takeBack.label, takeBack.run) : nothing}
      ${button('Add a note', () => player.open('story'))}
    </div>`;
}
