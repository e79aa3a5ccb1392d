import {
  type Field,
  type Form,
  formFor,
  type FormValues,
  menuFor,
  sameJson,
  type Ship,
  type MenuItem,
  placeOf,
  pointToward,
  type Spot,
  type Timeline,
} from '@broadside/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { viewOf } from '../rule-sets';
import type { Viewpoint } from '../stage/viewpoint';
import { Remembered } from '../storage/remembered';
import { memo } from './memo';
import { battleMenu } from './menus';
import type { Role } from './role';

export type MenuName = 'battle' | 'ship';

export const targetIn = (form: Form | undefined): Field | undefined =>
  form?.fields.find(({ key }) => key === 'target');
export const destinationIn = (form: Form | undefined): Field | undefined =>
  form?.fields.find(({ grid, folded }) => grid && !folded);

/** The dice typed for an amendment, and the correction that they were thrown for. */
interface TypedForAmendment {
  readonly correction: unknown;
  readonly dice: readonly FormValues[];
}

/** It is restored only if no order of the same person's follows `hash`, since that may be this one. */
const savedEntry = new Remembered<{
  hash: string;
  ship: string | undefined;
  values: FormValues | undefined;
  more: TypedForAmendment | undefined;
}>('sessionStorage', 'order');

/** The order that is being put together: the ship picked, its menu, and the form so far. */
export class OrderEntry implements ReactiveController {
  ship: string | undefined;
  /** Which menu shows its less usual orders. */
  expanded: MenuName | undefined;
  /** What has been filled in. */
  #values: FormValues | undefined;
  #more: TypedForAmendment | undefined;
  /** Changes with each new order, so that its form starts with fresh controls. */
  key = 0;

  // Menus and forms try many orders against the rules, which is too slow to repeat on every render.
  readonly #battleMenu = memo<MenuItem[]>();
  readonly #shipMenu = memo<MenuItem[]>();
  readonly #form = memo<Form>();

  constructor(
    private readonly host: ReactiveControllerHost,
    protected readonly history: () => Timeline,
    private readonly role: () => Role,
  ) {
    host.addController(this);
  }

  /** A phone may reload a page that was in the background, and the half-filled order must survive that. */
  hostConnected(): void {
    const saved = savedEntry.get();
    if (saved?.hash !== this.#lastOwnEvent) return;
    this.start(saved.ship, saved.values);
    this.#more = saved.more;
  }

  hostUpdated(): void {
    const hash = this.#lastOwnEvent;
    savedEntry.set({ hash, ship: this.ship, values: this.#values, more: this.#more });
  }

  /** Where the battle is not hosted, every event is the game master's own. */
  get #lastOwnEvent(): string {
    const { events, last } = this.history();
    const { seat } = this.role();
    if (!seat) return last.hash;
    const own = events.findLast(({ type, by }) => type === 'order-given' && by === seat.name);
    return (own ?? events[0] ?? last).hash;
  }

  get sheet(): Ship | undefined {
    return this.history().fold.battle.ships.find(({ id }) => id === this.ship);
  }

  /** Whether anything has been chosen or filled in. */
  get begun(): boolean {
    return this.#values !== undefined;
  }

  /** The order on show until one is begun. */
  protected get likeliest(): FormValues | undefined {
    return [...this.menu('battle'), ...this.menu('ship')].find(({ suggested }) => suggested)
      ?.values;
  }

  menu(name: MenuName): readonly MenuItem[] {
    const [history, { ship }] = [this.history(), this];
    const { seat } = this.role();
    return name === 'battle'
      ? this.#battleMenu(this.basis, () => battleMenu(history, seat))
      : this.#shipMenu([...this.basis, ship], () => (ship ? menuFor(history, ship, seat) : []));
  }

  /** What every menu and form depends on. */
  protected get basis(): unknown[] {
    const { seat } = this.role();
    return [this.history().last, JSON.stringify(seat)];
  }

  /** The kind of order whose form is open. */
  get item(): MenuItem | undefined {
    const values = this.#values ?? this.likeliest;
    return [...this.menu('battle'), ...this.menu('ship')].find((item) => item.do === values?.do);
  }

  get form(): Form | undefined {
    const values = this.item && (this.#values ?? this.likeliest);
    return values && this.formOf(values);
  }

  protected formOf(values: FormValues): Form {
    return this.#form([...this.basis, values], () =>
      formFor(this.history(), values, this.role().seat),
    );
  }

  /** The dice typed for an amendment. They count only while it makes the same correction. */
  get more(): readonly FormValues[] {
    return this.#more && sameJson(this.#more.correction, this.#correction) ? this.#more.dice : [];
  }

  set more(dice: readonly FormValues[]) {
    this.#more = { correction: this.#correction, dice };
  }

  get #correction(): unknown {
    const { seq, set, drop } = this.form?.value ?? {};
    return [seq ?? null, set ?? null, drop ?? null];
  }

  /** The destination that the form proposes, for the stage to draw. */
  get marker(): Spot | undefined {
    const field = this.form?.fields.find(
      ({ grid, value, folded }) => grid && (value !== undefined || !folded),
    );
    return field && placeOf(field);
  }

  /** Whom the order is aimed at and what it reaches, for the stage to draw. */
  get sights(): Viewpoint {
    const { sheet, form, ship } = this;
    const { grid } = destinationIn(form) ?? {};
    const reach =
      grid?.reach === undefined
        ? sheet && viewOf(this.history().rules).reachOf?.(sheet, form?.value.weapon)
        : { centre: grid.centre ?? grid.origin, distances: [grid.reach] };
    return { ship, target: targetIn(form)?.value as string | undefined, reach };
  }

  fill(values: FormValues | undefined): void {
    this.#values = values;
    this.host.requestUpdate();
  }

  /** Starts an order afresh, from these values or else from the ship's likeliest attack. */
  start(ship: string | undefined, values?: FormValues): void {
    this.ship = ship;
    this.expanded = this.#more = undefined;
    this.key++;
    this.fill(values);
  }

  toggle(menu: MenuName): void {
    this.expanded = this.expanded === menu ? undefined : menu;
    this.host.requestUpdate();
  }

  /** On the stage, an enemy becomes the target. Any other ship, or that target again, takes the orders. */
  pickShip(id: string): void {
    const { ships } = this.history().fold.battle;
    const [own, picked] = [this.ship, id].map(
      (one) => ships.find((ship) => ship.id === one)?.spec.side,
    );
    const target = targetIn(this.form);
    if (target && own !== picked && (target.value !== id || target.suggested))
      this.fill(target.with(id));
    else if (id !== this.ship) this.start(id);
  }

  /** Points Dispute at an event, or Amend at its order unless a correction has been begun. */
  pickEvent(seq: number): void {
    const values = this.#values;
    if (values?.do === 'dispute') this.fill({ ...values, seq });
    if (values?.do === 'amend' && !values.set && !values.drop)
      this.fill({ ...values, seq: this.history().headOf(seq) });
  }

  pickPoint(place: Spot): void {
    const field = this.form?.fields.find(({ grid }) => grid);
    if (field) this.fill(field.with(pointToward(field, place)));
  }
}
