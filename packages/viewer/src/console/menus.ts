import {
  actingOrder,
  type Timeline,
  type History,
  type Holder,
  isGone,
  menuFor,
  type MenuItem,
  reversible,
  type Ship,
  shipIn,
  isDone,
  shortName,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { sideStyle } from '../drawing/sides';
import { sentence } from '../kit/action-runner';
import { html } from '../kit/html';

/** These need nothing filled in, so one click gives them. */
const ONE_CLICK_ORDERS = ['end-round', 'undo', 'reverse'];

/** So does `done`, unless it has to be said for one player among several. */
export function isOneClick({ rules, fold }: History, { do: name, values }: MenuItem): boolean {
  if (name !== 'done') return ONE_CLICK_ORDERS.includes(name);
  const aboard = rules.people?.aboard(shipIn(fold.battle, String(values.ship))) ?? [];
  return aboard.filter(({ player }) => player !== undefined).length < 2;
}

/**
 * The orders that are no one ship's. Straight after an amendment, its reversal stands in Undo's place,
 * since an undo would take back only the last of the orders that it gave again.
 */
export function battleMenu(history: History, seat?: Holder): MenuItem[] {
  const items = menuFor(history, undefined, seat).filter((item) => item.do !== 'reverse');
  if (reversible(history) === null) return items;
  const reversal = {
    do: 'reverse',
    label: 'Undo the amendment',
    summary: 'Reverse the amendment, and bring back the orders and dice that stood before it',
    whyNot: undefined,
    values: { do: 'reverse', why: 'Taken back with Undo' },
  };
  return items.map((item) => (item.do === 'undo' ? { ...item, ...reversal } : item));
}

interface Menu {
  readonly chosen: MenuItem | undefined;
  /** Whether the rare orders, and those that cannot be given, are on show. */
  readonly expanded: boolean;
  choose(item: MenuItem): void;
  toggle(): void;
}

/** An order that cannot be given can still be chosen: its form says why, and may offer a ruling. */
export function orderChips(items: readonly MenuItem[], menu: Menu): TemplateResult {
  // These keep their places even when they cannot be given, so that people learn where they are.
  const fixed = (item: MenuItem, index: number): boolean =>
    ONE_CLICK_ORDERS.includes(item.do) || (index === 0 && 'ship' in item.values);
  const shown = items.filter(
    (item, index) =>
      menu.expanded ||
      item === menu.chosen ||
      fixed(item, index) ||
      (!item.rare && item.whyNot === undefined),
  );
  return html`${shown.map(
      (item) =>
        html`<button
          class="chip ${item.whyNot === undefined ? '' : 'barred'}"
          aria-pressed=${item === menu.chosen}
          title=${sentence(item.whyNot ?? item.summary)}
          @click=${() => menu.choose(item)}
        >
          ${item.label}
        </button>`,
    )}
    <button class="chip more" aria-expanded=${menu.expanded} @click=${() => menu.toggle()}>
      ${menu.expanded ? 'Less' : 'More…'}
    </button>`;
}

interface ShipChoice {
  readonly chosen: string | undefined;
  /** The ships that are on autopilot. */
  readonly piloted: readonly string[];
  readonly select: (id: string) => void;
}

/** These ships in the order of their initiative, each in its side's colour. */
export function shipChips(
  timeline: Timeline,
  ships: readonly Ship[],
  { chosen, piloted, select }: ShipChoice,
): TemplateResult {
  const { battle } = timeline.fold;
  const place = ({ id }: Ship): number =>
    actingOrder(battle).indexOf(id) + 1 || battle.ships.length + 1;
  const chip = (ship: Ship): TemplateResult => {
    const doing = piloted.includes(ship.id)
      ? 'auto'
      : isDone(timeline.rules, battle, ship) && 'done';
    const note = ship.status === 'active' ? doing : ship.status;
    return html`<button
      class="chip ${isGone(ship) ? 'barred' : ''}"
      style=${sideStyle(ship.spec.side, timeline)}
      title=${ship.spec.name}
      aria-pressed=${ship.id === chosen}
      @click=${() => select(ship.id)}
    >
      <bdi>${shortName(ship, battle)}</bdi>${note ? html` <small>${note}</small>` : nothing}
    </button>`;
  };
  return html`<div class="row ships" role="group" aria-label="Ships">
    ${ships.toSorted((a, b) => place(a) - place(b)).map(chip)}
  </div>`;
}
