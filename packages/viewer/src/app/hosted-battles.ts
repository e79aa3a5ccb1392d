import { type BattleOnDisk, counted, isolated, messagesOf } from '@broadside/engine';
import { Task } from '@lit/task';
import { css, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formStyles } from '../console/form.styles';
import { ActionRunner, problemsIn, warningNotice } from '../kit/action-runner';
import { saveAs } from '../kit/files';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import { lobby, PortInUse } from '../storage/lobby';
import { battlesElsewhere, visitPort } from '../storage/other-ports';
import { setUpFrom } from './opening';
import { pageStyles } from './page.styles';
import type { Open } from './paste-box';
import { goTo, tableFragment } from './routes';

const styles = css`
  :host {
    display: contents;
  }
  .here {
    color: var(--good);
  }
`;

export const lastPlayed = (updated: number): string =>
  new Date(updated).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** The start screen's list of the battles that are not in this page's storage: in the data folder, or at another port. */
export class HostedBattles extends LitElement {
  static override styles = [controls, formStyles, pageStyles, styles];

  @property({ attribute: false }) open!: Open;
  /** The battle that was last acted on, whose card says what went wrong. */
  @state() private acted: string | undefined;
  @state() private portInUse = false;

  readonly #actions = new ActionRunner(this);
  readonly #battles = new Task(this, { args: () => [], task: () => lobby.battles() });

  #button(name: string, label: string, action: () => unknown, look = ''): TemplateResult {
    const act = (): void =>
      this.#actions.run(() => {
        [this.acted, this.portInUse] = [name, false];
        return action();
      });
    return html`<button class=${look} @click=${act}>${label}</button>`;
  }

  async #host(name: string, port: 'same' | 'any'): Promise<void> {
    await lobby.host(name, port).catch((error: unknown) => {
      this.portInUse = error instanceof PortInUse;
      throw error;
    });
    await goTo(tableFragment(name));
  }

  protected override render(): TemplateResult {
    const { value: battles = [], error } = this.#battles;
    return html`${warningNotice(error ? messagesOf(problemsIn(error)) : [])}
    ${
      battles.length === 0
        ? nothing
        : html`<h2 class="caption">Hosted battles</h2>
            <ul class="stack">
              ${battles.map((battle) => this.#battle(battle))}
            </ul>`
    }
    ${battlesElsewhere().map(
      ({ port, count }) =>
        html`<p class="notice">
            This browser keeps ${counted(count, 'more battle')} from when Broadside ran on port
            ${port}. ${this.#button(port, 'Go there', () => visitPort(port), 'link')}
          </p>
          ${this.acted === port ? this.#actions.render() : nothing}`,
    )}`;
  }

  #battle({ name, path, title, stage, ended, updated, host }: BattleOnDisk): TemplateResult {
    const button = this.#button.bind(this, name);
    const watch = async (): Promise<void> => this.open(await lobby.log(name));
    const stop = async (): Promise<void> => {
      await lobby.stop(name);
      await this.#battles.run();
    };
    const remove = async (): Promise<void> => {
      if (!confirm(`Delete “${isolated(title)}”? Only a downloaded log can bring it back.`)) return;
      await lobby.delete(name);
      await this.#battles.run();
    };
    const failed = this.acted === name;
    return html`<li class="card row">
      <p class="grow">
        <b>${button(title, watch, 'link')}</b>
        ${host ? html`<span class="tag here">hosting now</span>` : nothing}<br />
        <span class="muted" title=${path}>${stage} · ${lastPlayed(updated)}</span>
      </p>
      ${button('Go on hosting', () => this.#host(name, 'same'), ended ? '' : 'primary')}
      ${button('Use survivors', async () => setUpFrom(await lobby.log(name)))}
      ${button('Download', async () => saveAs(title, 'battle.jsonl', await lobby.log(name)))}
      ${host === 'this' ? button('Stop hosting', stop) : nothing}
      ${host ? nothing : button('Delete', remove)}
      ${failed ? html`<div class="whole">${this.#actions.render()}</div>` : nothing}
      ${failed && this.portInUse ? button('Use another port, and show new codes', () => this.#host(name, 'any')) : nothing}
    </li>`;
  }
}
