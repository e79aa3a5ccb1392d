import { formatLog, isolated, type SeatClient, type SeatStatus } from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { filter, fromEvent, merge, type Subscription } from 'rxjs';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { saveAs } from '../kit/files';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import { turnOf } from '../phone/turn-words';
import { banners } from './banners';
import { seatPageStyles } from './seat.styles';
import { TableTabs } from './table-tabs';

/** Two short buzzes, in milliseconds. */
const BUZZ = [120, 80, 120];

/**
 * One seat at a hosted table: the game master's page or anyone else's, under the witness's warnings.
 * It follows the host for as long as it is on the page.
 */
export class SeatPage extends LitElement {
  static override styles = [controls, formStyles, seatPageStyles];

  @property({ attribute: false }) client!: SeatClient;
  @state() private status!: SeatStatus;

  readonly #actions = new ActionRunner(this);
  readonly #gameMaster = new Task(this, {
    args: () => [this.status.seat?.role],
    task: ([role]) => (role === 'gm' ? import('./game-master') : undefined),
  });
  /** The turns and questions that have been buzzed for. */
  readonly #announced = new Set<string>();
  #subscription: Subscription | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#subscription = this.client.status$.subscribe((status) => (this.status = status));
    // A request that was open when the phone went to sleep may never be answered.
    const awake$ = merge(
      fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
      fromEvent(window, 'online'),
      fromEvent(window, 'pageshow'),
    );
    const tabs = new TableTabs();
    this.#subscription.add(merge(awake$, tabs.crowded$).subscribe(() => this.client.wake()));
    this.client.start(() => tabs.mayHold());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#subscription?.unsubscribe();
    this.client.close();
  }

  /** Someone who is looking elsewhere is told by the tab's title, and by a buzz where the device can. */
  protected override updated(): void {
    const { timeline } = this.client.live;
    const { words, cue } = turnOf(timeline, this.status);
    const prefix = this.status.alarm ? 'Alarm' : cue && words;
    document.title = isolated(`${prefix ? `${prefix}: ` : ''}${timeline.start.title}`);
    if (cue === undefined || this.#announced.has(cue)) return;
    this.#announced.add(cue);
    if ('vibrate' in navigator) navigator.vibrate(BUZZ);
  }

  protected override render(): TemplateResult {
    const { client, status } = this;
    const { live } = client;
    return html`<div class="banners">
        ${banners(live.timeline, status, {
          download: () =>
            saveAs(
              `${live.timeline.start.title} my copy`,
              'battle.jsonl',
              formatLog(live.timeline.events),
            ),
          confirm: (chain) => this.#actions.run(() => client.confirmDevice(chain)),
          dismiss: () => this.#actions.run(() => client.dismissNotices()),
        })}
        ${this.#actions.render()}
      </div>
      ${
        status.seat?.role === 'gm'
          ? this.#gameMaster.value?.gameMastersPage(client, status)
          : html`<broadside-phone .client=${client} .status=${status}></broadside-phone>`
      }`;
  }
}
