import { shipNamed } from '../../../rules/ship-fields';
import { arcToward, offset, rangeAt } from '../geometry';
import type { Battle } from '../sheet';
import { type Arc, RANGES } from '../terms';

/** d6.geometry: what the map says of a shot. Each is undefined where it says nothing. */

interface Aim {
  readonly ship: string;
  readonly weapon: string;
}

interface Shot extends Aim {
  readonly target: string;
  readonly with?: readonly Aim[];
}

function arcBetween(battle: Battle, from: string, to: string): Arc | undefined {
  const [ship, other] = [shipNamed(battle, from), shipNamed(battle, to)];
  const apart = ship && other && offset(ship, other);
  return apart && arcToward(ship, apart);
}

export const firingArc = (battle: Battle, { ship, target }: Shot): Arc | undefined =>
  arcBetween(battle, ship, target);

export const arcStruck = (battle: Battle, { ship, target }: Shot): Arc | undefined =>
  arcBetween(battle, target, ship);

const REACHES = [...RANGES, 'out of reach'] as const;

/** The farthest among the batteries whose range can be measured. */
export function rangeOnMap(battle: Battle, shot: Shot): string | undefined {
  const target = shipNamed(battle, shot.target);
  const reaches = [shot, ...(shot.with ?? [])].flatMap((aim) => {
    const ship = shipNamed(battle, aim.ship);
    const apart = ship && target && offset(ship, target);
    const bands = ship?.spec.weapons.find(({ id }) => id === aim.weapon)?.range;
    return apart && bands !== undefined ? (rangeAt(bands, apart) ?? 'out of reach') : [];
  });
  return REACHES.findLast((reach) => reaches.includes(reach));
}
