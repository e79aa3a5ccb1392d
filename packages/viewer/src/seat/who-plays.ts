import {
  checkSeat,
  type History,
  listed,
  matchSide,
  playsInWords,
  reject,
  type SeatChoice,
  seatChoices,
  type Seating,
  unwrap,
} from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Chip, chips, textBox } from '../console/fields';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { whoPlaysStyles } from './lobby.styles';

const NOBODY: Seating = { name: '', what: [] };

/** Each side, with its ships and characters. */
function bySide(history: History): [side: SeatChoice, ...within: SeatChoice[]][] {
  const sides: ReturnType<typeof bySide> = [];
  for (const choice of seatChoices(history)) {
    if (choice.kind === 'side') sides.push([choice]);
    else sides.at(-1)?.push(choice);
  }
  return sides;
}

/** Who plays what, before a table is hosted or while it is. Whoever shows it keeps the seats. */
export class WhoPlays extends LitElement {
  static override styles = [controls, formStyles, whoPlaysStyles];

  @property({ attribute: false }) history!: History;
  @property({ attribute: false }) seats: readonly Seating[] = [];
  /** Adds a seat, or changes the one of that name. */
  @property({ attribute: false }) seat!: (seat: Seating) => unknown;
  @property({ attribute: false }) unseat!: (name: string) => unknown;
  /** More to show under a player's name. */
  @property({ attribute: false }) more: (name: string) => unknown = () => nothing;
  @state() private newcomer: Seating | undefined;
  @state() private changing: string | undefined;

  readonly #actions = new ActionRunner(this);

  /** Seats the player who was being added, if there is one, so that going on does not leave them out. */
  async finish(): Promise<void> {
    const { name, what } = this.newcomer ?? NOBODY;
    if (name.trim() !== '' || what.length > 0) await this.#add();
  }

  async #add(): Promise<void> {
    const { name: typed, what } = this.newcomer ?? NOBODY;
    const name = typed.trim() || reject('give the new player a name');
    const taken = this.seats.map((seat) => seat.name);
    if (matchSide(name, taken) !== undefined) reject(`${name} already has a seat`);
    if (what.length === 0) reject(`choose what ${name} plays`);
    unwrap(checkSeat(this.history, name, what));
    await this.seat({ name, what });
    this.newcomer = undefined;
  }

  protected override render(): TemplateResult {
    const adding = this.newcomer ?? (this.seats.length === 0 ? NOBODY : undefined);
    const rest = this.#unplayed();
    return html`${repeat(
        this.seats,
        ({ name }) => name,
        (seat) => this.#player(seat),
      )}
      ${
        adding
          ? this.#newcomer(adding)
          : html`<button class="add" @click=${() => void this.#beginAdding()}>
              ${icon('plus')} Add a player
            </button>`
      }
      ${this.#actions.render()}
      <p class="muted" ?hidden=${rest.length === 0}>You play the rest: ${listed(rest)}.</p>`;
  }

  async #beginAdding(): Promise<void> {
    this.newcomer = NOBODY;
    await this.updateComplete;
    this.renderRoot.querySelector('input')?.focus();
  }

  #unplayed(): string[] {
    const given = this.seats.flatMap(({ what }) => what);
    return this.history.fold.battle.ships
      .filter(({ id, spec }) => !given.some((one) => one === spec.side || one.split('/')[0] === id))
      .map(({ spec }) => spec.name);
  }

  #player({ name, what }: Seating): TemplateResult {
    const open = this.changing === name;
    const change = (next: readonly string[]): void =>
      this.#actions.run(() =>
        next.length > 0
          ? this.seat({ name, what: next })
          : reject(`${name} has to play something, so choose that first`),
      );
    return html`<section class="stack" aria-label="Seat of ${name}">
      <div class="row">
        <div class="grow">
          <h2><bdi>${name}</bdi></h2>
          <p>plays ${listed(playsInWords(this.history, what))}</p>
        </div>
        <button aria-expanded=${open} @click=${() => (this.changing = open ? undefined : name)}>
          ${open ? 'Done' : 'Change'}
        </button>
        <button
          class="quiet icon"
          title="Remove ${name}"
          @click=${() => this.#actions.run(() => this.unseat(name))}
        >
          ${icon('close')}
        </button>
      </div>
      ${open ? this.#choices({ name, what }, change) : nothing} ${this.more(name)}
    </section>`;
  }

  #newcomer({ name, what }: Seating): TemplateResult {
    const add = (event: Event): void => {
      event.preventDefault();
      this.#actions.run(() => this.#add());
    };
    const fill = (newcomer: Seating | undefined): void => {
      this.newcomer = newcomer;
      this.#actions.dismiss();
    };
    return html`<form class="stack" aria-label="New seat" @submit=${add}>
      ${textBox('Player', name, 'their name', (text) => fill({ name: text, what }), { wide: true })}
      ${this.#choices({ name, what }, (next) => fill({ name, what: next }))}
      <div class="row">
        <button>Add the seat</button>
        <button
          type="button"
          class="quiet"
          ?hidden=${this.seats.length === 0}
          @click=${() => fill(undefined)}
        >
          Cancel
        </button>
      </div>
    </form>`;
  }

  /** A whole side includes the ships that join it later. */
  #choices({ name, what }: Seating, change: (what: readonly string[]) => void): TemplateResult[] {
    const chip = ({ what: value, label, kind }: SeatChoice): Chip & { value: string } => ({
      value,
      label: kind === 'side' ? 'The whole side' : label,
      chosen: what.includes(value),
      hint: this.seats
        .filter((other) => other.name !== name && other.what.includes(value))
        .map((other) => other.name)
        .join(', '),
    });
    return bySide(this.history).map((choices) =>
      chips(choices[0].label, choices.map(chip), ({ value, chosen }) =>
        change(chosen ? what.filter((one) => one !== value) : [...what, value]),
      ),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'broadside-who-plays': WhoPlays;
  }
}
