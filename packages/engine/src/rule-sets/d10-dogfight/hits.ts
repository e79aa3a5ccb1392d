import * as z from 'zod';
import { own } from '../../schema/input-hints';
import { Figure, Id, list } from '../../schema/values';
import { listed, sentences } from '../../base/words';
import { memberName } from './crew';
import { placeName } from './modules';
import { SheetChange, outcome } from './sheet';

/** The outcomes of a hit, from the shield inwards. In all but the location, `ship` takes it. */

/** `, 20 → 8`. */
const fall = (by: number, to = 0): string => `, ${to + by} → ${to}`;

export const ShieldHit = outcome({
  type: 'shield-hit',
  fields: { ship: Id, damage: Figure, absorbed: Figure, now: SheetChange },
  tell({ damage, absorbed, now }) {
    const share = absorbed === damage ? 'all' : `${absorbed} of the`;
    return `The shield takes ${share} ${damage} damage${fall(absorbed, now.shield)}.`;
  },
  harm: ({ absorbed }) => absorbed,
});

export const ArmourHit = outcome({
  type: 'armour-hit',
  /** `proof`: the armour's class is beyond the weapon. */
  fields: { ship: Id, damage: Figure, through: Figure, proof: z.boolean() },
  tell({ damage, through, proof }) {
    if (proof) return `It cannot pierce armour of that class.`;
    if (through === 0) return `The armour stops all ${damage} points.`;
    return `The armour stops ${damage - through} of ${damage}.`;
  },
});

export const LocationRolled = outcome({
  type: 'location-rolled',
  fields: { ship: Id, target: Id, total: Figure, place: Id },
  tell: ({ total }, say) => `Location ${say.roll('location', total)}.`,
});

export const ModuleHit = outcome({
  type: 'module-hit',
  fields: { ship: Id, module: Id, damage: Figure, now: SheetChange },
  tell({ ship, module, damage, now }, say) {
    const lost = fall(damage, own(now.modules, module)?.hp);
    return `${damage} damage to the ${placeName(say.ship(ship), module)}${lost}.`;
  },
  harm: ({ damage }) => damage,
});

export const HullHit = outcome({
  type: 'hull-hit',
  fields: {
    ship: Id,
    /** The hull, a bay, or a module that was already destroyed. */
    place: Id,
    damage: Figure,
    /** For a cargo bay: the share of the cargo that the game master might call lost. */
    cargoLost: z.number().min(0).max(1).optional(),
    now: SheetChange,
  },
  tell({ ship, place, damage, cargoLost, now }, say) {
    const wreck = own(say.ship(ship)?.modules, place) ? 'the wreck of ' : '';
    const way = place === 'hull' ? '' : ` through ${wreck}the ${placeName(say.ship(ship), place)}`;
    const percent = cargoLost !== undefined && Math.max(1, Math.round(100 * cargoLost));
    return sentences(
      `${damage} damage to the hull${way}${fall(damage, now.hp)}.`,
      percent !== false && `That could cost ${percent}% of the cargo.`,
    );
  },
  harm: ({ damage }) => damage,
});

export const CrewHit = outcome({
  type: 'crew-hit',
  /** Each of `crew` takes all of `damage`. */
  fields: { ship: Id, crew: list(Id).min(1), damage: Figure, now: SheetChange },
  tell({ ship, crew, damage, now }, say) {
    const wounds = crew.map((id) => {
      const hp = own(now.crew, id)?.hp ?? 0;
      const down = hp <= 0 && hp + damage > 0 ? ', down' : '';
      const state = ` (${hp + damage} → ${hp}${down})`;
      return memberName(say.ship(ship), id) + state;
    });
    return `${listed(wounds)} ${crew.length > 1 ? 'each take' : 'takes'} ${damage}.`;
  },
});

export const Exploded = outcome({
  type: 'module-exploded',
  fields: { ship: Id, module: Id, damage: Figure, now: SheetChange },
  tell: ({ ship, module, damage, now }, say) =>
    `The ${placeName(say.ship(ship), module)} explodes: ${damage} damage to the hull${fall(damage, now.hp)}.`,
  harm: ({ damage }) => damage,
});
