import {
  awaited,
  openVerdict,
  pendingAt,
  roundsFought,
  type SeatClient,
  type SeatStatus,
} from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formStyles } from '../console/form.styles';
import { questionStyles } from '../console/question';
import { diceStyles } from '../drawing/thrown-dice';
import { ActionRunner, warningNotice } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { headlineStyles } from '../kit/headline';
import { html } from '../kit/html';
import type { Request } from '../kit/requests';
import { controls, icon } from '../kit/theme';
import type { Stage } from '../stage/stage';
import { deck } from './deck';
import { deckStyles } from './deck.styles';
import { drawerStyles } from './drawer.styles';
import { News } from './news';
import type { Page } from './page';
import { phoneStyles } from './phone.styles';
import { type DrawerName, Player } from './player';
import { results } from './results';
import { diceTray } from './rolls';
import { rollStyles } from './rolls.styles';
import { questionFor, type Turn, turnOf } from './turn-words';

/**
 * A player's or a watcher's page, which never scrolls: whose turn it is, the stage, what has just
 * happened, how they are, and what they can do. All else is in drawers, whose code is loaded later.
 */
export class Phone extends LitElement implements Page {
  static override styles = [
    controls,
    formStyles,
    headlineStyles,
    diceStyles,
    questionStyles,
    rollStyles,
    phoneStyles,
    deckStyles,
    drawerStyles,
  ];

  @property({ attribute: false }) client!: SeatClient;
  @property({ attribute: false }) status!: SeatStatus;
  @state() drawer: DrawerName | undefined;
  @state() warnings: readonly string[] = [];
  @state() playingOn = false;

  readonly actions = new ActionRunner(this);
  readonly news = new News(this);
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
    const { news } = this;
    const turn = turnOf(news.moment.timeline, this.status, this.playingOn);
    return html`<div class="phone ${turn.cue ? 'yours' : ''}">
        ${this.#header(turn)} ${this.#stage()} ${results(news, () => (this.drawer = 'story'))}
        ${deck(this, turn.cue !== undefined)}
      </div>
      ${this.#drawer()}`;
  }

  #drawer(): unknown {
    const { drawer } = this;
    // No order can be given while dice roll, but the menu must not empty itself for that moment.
    if (this.rolling && (drawer === 'more' || drawer === 'order')) return noChange;
    return drawer && this.#drawers.value?.drawer(drawer, this);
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

  #stage(): TemplateResult {
    const { news, player } = this;
    const entry =
      player && !pendingAt(news.moment.timeline) && !this.decided ? player.entry : undefined;
    const aiming = entry && (player?.isDue || entry.begun) ? entry : undefined;
    // An earlier order's dice would be taken for those of the question.
    const { order = 0 } = questionFor(news.moment.timeline, this.status) ?? {};
    const landed = news.landed.filter(({ seq }) => seq > order);
    const stage = this.renderRoot.querySelector<Stage>('broadside-stage');
    return html`<div class="view" @pointerdown=${() => news.clearDice()}>
      <broadside-stage
        .moment=${news.moment}
        .since=${news.since}
        .picked=${player?.entry.ship}
        .marker=${this.rolling ? noChange : aiming?.marker}
        .viewpoint=${{ ...aiming?.sights, own: player?.seat.ships ?? [] }}
        @follow=${({ detail }: Request<'follow'>) => entry?.pickShip(detail)}
        @aim=${({ detail }: Request<'aim'>) => entry?.pickPoint(detail)}
      ></broadside-stage>
      ${diceTray(news.moment.timeline, landed, (ship) => stage?.isLow(ship) === true)}
      <div class="stack toasts">${this.drawer ? nothing : this.problems()}</div>
    </div>`;
  }

  problems(): unknown {
    return [warningNotice(this.warnings, () => (this.warnings = [])), this.actions.render()];
  }

  get decided(): boolean {
    const { timeline } = this.news.moment;
    return timeline.fold.battle.ended || (!this.playingOn && openVerdict(timeline) !== undefined);
  }

  get rolling(): boolean {
    const { player, status } = this;
    const { timeline } = this.news.moment;
    const mayGoOn =
      player !== undefined && status.connection === 'online' && !awaited(status)?.stopped;
    return mayGoOn && pendingAt(timeline) !== null;
  }
}
