import {
  GAME_MASTER,
  guestsAt,
  type Invitations,
  isolated,
  type SeatClient,
  type Seating,
  type SeatStatus,
  unwrap,
} from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chips } from '../console/fields';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { html } from '../kit/html';
import { coverAddress, uncoverAddress } from '../kit/secret-address';
import { controls, icon } from '../kit/theme';
import { type Code, codesFor } from './codes';
import { seatsPanelStyles } from './seat.styles';

const UNCUT_AFTER = [
  { value: null, label: 'Wait for me' },
  { value: 15, label: 'After 15 s' },
  { value: 300, label: 'After 5 min' },
  { value: 3600, label: 'After an hour' },
];

/** The game master's Seats button, and its dialog of who sits where, with their links and QR codes. */
export class SeatsPanel extends LitElement {
  static override styles = [controls, formStyles, seatsPanelStyles];

  @property({ attribute: false }) client!: SeatClient;
  @property({ attribute: false }) status!: SeatStatus;
  @state() private invitations: Invitations | undefined;
  /** The seat whose code was asked for; null is the watchers. */
  @state() private showing: string | null | undefined;

  readonly #actions = new ActionRunner(this);

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  async #request(route: string, body?: object): Promise<Invitations> {
    this.invitations = unwrap(await this.client.send(route, body)) as Invitations;
    return this.invitations;
  }

  protected override render(): TemplateResult {
    const { seats = [], uncutAfter = null } = this.status.table ?? {};
    const here = seats.filter(({ connected }) => connected).length;
    const waits = UNCUT_AFTER.map((wait) => ({ ...wait, chosen: wait.value === uncutAfter }));
    const setWait = ({ value }: { value: number | null }): void =>
      this.#actions.run(async () =>
        unwrap(await this.client.send('settings', { uncutAfter: value })),
      );
    return html`<button @click=${() => this.#dialog?.showModal()}>
        Seats <small>${here}/${seats.length}</small>
      </button>
      <dialog aria-labelledby="title">
        <div class="stack">
          <div class="row">
            <h2 id="title" class="grow">Seats</h2>
            <button class="quiet icon" title="Close" @click=${() => this.#dialog?.close()}>
              ${icon('close')}
            </button>
          </div>
          <broadside-who-plays
            .history=${this.client.live.timeline}
            .seats=${seats}
            .seat=${(seat: Seating) => this.#request('seat', seat)}
            .unseat=${(name: string) => this.#remove(name)}
            .more=${(name: string) => this.#link(name, seats.find((seat) => seat.name === name)?.connected ? 'connected' : 'away')}
          ></broadside-who-plays>
          <section aria-label="Watchers">${this.#link(null, 'Watchers')}</section>
          <section aria-label="Your own link">
            ${this.#link(GAME_MASTER, 'Your own link, not for players')}
          </section>
          <section
            class="stack"
            ?hidden=${this.client.live.timeline.fold.record.dice.kind !== 'cut'}
          >
            ${chips('Roll uncut', waits, setWait)}
            <p class="muted">
              This applies when no player’s device is there to cut a roll. The host alone makes an
              uncut roll, and the audit counts them.
            </p>
          </section>
          ${this.#actions.render()}
        </div>
      </dialog>
      <dialog class="codes" aria-label="QR codes" @close=${() => this.#hideCodes()}>
        ${this.#codes()}
      </dialog>`;
  }

  async #remove(name: string): Promise<void> {
    if (confirm(`Remove the seat of ${isolated(name)}? Their link stops working.`))
      await this.#request('remove-seat', { name });
  }

  /** It is also shown inside the editor, where this element's styles do not reach. */
  #link(name: string | null, caption: string): TemplateResult {
    const replace = async (): Promise<void> => {
      if (!confirm('Replace this link? The old one stops working at once.')) return;
      const { gm } = await this.#request('replace-link', { name });
      if (name === GAME_MASTER) location.hash = new URL(gm.link).hash;
    };
    return html`<div class="row">
      <span class="grow ${caption === 'connected' ? 'here' : 'muted'}">${caption}</span>
      <button @click=${() => this.#actions.run(() => this.#showCode(name))}>QR code</button>
      <button @click=${() => this.#actions.run(replace)}>Replace the link</button>
    </div>`;
  }

  get #codesDialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog.codes');
  }

  /** This page's address is the game master's link, and players are about to point cameras at it. */
  async #showCode(name: string | null): Promise<void> {
    await this.#request('seats');
    coverAddress();
    this.showing = name;
    await this.updateComplete;
    this.#codesDialog?.showModal();
  }

  #hideCodes(): void {
    this.showing = undefined;
    uncoverAddress();
  }

  #codes(): TemplateResult | typeof nothing {
    const { showing, invitations } = this;
    const { table } = this.status;
    if (showing === undefined || !invitations || !table) return nothing;
    const guests = guestsAt(this.client.live.timeline, table);
    const own: Code = { name: 'Game master', about: 'not for players', invitation: invitations.gm };
    const codes = showing === GAME_MASTER ? [own] : codesFor(guests, invitations);
    const at = guests.findIndex(({ name }) => name === showing);
    return html`<broadside-codes
      .codes=${codes}
      .shown=${at < 0 ? codes.length - 1 : at}
      @done=${() => this.#codesDialog?.close()}
    ></broadside-codes>`;
  }
}
