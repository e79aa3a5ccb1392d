import {
  awaited,
  openVerdict,
  type Pending,
  pendingAt,
  roundsFought,
  type SeatClient,
  type SeatStatus,
} from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formStyles } from '../console/form.styles';
import { question, questionStyles } from '../console/question';
import { diceStyles } from '../drawing/thrown-dice';
import { ActionRunner, warningNotice } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { headlineStyles } from '../kit/headline';
import { html } from '../kit/html';
import type { Request } from '../kit/requests';
import { controls, icon } from '../kit/theme';
import { condition } from './condition';
import { drawerStyles } from './drawer.styles';
import { News } from './news';
import { orderBar } from './order-bar';
import { phoneStyles } from './phone.styles';
import { type DrawerName, Player, type PlayersPage } from './player';
import { results } from './results';
import { diceTray } from './rolls';
import { rollStyles } from './rolls.styles';
import { questionFor, type Turn, turnOf } from './turn-words';
import { verdictCard } from './verdict-card';

/**
 * A player's or a watcher's page, which never scrolls: whose turn it is, the stage, what has just
 * happened, how they are, and what they can do. All else is in drawers, whose code is loaded later.
 */
export class Phone extends LitElement implements PlayersPage {
  static override styles = [
    controls,
    formStyles,
    headlineStyles,
    diceStyles,
    questionStyles,
    rollStyles,
    phoneStyles,
    drawerStyles,
  ];

  @property({ attribute: false }) client!: SeatClient;
  @property({ attribute: false }) status!: SeatStatus;
  @state() drawer: DrawerName | undefined;
  @state() warnings: readonly string[] = [];
  /** They have seen the verdict, and the table plays on. */
  @state() private playingOn = false;

  readonly actions = new ActionRunner(this);
  readonly news = new News(this, () => this.client);
  /** Absent for a watcher, and for a seat that has been stopped. */
  player: Player | undefined;
  // They are fetched once the page is playable, so that they are at hand if the host goes away.
  readonly #drawers = new Task(this, {
    args: () => [],
    task: () => import('./drawers'),
    autoRun: 'afterUpdate',
  });

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { seat, alarm, connection } = this.status;
    if (seat?.role !== 'player' || alarm || connection === 'refused') this.player = undefined;
    else (this.player ??= new Player(this, seat)).seat = seat;

    const before = changed.get('status');
    const newlyAsked = before && !awaited(before)?.asked && awaited(this.status)?.asked;
    const typing = this.shadowRoot?.activeElement instanceof HTMLInputElement;
    if (newlyAsked && !typing) this.drawer = undefined;
  }

  protected override updated(): void {
    this.renderRoot.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  }

  protected override render(): TemplateResult {
    const { news, player, status } = this;
    const { timeline } = news.moment;
    const turn = turnOf(timeline, status);
    const pending = pendingAt(timeline);
    const sheet = player?.entry.sheet;
    const asked = player && questionFor(timeline, status);
    return html`<div class="phone ${turn.yours ? 'yours' : ''} ${asked ? 'asked' : ''}">
        ${this.#header(turn)} ${this.#stage(pending)}
        ${results(news.moment, news.latest(2), () => (this.drawer = 'story'))}
        <section class="deck" aria-label="Your orders" aria-busy=${this.actions.busy}>
          ${
            asked
              ? this.#question(player, asked)
              : html`${sheet ? condition(timeline, player.seat, sheet, () => (this.drawer = 'sheet')) : nothing}
                  <div class="stack bar">${this.#bar(turn, pending)}</div>`
          }
        </section>
      </div>
      ${this.drawer && this.#drawers.value?.drawer(this.drawer, this)}`;
  }

  #header({ words }: Turn): TemplateResult {
    const { seat, table, connection, alarm } = this.status;
    const { timeline } = this.news.moment;
    const well = connection === 'online' && !alarm;
    const round = timeline.fold.battle.ended ? roundsFought(timeline) : timeline.fold.battle.round;
    return html`<header>
      <div>
        <p class="caption">
          Round ${round} · <bdi>${seat ? (seat.name ?? 'Watching') : 'Your copy'}</bdi>
          ${table?.posted ? '· posted to Discord' : nothing}
        </p>
        <h1 aria-live="polite">${words}</h1>
      </div>
      <button
        class="quiet mark ${well ? '' : 'bad'}"
        title="Your seat: ${well ? 'connected, and the log checks out' : 'not connected'}"
        @click=${() => (this.drawer = 'seat')}
      >
        ${icon(well ? 'check' : 'alert')}
      </button>
    </header>`;
  }

  #stage(pending: Pending | null): TemplateResult {
    const { news, player } = this;
    const entry = player && !pending && !this.#decided ? player.entry : undefined;
    const aiming = entry && (player?.isDue || entry.begun) ? entry : undefined;
    return html`<div class="view" @pointerdown=${() => news.clearDice()}>
      <broadside-stage
        .moment=${news.moment}
        .since=${news.since}
        .picked=${player?.entry.ship}
        .marker=${aiming?.marker}
        .viewpoint=${aiming?.viewpoint ?? { own: player?.seat.ships ?? [] }}
        @follow=${({ detail }: Request<'follow'>) => entry?.pickShip(detail)}
        @aim=${({ detail }: Request<'aim'>) => entry?.pickPoint(detail)}
      ></broadside-stage>
      ${diceTray(news.moment.timeline, news.landed)}
      <div class="stack toasts">${this.drawer ? nothing : this.problems()}</div>
    </div>`;
  }

  /** Why the last thing that they did failed, and any warning about it. */
  problems(): unknown {
    return [warningNotice(this.warnings, () => (this.warnings = [])), this.actions.render()];
  }

  get #decided(): boolean {
    const { timeline } = this.news.moment;
    return timeline.fold.battle.ended || (!this.playingOn && openVerdict(timeline) !== undefined);
  }

  #question(player: Player, pending: Pending): TemplateResult {
    const { history, seat } = player;
    const answering = {
      history,
      engineRolls: seat.standing.rolls === 'engine' && history.start.diceFrom !== 'typed',
      choosesDice: false,
      answer: (answer: unknown) => player.answer(answer),
    };
    return html`<div class="stack question" role="group" aria-label="A question for you">
      ${question(pending, answering)}
    </div>`;
  }

  #bar({ yours }: Turn, pending: Pending | null): unknown {
    const { player } = this;
    const { timeline } = this.news.moment;
    const { ships, ended } = timeline.fold.battle;
    const button = (label: string, press: () => unknown): TemplateResult =>
      html`<button @click=${press}>${label}</button>`;
    const replay = button('Replay', () => (this.drawer = 'replay'));
    const sheets = button('Ships', () => (this.drawer = 'sheet'));
    if (this.#decided) {
      const sides = ships
        .filter(({ id }) => player?.seat.ships.includes(id))
        .map(({ spec }) => spec.side);
      return html`${verdictCard(timeline, sides)}
        <div class="row others">
          ${replay} ${player && !ended ? button('Play on', () => (this.playingOn = true)) : sheets}
        </div>`;
    }
    if (!player) return html`<div class="row others">${sheets}${replay}</div>`;
    if (!pending) return orderBar(player, yours);
    const { takeBack } = player;
    return html`<div class="row main">
        <p class="resting">
          ${awaited(this.status)?.answer ? 'The order waits for an answer' : 'The dice are rolling'}
        </p>
      </div>
      <div class="row others">
        ${takeBack ? button(takeBack.label, takeBack.run) : nothing}
        ${button('Add a note', () => (this.drawer = 'story'))}
      </div>`;
  }
}
