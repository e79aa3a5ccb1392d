import { counted, type FormValues, matchSide, type Setup } from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chips, textBox } from '../console/fields';
import { formStyles } from '../console/form.styles';
import type { Take } from '../console/hangar';
import { sideStyle } from '../drawing/sides';
import { ActionRunner, warningNotice } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { pickButton } from '../kit/files';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { pageGames } from '../model/games';
import { createBattle } from '../storage/battles';
import { hostableSetup } from '../storage/handover';
import { hasLobby } from '../storage/lobby';
import { Remembered } from '../storage/remembered';
import { charactersAshore, checkAllAboard } from './boarding';
import type { Berth } from './character-dialog';
import {
  type Fleet,
  type FleetShip,
  formOf,
  merged,
  noFleet,
  onlySide,
  rulesOf,
  setupOf,
  sideOf,
  sidesIn,
  sidesOffered,
  withCopies,
  withEntry,
} from './fleet';
import { keepBuilt } from './keeping';
import { pageStyles } from './page.styles';
import { type Open, pasteBox } from './paste-box';
import { goTo } from './routes';
import { goalsChoice, restoreChoice, setupOptions } from './setup-options';
import { setupStyles } from './setup.styles';
import { shipCard } from './ship-card';
import {
  currentFleet,
  fleetsOtherThan,
  forgetFleet,
  isForThisPage,
  keepFleet,
} from './unfinished-fleets';

const PASTE_BOX = {
  label: 'Paste ships',
  placeholder: 'Or paste ships, characters, a battle file, or last week’s log for its survivors',
  button: 'Add these ships',
};

const openBerth = new Remembered<Berth & { readonly ship: number }>('sessionStorage', 'berth');

/** The new-battle screen. It gathers ships, options and dice, and starts the battle. */
export class BroadsideSetup extends LitElement {
  static override styles = [controls, formStyles, pageStyles, setupStyles];

  /** Reads a file or some text, and hands its ships to `add`. */
  @property({ attribute: false }) open!: Open;
  @state() private fleet = currentFleet();
  /** The index of the ship whose form is open. */
  @state() private editing: number | undefined;

  /** The character whose form is open, and the index of their ship. */
  @state() private boarding = openBerth.get();

  readonly #actions = new ActionRunner(this);

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    openBerth.set(undefined);
  }

  protected override updated(): void {
    openBerth.set(this.boarding);
  }

  add(more: Fleet): void {
    this.#change(merged(this.fleet, more));
  }

  readonly #change = (change: Partial<Fleet>): void => {
    const earlier = this.fleet;
    this.fleet = { ...earlier, ...change };
    keepFleet(this.fleet, earlier);
    this.#actions.dismiss();
  };

  #replace(fleet: Fleet): void {
    this.editing = undefined;
    // Another tab may have taken this fleet up and changed it, so it is stored again.
    keepFleet(this.fleet);
    keepFleet((this.fleet = fleet));
  }

  /** A second ship made by hand starts on another side than the first, and later ones follow the last. */
  #createShip(): void {
    const { ships } = this.fleet;
    const last = sideOf(ships.at(-1)?.values ?? {});
    const opposing = last === 'Red' ? 'Blue' : 'Red';
    const side = ships.length === 1 ? opposing : last || 'Blue';
    this.editing = ships.length;
    this.#change({ ships: [...ships, { values: { side } }] });
  }

  /** Opens the first ship that is unfinished, and refuses to go on with it. */
  #finished(): Setup {
    const { fleet } = this;
    const unfinished = fleet.ships.findIndex((ship) => !formOf(fleet, ship).ready);
    this.editing = unfinished < 0 ? undefined : unfinished;
    checkAllAboard(fleet);
    return setupOf(fleet);
  }

  #host(): Promise<void> {
    hostableSetup(this.#finished());
    return goTo('host');
  }

  async #start(): Promise<void> {
    const { fleet } = this;
    const id = await createBattle(this.#finished(), fleet.seed);
    await keepBuilt(fleet);
    keepFleet(noFleet(), fleet);
    await goTo(`battle=${id}`);
  }

  protected override render(): TemplateResult {
    const { fleet } = this;
    const take: Take = (entry, count, side) =>
      this.#change(withEntry(this.fleet, entry, count, side));
    return html`<div class="page">
        <h1>${icon('mark')} New battle</h1>
        <section class="stack">
          ${fleetsOtherThan(fleet)
            .filter(isForThisPage)
            .map((other) => this.#otherFleet(other))}
          <div class="fields">
            ${textBox('Title', fleet.title, 'Untitled battle', (title) => this.#change({ title }), { wide: true })}
            ${this.#rulesChoice()}
          </div>
          ${this.#ships()}
        </section>
        <section class="card stack hangar">
          <h2>Hangar</h2>
          <broadside-hangar
            .rules=${rulesOf(fleet)}
            .sides=${sidesOffered(fleet)}
            .take=${take}
          ></broadside-hangar>
        </section>
        <section class="stack">
          ${goalsChoice(fleet, this.#change)}
          <broadside-chances .fleet=${fleet}></broadside-chances>
          ${setupOptions(fleet, this.#change)}
        </section>
      </div>
      ${this.#footer()} ${this.#characterDialog()}`;
  }

  #ships(): TemplateResult {
    const { fleet } = this;
    const { ships, warnings = [], news = [] } = fleet;
    const side = onlySide(fleet);
    return html`<h2 class="caption">Ships</h2>
      <p class="empty" ?hidden=${ships.length > 0}>
        <b>Pick ships from the hangar for each side.</b>
        Or bring your own. Whatever you build or paste is kept there for next time.
      </p>
      <ul class="stack" aria-label="Ships" ?hidden=${ships.length === 0}>
        ${ships.map((ship, index) => this.#ship(ship, index))}
      </ul>
      ${charactersAshore(fleet, (changed) => this.#actions.run(() => this.#change(changed())))}
      ${restoreChoice(fleet, this.#change)}
      ${warningNotice([...warnings, ...news], () => this.#change({ warnings: [], news: [] }))}
      ${warningNotice(side ? [`every ship is on one side, ${side}, so there is nobody to fight. Add a ship to another side, or bring the enemy in later`] : [])}
      <div class="row">
        <button @click=${() => this.#createShip()}>${icon('plus')} Add a ship by hand</button>
        ${pickButton(html`${icon('open')} Add from a file`, this.open)}
        <button
          class="quiet"
          ?hidden=${ships.length === 0}
          @click=${() => this.#replace(noFleet())}
        >
          Clear the fleet
        </button>
      </div>
      ${pasteBox(PASTE_BOX, this.open)}`;
  }

  #footer(): TemplateResult {
    const { fleet } = this;
    const sides = sidesIn(fleet);
    const tally = (side: string): TemplateResult => {
      const ships = fleet.ships.filter(({ values }) => matchSide(sideOf(values), [side]));
      return html`<span style=${sideStyle(side, sides)}><b>${side}</b> ${ships.length}</span>`;
    };
    return html`<footer>
      ${this.#actions.render()}
      <div class="row large">
        <button @click=${() => goTo('home')}>Back</button>
        <p class="tally grow">${sides.slice(0, 4).map(tally)}</p>
        <button
          class="host"
          aria-label="Host this battle"
          ?hidden=${!hasLobby()}
          @click=${() => this.#actions.run(() => this.#host())}
        >
          <span>Host<span class="rest"> this battle</span></span>
        </button>
        <button class="primary" @click=${() => this.#actions.run(() => this.#start())}>
          Start the battle${onlySide(fleet) ? ' with one side' : ''}
        </button>
      </div>
    </footer>`;
  }

  #characterDialog(): TemplateResult | typeof nothing {
    const { fleet, boarding } = this;
    const ship = boarding && fleet.ships[boarding.ship];
    if (!ship) return nothing;
    return html`<broadside-character
      .rules=${rulesOf(fleet)}
      .ship=${formOf(fleet, ship).value}
      .berth=${boarding}
      .change=${(values: FormValues) => this.#update(boarding.ship, { values })}
      @close=${() => (this.boarding = undefined)}
    ></broadside-character>`;
  }

  #otherFleet(other: Fleet): TemplateResult {
    const name = other.title ? `“${other.title}”` : 'another battle';
    const forget = (): void => {
      forgetFleet(other);
      this.requestUpdate();
    };
    return html`<p class="notice">
      You were setting up ${name}, with ${counted(other.ships.length, 'ship')}.
      <button class="link" @click=${() => this.#replace(other)}>Bring that back</button> ·
      <button class="link" @click=${forget}>Forget it</button>
    </p>`;
  }

  #rulesChoice(): TemplateResult {
    const rules = rulesOf(this.fleet);
    const barred = this.fleet.ships.length > 0;
    const games = pageGames().map((game) => ({
      id: game.id,
      label: game.name,
      chosen: game === rules,
      whyNot: game !== rules && barred ? `the ships below are for ${rules.name}` : undefined,
    }));
    return chips(
      'Rules',
      games,
      ({ id, chosen }) => chosen || this.#change({ rules: id, options: {} }),
    );
  }

  #update(index: number, change: Partial<FleetShip>): void {
    const ships = this.fleet.ships.map((ship, at) =>
      at === index ? { ...ship, ...change } : ship,
    );
    this.#change({ ships });
  }

  #ship(ship: FleetShip, index: number): TemplateResult {
    const open = index === this.editing;
    return shipCard(this.fleet, ship, open, {
      update: (change) => this.#update(index, change),
      toggle: () => (this.editing = open ? undefined : index),
      copy: () => this.#actions.run(() => this.#change(withCopies(this.fleet, ship))),
      remove: () => {
        this.editing = undefined;
        this.#change({ ships: this.fleet.ships.toSpliced(index, 1) });
      },
      editCharacter: (berth) => (this.boarding = { ...berth, ship: index }),
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'broadside-setup': BroadsideSetup;
  }
}
