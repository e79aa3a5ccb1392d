import { capitalised, counted, d6, spaced } from '@broadside/engine';
import { blast, cueTable, jump, on, result } from '../cue-table';
import { callout, type Cue, type Tone } from '../rule-set-view';
import { arcsAround } from './arcs';

const STYLES = { normal: 'beam', ion: 'ion', missile: 'missile', tractor: 'tractor' } as const;

const SYSTEMS = {
  maneuverability: 'Thrusters hit',
  moves: 'Drives hit',
  weapon: 'A weapon is out',
  weapons: 'Every weapon is out',
  hyperdrive: 'Hyperdrive hit',
  shields: 'Shields hit',
  generator: 'Generator overloads',
  structure: 'Breaking up',
};

const shipIn = ({ ships }: d6.Battle, id: string): d6.Ship | undefined =>
  ships.find((ship) => ship.id === id);

/** How many quarter turns clockwise from the nose an arc lies. */
const quarterOf = (ship: d6.Ship | undefined, arc: d6.Arc): number =>
  ship ? arcsAround(ship).indexOf(arc) : 0;

const fighterLosses = (lost: number): string =>
  lost > 0 ? `−${counted(lost, 'fighter')}` : 'A fighter damaged';

export const cuesOf = cueTable<d6.Battle>([
  on(d6.GunsFired, ({ ship, target, weapon, from }, battle) => {
    const firer = shipIn(battle, ship);
    const style = STYLES[firer?.spec.weapons.find(({ id }) => id === weapon)?.kind ?? 'normal'];
    return [{ kind: 'shot', from: ship, to: target, style, arc: 90 * quarterOf(firer, from) }];
  }),
  on(d6.AttackResolved, ({ target, arc, hit }, battle) => {
    const struck = shipIn(battle, target);
    const quarter = quarterOf(struck, arc);
    const ending = result(hit ? 'hit' : 'miss', 90 * quarter);
    if (!hit) return [ending, callout(target, 'Miss')];
    const shielded = struck && struck.kind !== 'squadron' && struck.shields[arc] > 0;
    return shielded ? [ending, { kind: 'flare', ship: target, shield: quarter }] : [ending];
  }),
  on(d6.Evaded, ({ ship, total, reaction }) =>
    reaction ? [] : [callout(ship, `Evades: ${total}`)],
  ),

  on(d6.DamageResolved, ({ ship, points }) => (points === 0 ? [callout(ship, 'No harm')] : [])),
  on(d6.DamageTaken, ({ ship, arc, offShield, offHull, now }, battle) => {
    const was = shipIn(battle, ship);
    const lost =
      was?.kind === 'squadron' ? was.fighters - (now.fighters ?? was.fighters) : undefined;
    const harm = lost === undefined ? `−${offHull} hull` : fighterLosses(lost);
    return [
      ...(offShield > 0 ? [callout(ship, `−${offShield} ${arc} shield`, 'shield')] : []),
      ...(offHull > 0 ? blast(ship, harm) : []),
    ];
  }),
  on(d6.IonTaken, ({ ship, dice }) => [callout(ship, `+${dice}D ion`, 'ion')]),
  on(d6.CraftHit, ({ ship, result, now }) => {
    if (result === 'nothing') return [callout(ship, 'No harm')];
    if (result === 'shields-blown') return [callout(ship, 'Shields blown', 'shield')];
    // The ion that follows has its own callout, and so has being destroyed.
    if (result === 'ion' || result === 'controls-dead') return [];
    const condition = now.condition ?? result;
    if (condition === 'destroyed') return [{ kind: 'blast', ship }];
    return blast(ship, capitalised(d6.CONDITION_NAMES[condition]));
  }),
  on(d6.SystemDamaged, ({ ship, system }) =>
    system === 'nothing' ? [] : [callout(ship, SYSTEMS[system], 'bad')],
  ),
  on(d6.Frozen, ({ ship }) => [callout(ship, 'Controls frozen', 'ion')]),
  on(d6.ShieldsSet, ({ ship }) => [callout(ship, 'Shields set', 'shield')]),

  on(d6.BeamResolved, ({ ship, held }) =>
    held
      ? [callout(ship, 'Caught', 'bad')]
      : [result('stopped'), callout(ship, 'Resists the beam', 'good')],
  ),
  on(d6.StruggleResolved, ({ ship, freed, pulled }) => {
    const held = pulled > 0 ? `Pulled in ${counted(pulled, 'unit')}` : 'Still held';
    return [freed ? callout(ship, 'Breaks free', 'good') : callout(ship, held, 'bad')];
  }),
  on(d6.HoldEnded, ({ ship }) => [callout(ship, 'Released')]),

  on(d6.Plotted, ({ ship, now }) => (now.plotted === 0 ? [callout(ship, 'Plots a jump')] : [])),
  on(d6.JumpResolved, ({ ship, result }) => {
    if (result === 'failed') return [callout(ship, 'Fails to jump', 'bad')];
    return result === 'mishap' ? jump(ship, 'Jumps, with a mishap') : jump(ship);
  }),

  on(d6.ForcePointSpent, (data, battle) => [
    { kind: 'glow', ship: data.ship },
    aboutOfficer(battle, data, ': Force Point', 'good'),
  ]),
  on(d6.StationTaken, (data, battle) => {
    const station = d6.stationInWords(shipIn(battle, data.ship), data.station);
    return [aboutOfficer(battle, data, ` takes ${station}`)];
  }),
  on(d6.Injured, ({ injury, health, ...who }, battle) => {
    if (injury === 'nothing') return [aboutOfficer(battle, who, ' is unhurt')];
    return [
      aboutOfficer(battle, who, ` is ${injury === 'stunned' ? injury : spaced(health)}`, 'bad'),
    ];
  }),
  on(d6.SystemRepaired, ({ ship, job }) => [callout(ship, `${capitalised(job)} mended`, 'good')]),

  on(d6.TerrainCrossed, ({ ship, result }) => {
    if (result === 'through')
      return [{ kind: 'rocks', ship }, callout(ship, 'Comes through', 'good')];
    const spin: Cue[] = result === 'spins' ? [{ kind: 'spin', ship }] : [];
    return [{ kind: 'rocks', ship }, ...spin, callout(ship, capitalised(spaced(result)), 'bad')];
  }),
  on(d6.ContestResolved, ({ ship, target, won }) => [
    callout(won ? ship : target, 'Wins the contest', 'good'),
  ]),
  // A hazard has no outcome of its own before its damage.
  [
    'order-given',
    ({ order: { do: name, ship } }: { order: { do: string; ship: string } }) =>
      name === 'hazard' ? [{ kind: 'rocks', ship }, callout(ship, 'Hazard', 'bad')] : [],
  ],
]);

function aboutOfficer(
  battle: d6.Battle,
  { ship, officer }: Record<'ship' | 'officer', string>,
  words: string,
  tone?: Tone,
): Cue {
  const name = shipIn(battle, ship)?.spec.officers.find(({ id }) => id === officer)?.name;
  return callout(ship, `${name ?? officer}${words}`, tone);
}
