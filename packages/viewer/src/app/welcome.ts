import { isolated, reject } from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { formStyles } from '../console/form.styles';
import { ActionRunner, problemNotice, problemsIn } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { pickButton, saveAs } from '../kit/files';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { listBattles, loadLog, storageIsKept } from '../storage/battles';
import type { StoredBattle } from '../storage/database';
import { hasLobby } from '../storage/lobby';
import { BrowserLogStore, browserSecrets } from '../storage/stores';
import { EXAMPLES } from './examples';
import { lastPlayed } from './hosted-battles';
import { fleetIn } from './importing';
import { setUp, setUpFrom } from './opening';
import { pageStyles } from './page.styles';
import { type Open, pasteBox } from './paste-box';
import { goTo } from './routes';
import { unfinishedFleets } from './unfinished-fleets';

/** The start screen: a new battle, a file to open, the battles in this browser, and the examples. */
export class BroadsideWelcome extends LitElement {
  static override styles = [controls, formStyles, pageStyles];

  /** Opens a file, or an example's text. */
  @property({ attribute: false }) open!: Open;

  readonly #actions = new ActionRunner(this);
  readonly #stored = new Task(this, {
    args: () => [],
    task: async () => ({ battles: await listBattles(), kept: await storageIsKept() }),
  });

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  protected override render(): TemplateResult {
    const waiting = unfinishedFleets().length;
    return html`<div class="page">
      <h1>${icon('mark')} Broadside</h1>
      <p class="lead">
        Run a starship battle at the table. Broadside does the sums and keeps every roll, so that
        anyone can replay the fight and check it.
      </p>
      <div class="row large">
        <button class="primary" @click=${() => goTo('setup')}>${icon('plus')} New battle</button>
        ${pickButton(html`${icon('open')} Open a file`, this.open)}
      </div>
      <p class="muted" ?hidden=${waiting === 0}>
        The fleet that you were setting up is still there, under New battle.
      </p>
      <p class="muted">
        Or drop or paste a log, a battle file, an exported page, a link or stat blocks. Nothing
        leaves this browser.
      </p>
      ${pasteBox({ label: 'Paste here', placeholder: 'Paste here', button: 'Open this' }, this.open)}
      ${this.#actions.render()}
      ${hasLobby() ? html`<broadside-hosted-battles .open=${this.open}></broadside-hosted-battles>` : nothing}
      ${this.#stored.render({
        complete: ({ battles, kept }) => (battles.length > 0 ? this.#list(battles, kept) : nothing),
        error: (error) => problemNotice(problemsIn(error)),
      })}
      <h2 class="caption">Examples</h2>
      <ul class="cards">
        ${EXAMPLES.map((example) => this.#example(example))}
      </ul>
    </div>`;
  }

  #list(battles: readonly StoredBattle[], kept: boolean): TemplateResult {
    return html`<h2 class="caption">Your battles</h2>
      <ul class="stack">
        ${battles.map((battle) => this.#battle(battle))}
      </ul>
      <p class="muted" ?hidden=${kept}>
        This browser has not promised to keep these, and may clear them if it runs short of room or
        you stay away for long. Download the logs that matter.
      </p>`;
  }

  #battle({ id, title, stage, updated, seal }: StoredBattle): TemplateResult {
    const button = (label: string, action: () => Promise<void>): TemplateResult =>
      html`<button @click=${() => this.#actions.run(action)}>${label}</button>`;
    const saveSecret = async (commitment: string): Promise<void> => {
      const secret = await browserSecrets.load(commitment);
      saveAs(title, 'secret.txt', `${secret ?? reject('its secret is not in this browser')}\n`);
    };
    const remove = async (): Promise<void> => {
      if (
        !confirm(
          `Delete “${isolated(title)}” from this browser? Only a downloaded log can bring it back.`,
        )
      )
        return;
      await new BrowserLogStore(id).delete();
      await this.#stored.run();
    };
    return html`<li class="card row">
      <p class="grow">
        <a href="#battle=${id}">${title}</a><br /><span class="muted"
          >${stage} · ${lastPlayed(updated)}</span
        >
      </p>
      ${button('Use survivors', async () => setUpFrom(await loadLog(id)))}
      ${button('Download', async () => saveAs(title, 'battle.jsonl', await loadLog(id)))}
      ${seal ? button('Save the secret', () => saveSecret(seal)) : nothing}
      ${button('Delete', remove)}
    </li>`;
  }

  #example({ title, about, text }: (typeof EXAMPLES)[number]): TemplateResult {
    return html`<li class="card stack">
      <h3>${title}</h3>
      <p class="muted grow">${about}</p>
      <div class="row">
        <button @click=${() => this.open(text)}>${icon('play')} Watch</button>
        <button @click=${() => this.#actions.run(() => setUp(fleetIn(text)))}>
          Play it yourself
        </button>
      </div>
    </li>`;
  }
}
