import {
  attempt,
  capitalised,
  type FormValues,
  type Person,
  type Result,
  type RuleSet,
  type SeatingPlan,
  seatingOf,
  type Station,
  withFirst,
  withoutCharacter,
  withSeated,
} from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { memo } from '../console/memo';
import { problemNotice } from '../kit/action-runner';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { crewStyles } from './crew-board.styles';

/** Text would be opened by the page, as anything that is dropped on it is. */
const DRAGGED = 'application/x-broadside-character';

/**
 * A ship's characters, and its stations if it has any. One is picked up by a tap, a key or a drag,
 * and put down in the same way.
 *
 * Properties: `rules`; `ship`, a definition; `change`, which is given the next; `edit`, which opens the
 * form of the character at an index, or else of a new one.
 */
export class CrewBoard extends LitElement {
  static override styles = [controls, crewStyles];

  @property({ attribute: false }) rules!: RuleSet;
  @property({ attribute: false }) ship!: FormValues;
  @property({ attribute: false }) change!: (ship: FormValues) => void;
  @property({ attribute: false }) edit!: (index?: number, station?: string) => void;
  /** The id of the character who has been picked up. */
  @state() private held: string | undefined;

  readonly #plan = memo<Result<SeatingPlan>>();

  protected override render(): unknown {
    const { rules, ship } = this;
    const plan = this.#plan([rules, ship], () => attempt(() => seatingOf(rules, ship)));
    if (!plan.ok) return problemNotice(plan.problems);
    const { people, stations } = plan.value;
    const add = html`<button class="quiet add" @click=${() => this.edit()}>
      ${icon('plus')} Add a character
    </button>`;
    if (people.length === 0) return add;

    const held = people.find(({ id }) => id === this.held);
    const at = ({ id }: Station): Person | undefined =>
      people.find(({ station }) => station === id);
    const others = people.filter(({ station }) => !stations.some(({ id }) => id === station));
    const loose = stations.length > 0 ? 'No station' : undefined;
    const first = capitalised(rules.boarding.first ?? '');
    const putDown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') this.held = undefined;
    };
    return html`<div class="seats" role="group" aria-label="Characters" @keydown=${putDown}>
        ${stations.map((station) => this.#seat(station.name, station.id, at(station), held))}
        ${others.map((person, index) => this.#seat((index === 0 && first) || loose, null, person, held))}
        ${held?.station ? this.#seat(loose, null, undefined, held) : nothing}
      </div>
      <div class="foot">
        ${add}
        <p class="muted" role="status">
          ${stations.length === 0 ? '' : held ? `Choose a station for ${held.name}.` : 'Drag a character to a station, or tap one and then the other.'}
        </p>
        ${held ? this.#actions(held, people.indexOf(held)) : nothing}
      </div>`;
  }

  #actions({ name }: Person, index: number): TemplateResult {
    const act = (action: () => void) => (): void => {
      this.held = undefined;
      action();
    };
    const remove = (): void => this.change(withoutCharacter(this.rules, this.ship, index));
    const { first } = this.rules.boarding;
    const promote = (): void => this.change(withFirst(this.rules, this.ship, index));
    return html`${first && index > 0 ? html`<button @click=${act(promote)}>Make <bdi>${name}</bdi> the ${first}</button>` : nothing}
      <button @click=${act(() => this.edit(index))}>Edit <bdi>${name}</bdi></button>
      <button @click=${act(remove)}>Remove <bdi>${name}</bdi></button>`;
  }

  #seat(
    label: string | undefined,
    station: string | null,
    person: Person | undefined,
    held: Person | undefined,
  ): TemplateResult {
    const open = held !== undefined && held !== person && held.station !== station;
    const put = (): void => {
      this.held = undefined;
      if (open) this.change(withSeated(this.rules, this.ship, held.id, station));
    };
    const press = (): void => {
      if (open || (held && held === person)) put();
      else if (person) this.held = person.id;
      else this.edit(undefined, station ?? undefined);
    };
    const lift = ({ dataTransfer }: DragEvent): void => {
      dataTransfer?.setData(DRAGGED, person?.id ?? '');
      this.held = person?.id;
    };
    const about = [person?.player, person?.hurt].filter(Boolean).join(' · ');
    return html`<button
      class="seat ${person ? '' : 'free'} ${open ? 'open' : ''}"
      aria-pressed=${person ? person === held : nothing}
      draggable=${person !== undefined && label !== undefined && !this.rules.boarding.first}
      @click=${press}
      @dragstart=${lift}
      @dragover=${(event: DragEvent) => open && event.preventDefault()}
      @drop=${put}
      @dragend=${() => (this.held = undefined)}
    >
      ${label && html`<small>${label}</small>`}
      <b><bdi>${person?.name ?? (station === null ? 'Stand by' : 'The crew')}</bdi></b>
      ${about && html`<small>${about}</small>`}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'broadside-crew': CrewBoard;
  }
}
