import { sameJson, type State, stateAt, type LiveLog } from '@broadside/engine';
import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { html } from '../kit/html';
import { GAMES_PROPERTY } from '../model/games';
import { byHit } from '../model/moves';
import { loadElementsIn } from '../kit/define';
import { headlineStyles } from '../kit/headline';
import { controls, tokens } from '../kit/theme';
import { ReplayState } from './replay-state';
import { commandFor } from './keys';
import { layout } from './layout.styles';
import { placeholder } from './notices';
import { overlays } from './overlay.styles';
import { styles } from './replay.styles';
import type { Request } from '../kit/requests';
import type { Viewpoint } from '../stage/viewpoint';
import { screen } from './screen';
import { type Opened, LogLoader } from '../model/log-loader';

/**
 * `<broadside-replay>` shows a battle's log: stage, sheets, story, dice, audit and timeline.
 *
 * Properties: `src`, `log`, `games`, `at`, `theme`, `standalone`, `manualReview`, `marker`; and, to read, `state`
 * and `selected`.
 * Events: `seek` {at}, `select` {seq}, `ship-pick` {id}, `point-pick` {x, y}.
 * Slots: `actions`, in the header; `console`, beside the stage.
 * CSS variables: `--broadside-` and then `page`, `panel`, `stage`, `text`, `muted`, `line`,
 * `accent`, `highlight`, `good`, `bad`, `shield`, `ion`, `side-1` to `side-6`, `font`, `mono` or
 * `radius`.
 */
export class BroadsideReplay extends LitElement {
  static override styles = [tokens, controls, headlineStyles, styles, overlays, layout];

  /** The address of a log. */
  @property() src: string | undefined;
  /** A log's text, in place of `src`. */
  @property({ attribute: false }) log: string | undefined;
  /** Games from outside: the addresses of their files, which are run, or games from `loadGame`. */
  @property(GAMES_PROPERTY) games: readonly (string | { readonly id: string })[] = [];
  /** @internal The page's live battle, in place of `log`. The playhead keeps up with it while it is at the end. */
  @property({ attribute: false }) live: Pick<LiveLog, 'updates$'> | undefined;
  /** @internal With `live`: the only sides whose sheets, dice and odds are shown. */
  @property({ attribute: false, hasChanged: (now, was) => !sameJson(now, was) })
  sides: readonly string[] | undefined;
  /** @internal The page's name for the battle, in place of its title. */
  @property({ attribute: false }) name: string | undefined;
  /** Absent, it follows the system. */
  @property({ reflect: true }) theme: 'dark' | 'light' | undefined;
  /** It fills its parent's height, and keeps the playhead in the page's address. */
  @property({ type: Boolean, reflect: true }) standalone = false;
  /** The chances to win are estimated only when the reader asks. */
  @property({ type: Boolean, attribute: 'manual-review' }) manualReview = false;
  /** A proposed destination to draw on the stage, in the battle's coordinates. */
  @property({ attribute: false }) marker: { readonly x: number; readonly y: number } | undefined;
  /** @internal The aim of the order that the console has ready. */
  @property({ attribute: false, hasChanged: (now, was) => !sameJson(now, was) })
  sights: Viewpoint | undefined;

  readonly #replayState: ReplayState = new ReplayState(this);
  readonly #loader = new LogLoader(this, {
    opened: (now, previous) => this.#begin(now, previous),
    grew: (now, last) => this.#replayState.grow(now, last),
  });
  /** An `at` that is meant for the battle that is being opened. */
  #asked: number | undefined;
  /** The `at` of the latest `seek` event. */
  #announced = 0;
  /** The `seq` of the latest `select` event. */
  #selected = 0;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** The `seq` of the event on show. */
  get at(): number {
    return this.#replayState.playhead.at;
  }

  @property({ type: Number, reflect: true })
  set at(seq: number) {
    this.#asked = seq;
    if (seq !== this.at) this.#replayState.playhead.jump(seq);
  }

  /** The battle at `at`, as `broadside state --json` prints it. */
  get state(): State | undefined {
    const { timelineIndex, at } = this.#replayState.playhead;
    return timelineIndex && stateAt(timelineIndex.timeline, at);
  }

  /** The `seq` of the event that is open in the inspector, or else `at`. */
  get selected(): number {
    return this.#replayState.selected;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // Keys belong to the element, so it must be able to hold the focus.
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const inputs = ['src', 'log', 'live', 'games', 'sides'] as const;
    if (inputs.some((name) => changed.has(name))) this.#loader.open(this);
    if (!this.#loader.opened) this.#replayState.playhead.timelineIndex = undefined;
    if (this.at !== this.#announced) this.requestUpdate('at', this.#announced);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const replayState = this.#replayState;
    const { playhead } = replayState;
    const [{ opened, progress }, { moment }] = [this.#loader, playhead];
    if (!opened || !moment) return placeholder(this.#loader);
    return html`<div
      class="frame"
      @go-to=${({ detail }: Request<'go-to'>) => replayState.goTo(detail)}
      @inspect=${({ detail }: Request<'inspect'>) => replayState.inspect(detail)}
      @open-event=${({ detail }: Request<'open-event'>) => playhead.open(detail)}
      @receipts=${({ detail }: Request<'receipts'>) => replayState.analysis.audit(detail)}
      @impact=${({ detail }: Request<'impact'>) => replayState.analysis.askImpact(detail)}
      @aim=${({ detail }: Request<'aim'>) => this.#fire('point-pick', detail)}
      @follow=${({ detail: id }: Request<'follow'>) => {
        replayState.change({ picked: id && id !== replayState.picked ? id : undefined });
        if (id) this.#fire('ship-pick', { id });
      }}
      @next-hit=${({ detail: id }: Request<'next-hit'>) => {
        replayState.change({ picked: id });
        playhead.pause();
        playhead.advance(byHit(moment, 1, id));
      }}
    >
      <div ${replayState.width.target()}></div>
      ${screen(replayState, { opened, moment, marker: this.marker, sights: this.sights, reading: progress })}
    </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const { at, selected } = this;
    loadElementsIn(this.renderRoot).catch(() =>
      this.#replayState.toast.show(['part of the viewer could not be loaded: reload the page']),
    );
    const { opened, progress } = this.#loader;
    if (!opened || progress !== undefined) return;
    this.#asked = undefined;
    if (at !== this.#announced) {
      this.#announced = at;
      this.#replayState.address.write(at === this.#home ? undefined : at);
      this.#fire('seek', { at });
    }
    if (selected !== this.#selected) {
      this.#selected = selected;
      this.#fire('select', { seq: selected });
    }
  }

  /** @internal It waits for the parts too, so that the whole picture is there afterwards. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    this.#replayState.resting.catchUp();
    const settled = await super.getUpdateComplete();
    const parts = [...this.renderRoot.querySelectorAll('*')].filter(
      (part) => part instanceof LitElement,
    );
    for (const part of parts) while (!(await part.updateComplete));
    return settled;
  }

  /** Where a battle opens unless it is told otherwise. */
  get #home(): number {
    return this.live ? this.#replayState.playhead.last : 0;
  }

  #begin(now: Opened, previous: Opened | undefined): void {
    const { playhead, address } = this.#replayState;
    const was = previous?.timelineIndex.timeline;
    // A longer copy of the log on show is the same battle, and keeps the reader's place.
    const continues =
      was !== undefined &&
      now.timelineIndex.timeline.eventAt(was.length - 1)?.hash === was.last.hash;
    const [place, following] = [playhead.at, playhead.at === playhead.last];
    this.#replayState.open(now, continues);
    const asked = address.opening(this.#asked) ?? now.linkedAt;
    playhead.jump(Math.min(asked ?? (continues ? place : this.#home), playhead.last));
    if (asked === undefined && continues && following) playhead.advance(playhead.last);
    if (continues) return;
    playhead.pause();
    if (this.standalone && document.activeElement === document.body)
      this.focus({ preventScroll: true, focusVisible: false });
  }

  #onKey(event: KeyboardEvent): void {
    const { moment } = this.#replayState.playhead;
    // What is slotted in keeps its own keys.
    const ours = event.target === this && !this.#replayState.dialog;
    const command = ours ? commandFor(event) : undefined;
    if (!command || !moment || command.applies?.(this.#replayState) === false) return;
    event.preventDefault();
    command.run(this.#replayState, moment);
  }

  #fire(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
