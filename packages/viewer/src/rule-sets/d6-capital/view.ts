import { counted, d6 } from '@broadside/engine';
import { VIEWS } from '..';
import type { Appearance, Reach, RuleSetView } from '../rule-set-view';
import { arcsAround, shieldShare } from './arcs';
import { cuesOf } from './cues';
import { bulkOf, silhouetteOf } from './shapes';

function appearanceOf(ship: d6.Ship): Appearance {
  const { position, heading, ion, evasion, hold, jumped, plotted } = ship;
  const remarks = [
    ship.kind === 'craft' && d6.isFrozen(ship) && 'frozen',
    ship.kind === 'craft' && ship.fuse !== null && `blows up in ${ship.fuse}`,
    ship.kind === 'craft' && ship.spinningUntil !== null && 'spinning',
    ship.kind === 'craft' && ship.slip > 0 && 'slipping',
    ...d6.PEOPLE.aboard(ship).map(({ name, down }) => down && `${name} down`),
    ion > 0 && `ion ${ion}D`,
    hold && 'held',
    ship.kind === 'capital' && ship.inverted && 'upside down',
    evasion && 'evading',
    plotted !== null && 'plotting a jump',
  ];
  return {
    ...silhouetteOf(ship),
    bulk: bulkOf(ship),
    position,
    heading,
    velocity: ship.kind === 'capital' ? ship.velocity : undefined,
    shields: shieldsOf(ship),
    ionised: ion > 0,
    heldBy: hold?.by,
    jumped,
    remark: remarks.filter(Boolean).join(' · '),
  };
}

function shieldsOf(ship: d6.Ship): number[] {
  if (ship.kind === 'squadron') return ship.spec.shields === '0D' ? [] : [0.5];
  if (ship.kind === 'craft' && ship.shieldPool === 0) return [];
  return arcsAround(ship).map((arc) => shieldShare(ship, arc));
}

function reachOf(ship: d6.Ship, id: unknown): Reach | undefined {
  const weapon = ship.spec.weapons.find((one) => one.id === id);
  if (!weapon?.range || !ship.position) return undefined;
  const bearing = ship.guns[weapon.id]?.flatMap((mount) => d6.arcsOf(mount.bearing)) ?? [];
  const sectors = arcsAround(ship).flatMap((arc, quarter) =>
    bearing.includes(arc) ? { middle: ship.heading + 90 * quarter, spread: 45 } : [],
  );
  return {
    centre: ship.position,
    // The first limit is that of point-blank range.
    distances: d6.limitsOf(weapon.range).slice(1),
    sectors: sectors.length < d6.ARCS.length ? sectors : undefined,
  };
}

function pointsOf({ characterPoints }: d6.Ship, officer: string): string | undefined {
  const points = characterPoints[officer];
  return points ? `${points} CP` : undefined;
}

const D6_VIEW: RuleSetView<d6.Battle> = {
  distanceInWords: (distance) => counted(distance, 'unit'),
  appearanceOf,
  reachOf,
  pointsOf,
  preparations: ['declare', 'force-point', 'take-station', 'power'],
  withoutMap: { range: 'medium' },
  aiming: new Map([['tractor', 'Tractor beam on']]),
  cuesOf,
};

VIEWS.set(d6.RULES.id, D6_VIEW);
