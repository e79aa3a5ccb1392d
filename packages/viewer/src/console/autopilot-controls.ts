import { type BattleState, counted, isGone } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';

/** The autopilot of a battle, wherever that is kept. */
export interface Autopilot {
  /** The ids of the ships that it flies. */
  readonly ships: readonly string[];
  set(ships: readonly string[], on: boolean): void;
  /** Has it give its orders without waiting for its turn. Absent if it has none, or this seat may not. */
  readonly playNow?: (() => void) | undefined;
}

/** Suggest, and the switches that put a ship or its whole side on autopilot. `own` are the ships that may be. */
export function autopilotSwitches(
  autopilot: Autopilot,
  own: BattleState['ships'],
  id: string,
  suggest: () => void,
): TemplateResult | typeof nothing {
  const inPlay = own.filter((ship) => !isGone(ship));
  const side = inPlay.find((ship) => ship.id === id)?.spec.side;
  if (side === undefined) return nothing;
  const allies = inPlay.filter(({ spec }) => spec.side === side).map((ship) => ship.id);
  const toggle = (label: string, ships: readonly string[]): TemplateResult => {
    const on = ships.every((ship) => autopilot.ships.includes(ship));
    return html`<button
      class="chip"
      aria-pressed=${on}
      title="The autopilot gives the orders when their turn comes, and answers what they are asked"
      @click=${() => autopilot.set(ships, !on)}
    >
      ${label}
    </button>`;
  };
  return html`<div class="row toolbar" role="group" aria-label="Autopilot">
    <button
      class="chip"
      title="Fill the form with the order that the autopilot would give"
      @click=${suggest}
    >
      Suggest
    </button>
    ${toggle('Autopilot', [id])} ${allies.length > 1 ? toggle('Whole side', allies) : nothing}
  </div>`;
}

export function playNowButton({ ships, playNow }: Autopilot): TemplateResult | typeof nothing {
  if (!playNow) return nothing;
  return html`<button @click=${playNow}>
    Play the ${counted(ships.length, 'ship')} on autopilot now
  </button>`;
}
