import { d10 } from '@broadside/engine';
import { VIEWS } from '..';
import type { Appearance, Reach, RuleSetView } from '../rule-set-view';
import { cuesOf } from './cues';

function appearanceOf({
  spec,
  position,
  shield,
  lock,
  powered,
  chargingSince,
}: d10.Ship): Appearance {
  const remarks = [!powered && 'no power', chargingSince !== null && 'FTL charging'];
  const bulk = d10.SIZES.indexOf(spec.size) / (d10.SIZES.length - 1);
  return {
    shape: bulk < 0.3 ? 'fighter' : 'capital',
    bulk: 0.2 + 0.8 * bulk,
    position,
    shields: spec.shield > 0 ? [shield / spec.shield] : [],
    lock: lock?.target,
    remark: remarks.filter(Boolean).join(' · '),
  };
}

function reachOf({ spec, position }: d10.Ship, id: unknown): Reach | undefined {
  const weapon = spec.weapons.find((one) => one.id === id);
  return weapon && position
    ? { centre: position, distances: [d10.ballisticsOf(weapon).range] }
    : undefined;
}

const D10_VIEW: RuleSetView<d10.Battle> = {
  distanceInWords: (distance) => `${distance} km`,
  appearanceOf,
  reachOf,
  aiming: new Map([
    ['dogfight', 'Dogfight with'],
    ['long-range', 'Long shot at'],
  ]),
  missilesOf: ({ field }) =>
    field.missiles.map(({ id, ship, target }) => ({ id, from: ship, target })),
  cuesOf,
};

VIEWS.set(d10.RULES.id, D10_VIEW);
