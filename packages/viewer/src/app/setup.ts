import { counted, type FormValues } from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chips, fieldsOf, formStatus, textBox } from '../console/fields';
import { formStyles } from '../console/form.styles';
import { ActionRunner, warningNotice } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { pickButton } from '../kit/files';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { pageGames } from '../model/games';
import { createBattle } from '../storage/battles';
import { charactersAshore, checkAllAboard, namesAboard } from './boarding';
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
  withShip,
} from './fleet';
import { pageStyles } from './page.styles';
import { type Open, pasteBox } from './paste-box';
import { goTo } from './routes';
import { goalsChoice, restoreChoice, setupOptions } from './setup-options';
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

/** The new-battle screen. It gathers ships, options and dice, and starts the battle. */
export class BroadsideSetup extends LitElement {
  static override styles = [controls, formStyles, pageStyles];

  /** Reads a file or some text, and hands its ships to `add`. */
  @property({ attribute: false }) open!: Open;
  @state() private fleet = currentFleet();
  /** The index of the ship whose form is open. */
  @state() private editing: number | undefined;

  readonly #actions = new ActionRunner(this);

  constructor() {
    super();
    ignoreDoubleClicks(this);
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

  async #start(): Promise<void> {
    const { fleet } = this;
    const unfinished = fleet.ships.findIndex((ship) => !formOf(fleet, ship).ready);
    this.editing = unfinished < 0 ? undefined : unfinished;
    checkAllAboard(fleet);
    const id = await createBattle(setupOf(fleet), fleet.seed);
    keepFleet(noFleet(), fleet);
    await goTo(`battle=${id}`);
  }

  protected override render(): TemplateResult {
    const { fleet } = this;
    const { title, ships, warnings = [] } = fleet;
    const side = onlySide(fleet);
    return html`<div class="page">
      <h1>${icon('mark')} New battle</h1>
      ${fleetsOtherThan(fleet)
        .filter(isForThisPage)
        .map((other) => this.#otherFleet(other))}
      <div class="fields">
        ${textBox('Title', title, 'Untitled battle', (text) => this.#change({ title: text }), { wide: true })}
        ${this.#rulesChoice()}
      </div>

      <h2 class="caption">Ships</h2>
      <ul class="stack" ?hidden=${ships.length === 0}>
        ${ships.map((ship, index) => this.#ship(ship, index))}
      </ul>
      ${charactersAshore(fleet, (changed) => this.#actions.run(() => this.#change(changed())))}
      ${restoreChoice(fleet, this.#change)}
      ${warningNotice(warnings, () => this.#change({ warnings: [] }))}
      <div class="row">
        <button @click=${() => this.#createShip()}>${icon('plus')} Add a ship</button>
        ${pickButton(html`${icon('open')} Add from a file`, this.open)}
        <button
          class="quiet"
          ?hidden=${ships.length === 0}
          @click=${() => this.#replace(noFleet())}
        >
          Clear the fleet
        </button>
      </div>
      ${pasteBox(PASTE_BOX, this.open)} ${goalsChoice(fleet, this.#change)}
      <broadside-chances .fleet=${fleet}></broadside-chances>
      ${setupOptions(fleet, this.#change)}
      ${warningNotice(side ? [`every ship is on one side, ${side}, so there is nobody to fight. Change a ship’s side, or bring the enemy in later with Join`] : [])}
      ${this.#actions.render()}
      <div class="row large">
        <button class="primary" @click=${() => this.#actions.run(() => this.#start())}>
          Start the battle${side ? ' with one side' : ''}
        </button>
        <button @click=${() => goTo('home')}>Back</button>
      </div>
    </div>`;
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

  #ship(ship: FleetShip, index: number): TemplateResult {
    const { fleet } = this;
    const form = formOf(fleet, ship);
    const { name, start } = form.value;
    const open = index === this.editing;
    const update = (change: Partial<FleetShip>): void =>
      this.#change({ ships: fleet.ships.with(index, { ...ship, ...change }) });
    const fill = (values: FormValues): void => update({ values });
    const setSide = (side: string): void => fill({ ...ship.values, side: side || undefined });
    const remove = (): void => {
      this.editing = undefined;
      this.#change({ ships: fleet.ships.toSpliced(index, 1) });
    };
    return html`<li class="card row">
      <h3 class="grow">
        <bdi>${typeof name === 'string' ? name : 'New ship'}</bdi>
        ${start ? html`<span class="tag">damaged</span>` : nothing} ${namesAboard(fleet, ship)}
      </h3>
      ${open ? nothing : textBox('Side', ship.values.side as string | undefined, 'its own', setSide)}
      <button aria-expanded=${open} @click=${() => (this.editing = open ? undefined : index)}>
        ${open ? 'Done' : 'Edit'}
      </button>
      <button ?disabled=${!form.ready} @click=${() => this.#change(withShip(fleet, ship))}>
        Copy
      </button>
      <button class="icon" title="Remove" @click=${remove}>${icon('close')}</button>
      ${warningNotice(ship.warnings ?? [], () => update({ warnings: [] }))}
      ${open ? html`<div class="stack whole">${fieldsOf(form, fill)}${formStatus(form)}</div>` : nothing}
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'broadside-setup': BroadsideSetup;
  }
}
