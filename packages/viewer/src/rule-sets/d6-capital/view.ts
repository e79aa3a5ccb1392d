import { counted, d6 } from '@broadside/engine';
import type { Appearance, RuleSetView } from '../rule-set-view';
import { arcsAround, shieldShare } from './arcs';
import { cuesOf } from './cues';
import { bulkOf, silhouetteOf } from './shapes';

function appearanceOf(ship: d6.Ship): Appearance {
  const { position, heading, ion, evasion, hold, jumped, plotted } = ship;
  const remarks = [
    ship.kind === 'craft' && d6.isFrozen(ship) && 'frozen',
    ship.kind === 'craft' && ship.fuse !== null && `blows up in ${ship.fuse}`,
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

export const D6_VIEW: RuleSetView<d6.Battle> = {
  distanceInWords: (distance) => counted(distance, 'unit'),
  appearanceOf,
  cuesOf,
};
