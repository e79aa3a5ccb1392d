import type { History, Spot } from '@broadside/engine';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { BroadsideReplay } from '../replay/replay';
import type { OrderEntry } from './order-entry';

/** Joins a console to the replay around it: what is picked there fills the form, which draws there in turn. */
export class ReplayLink implements ReactiveController {
  #listeners = new AbortController();
  #renderedBehind = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly entry: OrderEntry,
    private readonly history: () => History,
  ) {
    host.addController(this);
  }

  get #replay(): BroadsideReplay | null {
    return this.host.closest('broadside-replay');
  }

  /** The event that is open in the inspector, or else the one on show. */
  get selected(): number {
    return this.#replay?.selected ?? 0;
  }

  /** Whether the replay shows an earlier moment than the one at which orders are added. */
  get behind(): boolean {
    return (this.#replay?.at ?? Infinity) < this.history().last.seq;
  }

  goToEnd(): void {
    if (this.#replay && this.behind) this.#replay.at = this.history().last.seq;
  }

  goTo(seq: number): void {
    if (this.#replay) this.#replay.at = seq;
  }

  /** Has the stage draw an order's destination and aim, or none. */
  draw(order: Pick<OrderEntry, 'marker' | 'sights'> | undefined): void {
    if (!this.#replay) return;
    this.#replay.marker = order?.marker;
    this.#replay.sights = this.behind ? undefined : order?.sights;
  }

  hostConnected(): void {
    const { signal } = (this.#listeners = new AbortController());
    const on = (type: string, take: (detail: never) => void): void =>
      this.#replay?.addEventListener(type, (event) => take((event as CustomEvent<never>).detail), {
        signal,
      });
    on('ship-pick', ({ id }: { id: string }) => this.entry.pickShip(id));
    on('point-pick', (place: Spot) => this.entry.pickPoint(place));
    let { length } = this.history();
    on('select', ({ seq }: { seq: number }) => {
      // The selection also moves when the replay keeps up with someone else's order, which is no pick.
      if (this.behind || length === this.history().length) this.entry.pickEvent(seq);
      ({ length } = this.history());
    });
    // Rendering on every seek would slow scrubbing down.
    on('seek', () => this.behind !== this.#renderedBehind && this.host.requestUpdate());
  }

  hostUpdated(): void {
    this.#renderedBehind = this.behind;
  }

  hostDisconnected(): void {
    this.#listeners.abort();
  }
}
