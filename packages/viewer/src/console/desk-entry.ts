import {
  attempt,
  type FormValues,
  formValuesOf,
  notDone,
  reject,
  type Result,
  suggestOrder,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import type { ReactiveControllerHost } from 'lit';
import { memo } from './memo';
import { OrderEntry, targetIn } from './order-entry';
import type { Role } from './role';

/** The game master's next order. It follows the turn from one of their ships to the next. */
export class DeskEntry extends OrderEntry {
  /** The turn that was last followed. Until it changes, a ship that has been picked stays picked. */
  #turn: string | undefined;
  readonly #likeliest = memo<FormValues | undefined>();

  constructor(
    host: ReactiveControllerHost,
    history: () => Timeline,
    role: () => Role,
    /** The ships that players or the autopilot give the orders for. */
    private readonly delegated: () => readonly string[],
  ) {
    super(host, history, role);
  }

  hostUpdate(): void {
    if (this.begun) return;
    const { rules, fold } = this.history();
    const delegated = this.delegated();
    const due = notDone(rules, fold.battle).find(({ id }) => !delegated.includes(id))?.id;
    const turn = `${fold.battle.round} ${due}`;
    if (turn !== (this.#turn ?? turn)) this.start(due);
    this.ship ??= due;
    this.#turn = turn;
  }

  /** Whether the ship on show has yet to finish the round. */
  get isDue(): boolean {
    const { rules, fold } = this.history();
    return notDone(rules, fold.battle).some(({ id }) => id === this.ship);
  }

  /** The likeliest attack or, for a ship that has no enemy in its sights, whatever the autopilot would do. */
  protected override get likeliest(): FormValues | undefined {
    return this.#likeliest([...this.basis, this.ship], () => {
      const attack = super.likeliest;
      if (attack && this.#reachesAnEnemy(attack)) return attack;
      const advice = this.isDue ? this.#advice() : undefined;
      return advice?.ok ? advice.value : undefined;
    });
  }

  #reachesAnEnemy(attack: FormValues): boolean {
    const target = targetIn(this.formOf(attack));
    if (!target || target.value !== undefined) return true;
    return target.choices().some(({ deliberate, whyNot }) => !deliberate && whyNot === undefined);
  }

  /** The autopilot's next order for the ship, if it has one, as a form holds it. */
  #advice(): Result<FormValues | undefined> {
    return attempt(() => {
      const history = this.history();
      const order = unwrap(suggestOrder(history, this.ship ?? ''));
      const kind = order && history.rules.orders.get(order.do);
      return order && kind ? formValuesOf(kind.schema, order) : undefined;
    });
  }

  /** Fills the form with the order that the autopilot would give the ship. */
  suggest(): void {
    const values =
      unwrap(this.#advice()) ??
      reject(`the autopilot finds nothing more for ${this.sheet?.spec.name} to do in this round`);
    this.start(this.ship, values);
  }
}
