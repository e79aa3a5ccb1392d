import { checkSeat, defaultSeats, reject, type Seating, unwrap } from '@broadside/engine';
import { LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formStyles } from '../console/form.styles';
import { ActionRunner } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { type Hostable, hostableBattle, hostableSetup } from '../storage/handover';
import { noFleet, setupOf } from './fleet';
import { keepBuilt } from './keeping';
import { pageStyles } from './page.styles';
import { goTo, tableFragment } from './routes';
import { currentFleet, keepFleet } from './unfinished-fleets';

export interface ToHost extends Hostable {
  /** The screen that the battle came from. */
  readonly from: string;
}

/** A stored battle, or with no id the fleet that is being set up, which is cleared once it is hosted. */
export async function toHost(id: string): Promise<ToHost> {
  if (id) return { ...(await hostableBattle(id)), from: `battle=${id}` };
  const fleet = currentFleet();
  if (fleet.ships.length === 0) reject('no battle is being set up. Begin with New battle');
  const battle = hostableSetup(setupOf(fleet));
  return {
    history: battle.history,
    from: 'setup',
    async host(seats) {
      const name = await battle.host(seats);
      await keepBuilt(fleet);
      keepFleet(noFleet(), fleet);
      return name;
    },
  };
}

/** The first step of hosting: who plays what. */
export class HostScreen extends LitElement {
  static override styles = [controls, formStyles, pageStyles];

  @property({ attribute: false }) battle!: ToHost;
  @state() private seats: readonly Seating[] = [];

  readonly #actions = new ActionRunner(this);

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.seats = defaultSeats(this.battle.history);
  }

  readonly #seat = (seat: Seating): void => {
    const at = this.seats.findIndex(({ name }) => name === seat.name);
    this.seats = at < 0 ? [...this.seats, seat] : this.seats.with(at, seat);
  };

  readonly #unseat = (name: string): void => {
    this.seats = this.seats.filter((seat) => seat.name !== name);
  };

  async #host(): Promise<void> {
    await this.renderRoot.querySelector('broadside-who-plays')?.finish();
    if (this.seats.length === 0) reject('add a player first');
    for (const { name, what } of this.seats) unwrap(checkSeat(this.battle.history, name, what));
    await goTo(tableFragment(await this.battle.host(this.seats)), 'replace');
  }

  protected override render(): TemplateResult {
    const { history, from } = this.battle;
    return html`<div class="page narrow">
      <h1>${icon('mark')} Who plays what?</h1>
      <p class="lead">
        Each player of <b><bdi>${history.start.title}</bdi></b> gets a QR code, and plays from their
        own phone.
      </p>
      <broadside-who-plays
        .history=${history}
        .seats=${this.seats}
        .seat=${this.#seat}
        .unseat=${this.#unseat}
      ></broadside-who-plays>
      ${this.#actions.render()}
      <div class="row large">
        <button class="primary" @click=${() => this.#actions.run(() => this.#host())}>
          Start hosting
        </button>
        <button @click=${() => goTo(from)}>Back</button>
      </div>
      <p class="muted">
        The battle moves from this browser to a file on this computer, and is listed under Battles.
        From here on the players’ phones cut the dice, so that nobody can foresee a roll. You can
        change the seats as you play.
      </p>
    </div>`;
  }
}
