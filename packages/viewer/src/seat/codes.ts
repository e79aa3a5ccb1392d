import { type Guest, type Invitation, type Invitations, listed, reject } from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chips } from '../console/fields';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { copy } from '../kit/deliver';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { codesStyles } from './lobby.styles';

export interface Code {
  readonly name: string;
  readonly about: string;
  readonly invitation: Invitation;
  /** Only a player is known to be there or not. */
  readonly connected?: boolean;
}

/** Each player's code, and last the watchers'. */
export const codesFor = (
  guests: readonly Guest[],
  { seats, watch }: Omit<Invitations, 'gm'>,
): Code[] => [
  ...guests.flatMap(({ name, plays, connected }) => {
    const invitation = seats[name];
    return invitation ? { name, about: `plays ${listed(plays)}`, invitation, connected } : [];
  }),
  { name: 'Watchers', about: 'see the battle, and give no orders', invitation: watch },
];

const hostOf = ({ link }: { link: string }): string => new URL(link).hostname;
const LOOPBACK = /^(127\.|localhost$|\[::1\]$)/;

/** QR codes, one at a time and as large as the screen allows. It fires `done`, from a button named by `doneLabel`. */
export class Codes extends LitElement {
  static override styles = [controls, formStyles, codesStyles];

  @property({ attribute: false }) codes: readonly Code[] = [];
  @property({ type: Number }) shown = 0;
  @property() doneLabel = 'Done';
  /** The address that was chosen in place of the likeliest. It holds for every code. */
  @state() private address: string | undefined;
  @state() private copied: string | undefined;

  readonly #actions = new ActionRunner(this);

  protected override render(): TemplateResult | typeof nothing {
    const { codes } = this;
    const shown = Math.min(this.shown, codes.length - 1);
    const [code, next] = [codes[shown], codes[shown + 1]];
    if (!code) return nothing;
    const { name, about, invitation, connected } = code;
    const links = [invitation, ...invitation.others];
    const { link, qr } = links.find((one) => hostOf(one) === this.address) ?? invitation;
    const playerIsNext = next?.connected !== undefined;
    const tab = (one: Code, index: number): TemplateResult =>
      html`<button aria-pressed=${index === shown} @click=${() => (this.shown = index)}>
        ${one.connected ? html`${icon('check')}<span class="unseen">connected:</span>` : nothing}
        <bdi>${one.name}</bdi>
      </button>`;
    return html`<div
        class="row names"
        role="group"
        aria-label="Whose code"
        ?hidden=${codes.length < 2}
      >
        ${codes.map(tab)}
      </div>
      <header aria-live="polite">
        <h2><bdi>${name}</bdi></h2>
        <p class="about">${about}</p>
        <p class="joined ${connected ? 'here' : 'muted'}">
          ${connected ? html`${icon('check')} At the table` : 'Scan this with your phone’s camera.'}
        </p>
      </header>
      <img src=${qr} alt="QR code for ${name}" />
      <div class="stack help">
        ${this.#network(links.map(hostOf), hostOf({ link }))} ${this.#link(link)}
      </div>
      <div class="row onward">
        <button class="primary" ?hidden=${!playerIsNext} @click=${() => (this.shown = shown + 1)}>
          <span>Next: <bdi>${next?.name}</bdi></span
          >${icon('forward')}
        </button>
        <button
          class=${playerIsNext ? '' : 'primary'}
          @click=${() => this.dispatchEvent(new Event('done'))}
        >
          ${this.doneLabel}
        </button>
      </div>`;
  }

  #network(addresses: readonly string[], current: string): TemplateResult {
    if (LOOPBACK.test(current))
      return html`<p class="notice">
        No phone can reach this address. Is this computer on the Wi-Fi?
      </p>`;
    const choices = addresses.map((label) => ({ label, chosen: label === current }));
    return html`<p class="muted">
        Whoever scans a code has that seat. If the page does not open, check that the phone is on
        this computer’s network${choices.length > 1 ? ', or try another address' : ''}.
      </p>
      ${choices.length > 1 ? chips('Address', choices, ({ label }) => (this.address = label)) : nothing}`;
  }

  #link(link: string): TemplateResult {
    const copyLink = async (): Promise<void> => {
      if (!(await copy(link))) reject('the browser would not copy, so select the link yourself');
      this.copied = link;
    };
    return html`<div class="row">
        <code class="grow muted">${link}</code>
        <button @click=${() => this.#actions.run(copyLink)}>
          ${this.copied === link ? 'Copied' : 'Copy the link'}
        </button>
      </div>
      ${this.#actions.render()}`;
  }
}
