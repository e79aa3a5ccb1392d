import {
  type Field,
  type Form,
  formFor,
  type FormValues,
  formValuesOf,
  isGone,
  type MenuItem,
  pointToward,
  type SeatView,
  type Spot,
  suggestOrder,
  type Timeline,
} from '@broadside/engine';
import type { ReactiveControllerHost } from 'lit';
import { memo } from '../console/memo';
import { destinationIn, OrderEntry, targetIn } from '../console/order-entry';
import { viewOf } from '../rule-sets';
import { shipsDue } from './turn-words';

/** A player's next order. One is always ready, and a tap on the stage turns it into a shot or a move. */
export class TurnEntry extends OrderEntry {
  /** The round in which the player last picked a ship for themselves. */
  #pickedIn: number | undefined;
  readonly #likeliest = memo<FormValues | undefined>();

  constructor(
    host: ReactiveControllerHost,
    history: () => Timeline,
    private readonly seat: () => SeatView,
  ) {
    super(host, history, () => ({ seat: seat(), choosesDice: false }));
  }

  /** Unless the player has picked a ship or begun an order, it is for the first of theirs that is not done. */
  hostUpdate(): void {
    const [history, seat] = [this.history(), this.seat()];
    const due = shipsDue(history, seat).map(({ id }) => id);
    const kept = this.begun || this.#pickedIn === history.fold.battle.round;
    if (kept && seat.ships.includes(this.ship ?? '')) return;
    this.ship = due[0] ?? seat.ships[0];
  }

  /** The game's orders that can be given now. Done and notes have controls of their own. */
  get choices(): MenuItem[] {
    const { orders } = this.history().rules;
    return [...this.menu('ship'), ...this.menu('battle')].filter(
      (item) =>
        item.whyNot === undefined && orders.has(item.do) && !['done', 'note'].includes(item.do),
    );
  }

  /** Those that are worth putting forward, the likeliest attack first. */
  get usual(): MenuItem[] {
    const { preparations = [] } = viewOf(this.history().rules);
    return this.choices
      .filter((item) => !item.rare && !preparations.includes(item.do))
      .toSorted((a, b) => Number(b.suggested) - Number(a.suggested));
  }

  /** The field that only a map could settle, in a battle that has none. */
  get unmapped(): Field | undefined {
    const { withoutMap = {} } = viewOf(this.history().rules);
    return this.form?.fields.find(({ key, folded }) => key in withoutMap && !folded);
  }

  /** Makes the order on show the player's own, so that no news replaces it. */
  keep(): void {
    if (!this.begun) this.fill(this.likeliest);
  }

  begin(values: FormValues): void {
    this.start(this.ship, this.#completed(values));
  }

  /** Turns to another of this seat's ships or, with none, to whichever is due. */
  turnTo(ship?: string): void {
    this.#pickedIn = ship === undefined ? undefined : this.history().fold.battle.round;
    this.start(ship);
  }

  /** Aims the order on show at a ship or, if it cannot be aimed there, the likeliest order that can. */
  override pickShip(target: string): void {
    if (this.seat().ships.includes(target)) return this.turnTo(target);
    const { ships } = this.history().fold.battle;
    const picked = ships.find(({ id }) => id === target);
    if (!picked || isGone(picked) || picked.spec.side === this.sheet?.spec.side) return;
    const aimed = [this.form, ...this.#usualForms()]
      .flatMap((form) => targetIn(form) ?? [])
      .map((field) => this.#completed(field.with(target)));
    const values = aimed.find((one) => this.#formOf(one).problems.length === 0) ?? aimed[0];
    if (values) this.fill(values);
  }

  override pickPoint(place: Spot): void {
    // The rest of an advised move, such as its heading, was meant for another place.
    const forms = [this.begun ? this.form : undefined, ...this.#usualForms()];
    const [field] = forms.flatMap((form) => destinationIn(form) ?? []);
    if (field) this.fill(field.with(pointToward(field, place)));
  }

  /** The autopilot's next order for this seat's character or ship, or else the likeliest attack. */
  protected override get likeliest(): FormValues | undefined {
    return this.#likeliest([...this.basis, this.ship], () => {
      const { orders } = this.history().rules;
      const { preparations = [] } = viewOf(this.history().rules);
      const advice = this.#advice();
      if (advice && !preparations.includes(String(advice.do))) return advice;
      const attack = this.usual.find(({ suggested }) => suggested);
      if (attack) return this.#completed(attack.values);
      // Where preparing is all that a station does, it takes a roll.
      return advice && (orders.get(String(advice.do))?.rolls ? advice : this.usual[0]?.values);
    });
  }

  #advice(): FormValues | undefined {
    const [history, { ship }] = [this.history(), this];
    const aboard = this.seat().characters.filter((own) => own.ship === ship);
    const roles = [...aboard.map(({ person }) => `${ship}/${person}`), ship ?? ''];
    for (const role of roles) {
      const advised = suggestOrder(history, role);
      const order = advised.ok ? advised.value : null;
      const item = this.choices.find((one) => one.do === order?.do);
      const kind = item && history.rules.orders.get(item.do);
      if (!order || !kind) continue;
      // What is folded away, such as points to spend, is never decided for a player.
      const all = { ...formValuesOf(kind.schema, order), ...item.values };
      const { fields } = this.#formOf(all);
      const hidden = fields.flatMap(({ folded, path }) => (folded ? path.slice(0, 1) : []));
      const values = Object.fromEntries(
        Object.entries(all).filter(([key]) => !hidden.includes(key)),
      );
      if (this.#formOf(values).ready) return values;
    }
    return undefined;
  }

  #usualForms(): Form[] {
    return this.usual.map(({ values }) => this.#formOf(values));
  }

  #completed(values: FormValues): FormValues {
    const { missing } = this.#formOf(values);
    const assumed = Object.entries(viewOf(this.history().rules).withoutMap ?? {});
    const lacking = assumed.filter(([key]) => missing.some((field) => field.key === key));
    return { ...values, ...Object.fromEntries(lacking) };
  }

  #formOf(values: FormValues): Form {
    return formFor(this.history(), values, this.seat());
  }
}
