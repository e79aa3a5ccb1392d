import {
  isolated,
  GAME_MASTER,
  reject,
  seatChoices,
  type SeatClient,
  type SeatStatus,
  type TableView,
  unwrap,
} from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { chips, textBox } from '../console/fields';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { copy } from '../kit/deliver';
import { ignoreDoubleClicks } from '../kit/double-click';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { seatsPanelStyles } from './seat.styles';

interface Invitation {
  readonly link: string;
  /** The address of a picture of the link's QR code. */
  readonly qr: string;
}

/** The reply of each of the host's routes for seats. */
interface Invitations {
  readonly gm: Invitation;
  readonly watch: Invitation;
  readonly seats: Readonly<Partial<Record<string, Invitation>>>;
}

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
  @state() private newSeat: { name: string; what: readonly string[] } = { name: '', what: [] };
  @state() private copied: string | undefined;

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

  #open(): void {
    this.#dialog?.showModal();
    this.#actions.run(() => this.#request('seats'));
  }

  protected override render(): TemplateResult {
    const { seats = [], uncutAfter = null } = this.status.table ?? {};
    const here = seats.filter(({ connected }) => connected).length;
    const waits = UNCUT_AFTER.map((wait) => ({ ...wait, chosen: wait.value === uncutAfter }));
    const setWait = ({ value }: { value: number | null }): void =>
      this.#actions.run(async () =>
        unwrap(await this.client.send('settings', { uncutAfter: value })),
      );
    return html`<button @click=${() => this.#open()}>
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
          <p class="muted">
            Whoever has a link has that seat, so show each code only to its player.
          </p>
          ${repeat(
            seats,
            ({ name }) => name,
            (seat) => this.#seat(seat),
          )}
          ${this.#newSeat()}
          <section class="stack" aria-label="Watchers">
            <h3>Watchers</h3>
            ${this.#invitation(null, this.invitations?.watch)}
          </section>
          <section class="stack" aria-label="Your own link">
            <h3>Your own link</h3>
            ${this.#invitation(GAME_MASTER, this.invitations?.gm)}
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
      </dialog>`;
  }

  #seat({ name, what, connected }: TableView['seats'][number]): TemplateResult {
    const remove = (): unknown =>
      confirm(`Remove the seat of ${isolated(name)}? Their link stops working.`) &&
      this.#request('remove-seat', { name });
    return html`<section class="stack" aria-label="Seat of ${name}">
      <div class="row">
        <h3 class="grow">
          <bdi>${name}</bdi>
          <span class="tag ${connected ? 'here' : 'muted'}"
            >${connected ? 'connected' : 'away'}</span
          >
        </h3>
        <button class="link" @click=${() => this.#actions.run(remove)}>Remove</button>
      </div>
      ${this.#shipChoice(what, (next) => this.#actions.run(() => this.#request('seat', { name, what: next })))}
      ${this.#invitation(name, this.invitations?.seats[name])}
    </section>`;
  }

  #newSeat(): TemplateResult {
    const { name, what } = this.newSeat;
    const add = (event: Event): void => {
      event.preventDefault();
      this.#actions.run(async () => {
        if (this.status.table?.seats.some((seat) => seat.name === name.trim()))
          reject(`${name} already has a seat`);
        await this.#request('seat', { name: name.trim(), what });
        this.newSeat = { name: '', what: [] };
      });
    };
    return html`<form class="stack" aria-label="New seat" @submit=${add}>
      <h3>New seat</h3>
      ${textBox('Player', name, 'their name', (text) => (this.newSeat = { name: text, what }), { wide: true })}
      ${this.#shipChoice(what, (next) => (this.newSeat = { name, what: next }))}
      <button ?disabled=${name.trim() === '' || what.length === 0}>Add the seat</button>
    </form>`;
  }

  /** A whole side includes the ships that join it later. */
  #shipChoice(what: readonly string[], change: (what: readonly string[]) => void): TemplateResult {
    const options = seatChoices(this.client.live.timeline).map(({ what: value, label, kind }) => ({
      value,
      label: kind === 'side' ? `All of ${label}` : label,
      chosen: what.includes(value),
    }));
    return chips('Plays', options, ({ value, chosen }) =>
      change(chosen ? what.filter((one) => one !== value) : [...what, value]),
    );
  }

  /** `name` is null for the watchers' link. */
  #invitation(
    name: string | null,
    invitation: Invitation | undefined,
  ): TemplateResult | typeof nothing {
    if (!invitation) return nothing;
    const { link, qr } = invitation;
    const copyLink = async (): Promise<void> => {
      if (!(await copy(link)))
        reject('the browser would not copy: open the QR code, and select the link under it');
      this.copied = link;
    };
    const replace = async (): Promise<void> => {
      if (!confirm('Replace this link? The old one stops working at once.')) return;
      const { gm } = await this.#request('replace-link', { name });
      if (name === GAME_MASTER) location.hash = new URL(gm.link).hash;
    };
    return html`<div class="row">
      <button @click=${() => this.#actions.run(copyLink)}>
        ${this.copied === link ? 'Copied' : 'Copy the link'}
      </button>
      <button @click=${() => this.#actions.run(replace)}>Replace it</button>
      <details name="codes">
        <summary>${name === GAME_MASTER ? 'Your own QR code: not for players' : 'QR code'}</summary>
        <img src=${qr} alt="QR code of this link" width="240" height="240" />
        <code>${link}</code>
      </details>
    </div>`;
  }
}
