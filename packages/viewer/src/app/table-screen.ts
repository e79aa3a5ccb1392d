import { attemptAsync, type OpenTable, type Result } from '@broadside/engine';
import { css, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { exhaustMap, type Subscription, timer } from 'rxjs';
import { formStyles } from '../console/form.styles';
import { problemNotice } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { codesFor } from '../seat/codes';
import { lobby } from '../storage/lobby';
import { pageStyles } from './page.styles';
import { goTo } from './routes';

const LOOK_EVERY_MS = 1500;

const styles = css`
  .codes {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100dvh;
  }
  .codes > header {
    padding: 8px 16px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .codes h1 {
    font-size: 16px;
    letter-spacing: 0;
  }
`;

/** The second step of hosting: the players' codes, with who has arrived. The game master's link is only behind a button. */
export class TableScreen extends LitElement {
  static override styles = [controls, formStyles, pageStyles, styles];

  @property() name = '';
  @state() private seen: Result<OpenTable | null> | undefined;

  #looking: Subscription | undefined;

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#looking = timer(0, LOOK_EVERY_MS)
      .pipe(exhaustMap(() => attemptAsync(() => lobby.table(this.name))))
      .subscribe((seen) => (this.seen = seen));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#looking?.unsubscribe();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { seen } = this;
    if (!seen) return nothing;
    if (!seen.ok) return page('The table is closed', problemNotice(seen.problems));
    if (!seen.value)
      return page('The table is closed', html`<p>Choose Go on hosting, under Battles.</p>`);

    const { ownLink, players } = seen.value;
    const open = (): void => location.assign(ownLink);
    if (!players)
      return page(
        'Hosted already',
        html`<p>Another Broadside on this computer is hosting it. The codes are under Seats.</p>`,
        html`<button class="primary" @click=${open}>Open the table</button>`,
      );
    return html`<div class="codes">
      <header class="row">
        <h1 class="grow"><bdi>${players.title}</bdi></h1>
        <button @click=${() => goTo('home')}>${icon('open')} Battles</button>
      </header>
      <broadside-codes
        doneLabel="Open the table"
        .codes=${codesFor(players.guests, players.invitations)}
        @done=${open}
      ></broadside-codes>
    </div>`;
  }
}

const page = (heading: string, body: unknown, button?: TemplateResult): TemplateResult =>
  html`<div class="page narrow">
    <h1>${icon('mark')} ${heading}</h1>
    ${body}
    <div class="row large">${button}<button @click=${() => goTo('home')}>Battles</button></div>
  </div>`;
