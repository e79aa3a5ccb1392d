import { awaited, formatLog, isolated, type SeatClient, type SeatStatus } from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { filter, fromEvent, merge, type Subscription } from 'rxjs';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { saveAs } from '../kit/files';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import { banners } from './banners';
import { seatPageStyles } from './seat.styles';
import { TableTabs } from './table-tabs';

/**
 * One seat at a hosted table: the replay of its own copy of the log, the witness's warnings above it,
 * and a console for a player or the game master. It follows the host for as long as it is on the page.
 */
export class SeatPage extends LitElement {
  static override styles = [controls, formStyles, seatPageStyles];

  @property({ attribute: false }) client!: SeatClient;
  @state() private status!: SeatStatus;

  readonly #actions = new ActionRunner(this);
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

  protected override updated(): void {
    const { status } = this;
    const prefix = status.alarm ? 'Alarm: ' : awaited(status)?.asked ? 'Your answer: ' : '';
    document.title = isolated(`${prefix}${this.client.live.timeline.start.title}`);
  }

  protected override render(): TemplateResult {
    const { client, status } = this;
    const { live } = client;
    const role = status.seat?.role ?? 'watcher';
    const playing = role !== 'watcher' && !status.alarm && status.connection !== 'refused';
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
      <broadside-replay
        standalone
        ?console-first=${role === 'player'}
        ?manual-review=${role === 'player'}
        .live=${live}
      >
        ${playing && role === 'gm' ? html`<broadside-seats slot="actions" .client=${client} .status=${status}></broadside-seats>` : nothing}
        ${playing ? html`<broadside-seat-console slot="console" .battle=${live} .client=${client} .status=${status}></broadside-seat-console>` : nothing}
      </broadside-replay>`;
  }
}
