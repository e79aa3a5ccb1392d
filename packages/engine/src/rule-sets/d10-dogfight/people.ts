import type { Order } from '../../events/order';
import type { People } from '../../rules/people';
import { vitalsOf } from './crew';
import type { Battle } from './sheet';

/** A vessel has no stations: any member may give any order, and the pilot does unless another is named. */
export const PEOPLE: People<Battle> = {
  field: 'crew',
  aboard: (ship) =>
    ship.spec.crew.map((member) => {
      const { id, name, player } = member;
      const down = vitalsOf({ ship, member }).hp <= 0;
      return { id, name, player, station: null, down, hurt: down ? 'down' : undefined };
    }),
  dutyOf({ ships }, order: Order & { readonly ship?: unknown; readonly crew?: unknown }) {
    const crew = ships.find(({ id }) => id === order.ship)?.spec.crew ?? [];
    return { person: crew.find(({ id }) => id === (order.crew ?? id))?.id };
  },
  fieldsFor: (_ship, crew) => ({ crew }),
};
