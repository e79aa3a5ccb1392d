import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import type { ReactiveController, ReactiveElement } from 'lit';
import { Address } from '../kit/address';
import { isExportedPage } from '../kit/exported-page';
import type { Opened } from '../model/log-loader';
import { decidingRoll, type Moment } from '../model/moment';
import { CROWD } from '../stage/token';
import { Analysis } from './analysis';
import { Playhead } from './playhead';
import { Resting } from './resting';
import { dockedIn, type Layout, layoutFor, type Panel, PANELS } from './tabs';
import { Toast } from './toast';

type Host = ReactiveElement & {
  standalone: boolean;
  at: number;
  src: string | undefined;
  live: unknown;
  name: string | undefined;
  manualReview: boolean;
};

/** These add up every side's dice and harm. */
const OF_ALL_SIDES: readonly Panel[] = ['Luck', 'Summary'];

/** What the reader has done with a replay: the playhead, the open tab and dialog, the picked ship. */
export class ReplayState implements ReactiveController {
  readonly playhead: Playhead;
  readonly address: Address;
  readonly toast: Toast;
  readonly analysis: Analysis;
  /** The moment that the story and the inspector show. */
  readonly resting: Resting<Moment>;
  /** It watches an element of no height, because a change of layout changes the replay's own. */
  readonly width: ResizeController<number>;
  dialog: 'share' | 'keys' | undefined;
  picked: string | undefined;
  hasConsole = false;

  #tab: Panel | undefined;
  #opened: Opened | undefined;

  constructor(readonly host: Host) {
    this.playhead = new Playhead(host);
    this.analysis = new Analysis(host);
    this.resting = new Resting(host);
    this.toast = new Toast(host);
    this.address = new Address(host);
    this.width = new ResizeController(host, { target: null, callback: () => host.clientWidth });
    host.addController(this);
  }

  /** The layout depends on the window's height too. */
  hostConnected(): void {
    addEventListener('resize', this);
  }

  hostDisconnected(): void {
    removeEventListener('resize', this);
  }

  handleEvent(): void {
    this.host.requestUpdate();
  }

  /** A step can remove the control that has the focus, and the keys must not go with it. */
  hostUpdate(): void {
    const { host } = this;
    const focused = host.shadowRoot?.activeElement;
    // The timeline is always there, and waiting for every panel would slow its scrubbing.
    if (!focused || focused.localName === 'broadside-scrubber') return;
    void host.updateComplete.then(() => {
      if (document.activeElement === document.body) host.focus({ preventScroll: true });
    });
  }

  hostUpdated(): void {
    this.host.renderRoot.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  }

  get #panel(): HTMLElement | null {
    return this.host.renderRoot.querySelector('#panel');
  }

  get layout(): Layout {
    return layoutFor(this.width.value ?? this.host.clientWidth);
  }

  get docked(): readonly Panel[] {
    return dockedIn(this.layout, this.hasConsole, this.crowded);
  }

  get crowded(): boolean {
    return (this.playhead.moment?.battle.ships.length ?? 0) > CROWD;
  }

  /** A battle is being played beside the stage, which then needs the room more than the timeline does. */
  get inPlay(): boolean {
    const ended = this.playhead.timelineIndex?.timeline.fold.battle.ended;
    return this.hasConsole && !ended && (this.layout === 'wide' || this.layout === 'medium');
  }

  get tabs(): Panel[] {
    const hidden = [...this.docked, ...(this.screened ? OF_ALL_SIDES : [])];
    return PANELS.filter((panel) => !hidden.includes(panel));
  }

  /** The battle is shown through the game master's screen. */
  get screened(): boolean {
    return this.playhead.timelineIndex?.sides !== undefined;
  }

  get tab(): Panel {
    const { tabs, playhead } = this;
    if (playhead.playedOut && !this.screened) return 'Summary';
    // The order that ends a battle has no dice to show.
    const usual =
      playhead.moment?.step.kind === 'end-battle' && !this.screened ? 'Summary' : 'Dice';
    return tabs.find((tab) => tab === this.#tab) ?? (tabs.includes('Story') ? 'Story' : usual);
  }

  /** The event that is open in the inspector. */
  get selected(): number {
    const { moment, at } = this.playhead;
    return moment ? this.selectedIn(moment) : at;
  }

  /** Unless the reader has opened another event, a whole order opens at its deciding roll. */
  selectedIn({ timeline, step, at }: Moment): number {
    return (
      this.playhead.opened ?? (at === step.end ? decidingRoll(timeline, step) : undefined) ?? at
    );
  }

  /** Takes up a log that has just been read. A longer copy of the same battle keeps the reader's choices. */
  open(opened: Opened, sameBattle: boolean): void {
    this.#opened = opened;
    this.playhead.timelineIndex = opened.timelineIndex;
    this.resting.catchUp();
    this.analysis.open(opened, sameBattle);
    if (!sameBattle) this.change({ picked: undefined, dialog: undefined });
  }

  /** Keeps up with a live log whose last event was `last`. */
  grow(opened: Opened, last: number): void {
    const { playhead } = this;
    this.#opened = opened;
    if (playhead.at === last) playhead.advance(playhead.last);
    this.analysis.update(opened);
  }

  change(fields: Partial<Pick<ReplayState, 'dialog' | 'picked' | 'hasConsole'>>): void {
    Object.assign(this, fields);
    this.host.requestUpdate();
  }

  show(panel: Panel): void {
    if (!this.tabs.includes(panel)) return;
    if (panel !== this.tab) this.#panel?.scrollTo(0, 0);
    this.#tab = panel;
    this.playhead.playedOut = false;
    this.host.requestUpdate();
  }

  /** Shows a panel and brings it into view, taking the focus from whatever link it replaces. */
  async reveal(panel: Panel): Promise<void> {
    this.show(panel);
    await this.host.updateComplete;
    this.#panel?.focus({ preventScroll: true });
    this.#panel?.scrollIntoView({ block: 'nearest' });
  }

  goTo(seq: number): void {
    this.playhead.pause();
    this.playhead.jump(seq);
  }

  inspect(seq: number): void {
    const { timelineIndex } = this.playhead;
    if (!timelineIndex) return;
    this.goTo(timelineIndex.stepAt(seq).end);
    this.playhead.open(Math.min(seq, this.playhead.at));
    void this.reveal('Dice');
  }

  /** Shows the verdict in full, at the first faulty event if there is one. */
  openAudit(): void {
    const [fault] = this.analysis.finding.audit?.faults ?? [];
    if (fault) this.inspect(fault.seq);
    void this.reveal('Audit');
  }

  async search(): Promise<void> {
    this.show('Story');
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('broadside-story')?.focus();
  }

  async copyLink(): Promise<void> {
    const { at } = this.playhead;
    const { standalone, src, live } = this.host;
    if (!this.#opened || this.screened) return;
    const reopens = !live && (Boolean(src) || !standalone || isExportedPage());
    const ownAddress = reopens ? this.address.of(at) : undefined;
    const { copyLinkToMoment } = await import('../share/moment-link');
    const { messages, offerPage } = await copyLinkToMoment(this.#opened, at, {
      ownAddress,
      standalone,
    });
    const sharePage = {
      label: 'Share a page instead',
      run: () => this.change({ dialog: 'share' }),
    };
    this.toast.show(messages, offerPage ? sharePage : undefined);
  }
}
