import { counted, d6, isOutcomeOf, type LogEvent } from '@broadside/engine';
import { callout, type Cue } from '../rule-set-view';
import { ofCharacters, ofFlying } from './aboard-cues';
import { arcsAround } from './arcs';
import { ofCraftDamage, ofHyperspace, ofTractorBeam } from './small-craft-cues';

export const cuesOf = (event: LogEvent, battle: d6.Battle): Cue[] =>
  ofAttack(event, battle) ??
  ofDamage(event, battle) ??
  ofCraftDamage(event) ??
  ofTractorBeam(event) ??
  ofHyperspace(event) ??
  ofCharacters(event, battle) ??
  ofFlying(event) ??
  [];

const STYLES = { normal: 'beam', ion: 'ion', missile: 'missile', tractor: 'tractor' } as const;

const shipIn = ({ ships }: d6.Battle, id: string): d6.Ship | undefined =>
  ships.find((ship) => ship.id === id);

/** How many quarter turns clockwise from the nose an arc lies. */
const quarterOf = (ship: d6.Ship | undefined, arc: d6.Arc): number =>
  ship ? arcsAround(ship).indexOf(arc) : 0;

function ofAttack(event: LogEvent, battle: d6.Battle): Cue[] | undefined {
  if (isOutcomeOf(event, d6.GunsFired)) {
    const { ship, target, weapon, from } = event.data;
    const firer = shipIn(battle, ship);
    const style = STYLES[firer?.spec.weapons.find(({ id }) => id === weapon)?.kind ?? 'normal'];
    return [{ kind: 'shot', from: ship, to: target, style, arc: 90 * quarterOf(firer, from) }];
  }
  if (isOutcomeOf(event, d6.AttackResolved)) {
    const { target, arc, hit } = event.data;
    const struck = shipIn(battle, target);
    const quarter = quarterOf(struck, arc);
    const result: Cue = { kind: 'result', result: hit ? 'hit' : 'miss', arc: 90 * quarter };
    if (!hit) return [result, callout(target, 'Miss')];
    const shielded = struck && struck.kind !== 'squadron' && struck.shields[arc] > 0;
    return shielded ? [result, { kind: 'flare', ship: target, shield: quarter }] : [result];
  }
  if (isOutcomeOf(event, d6.Evaded) && !event.data.reaction) {
    return [callout(event.data.ship, `Evades: ${event.data.total}`)];
  }
  return undefined;
}

function ofDamage(event: LogEvent, battle: d6.Battle): Cue[] | undefined {
  if (isOutcomeOf(event, d6.DamageResolved) && event.data.points === 0) {
    return [callout(event.data.ship, 'No harm')];
  }
  if (isOutcomeOf(event, d6.DamageTaken)) {
    const { ship, arc, offShield, offHull, now } = event.data;
    const was = shipIn(battle, ship);
    const lost =
      was?.kind === 'squadron' ? was.fighters - (now.fighters ?? was.fighters) : undefined;
    const harm = lost === undefined ? `−${offHull} hull` : fighterLosses(lost);
    const blast: Cue = { kind: 'blast', ship };
    return [
      ...(offShield > 0 ? [callout(ship, `−${offShield} ${arc} shield`, 'shield')] : []),
      ...(offHull > 0 ? [blast, callout(ship, harm, 'bad')] : []),
    ];
  }
  if (isOutcomeOf(event, d6.IonTaken)) {
    return [callout(event.data.ship, `+${event.data.dice}D ion`, 'ion')];
  }
  return undefined;
}

const fighterLosses = (lost: number): string =>
  lost > 0 ? `−${counted(lost, 'fighter')}` : 'A fighter damaged';
