import { d10 } from '@broadside/engine';
import { blast, cueTable, jump, on, result } from '../cue-table';
import { callout, type Cue } from '../rule-set-view';

const flight = ({
  ship,
  target,
  missile,
}: Record<'ship' | 'target' | 'missile', string>): Cue[] => [
  { kind: 'shot', from: ship, to: target, style: 'missile', missile },
];

export const cuesOf = cueTable<d10.Battle>([
  on(d10.AttackResolved, ({ ship, target, manner, forLock, hit }) => {
    // A lost dogfight fires nothing, so it is drawn like an attempt to lock on.
    const style = forLock || (manner === 'dogfight' && !hit) ? 'lock' : 'beam';
    const shot: Cue = { kind: 'shot', from: ship, to: target, style };
    if (hit) return [shot, result('hit')];
    const failure = forLock ? 'No lock' : manner === 'dogfight' ? 'No clear shot' : 'Miss';
    return [shot, result('miss'), callout(target, failure)];
  }),
  on(d10.DefenceResolved, ({ target, defence, success }) => {
    if (!success) return [];
    return defence === 'dodge'
      ? [result('miss'), callout(target, 'Dodged', 'good')]
      : [result('stopped'), callout(target, 'Intercepted', 'good')];
  }),
  on(d10.LockTaken, ({ target }) => [callout(target, 'Locked on')]),
  on(d10.ChargingStarted, ({ ship }) => [callout(ship, 'Charging FTL')]),
  on(d10.Jumped, ({ ship }) => jump(ship)),

  on(d10.MissileLaunched, flight),
  on(d10.MissileAttacked, flight),
  on(d10.MissileFiredOn, ({ ship, missile, hit }, { field }) => {
    const to = field.missiles.find(({ id }) => id === missile)?.target ?? ship;
    const shot: Cue = { kind: 'shot', from: ship, to, style: 'beam', missile };
    return hit
      ? [shot, result('hit'), callout(ship, `Shoots down ${missile}`, 'good')]
      : [shot, result('miss'), callout(ship, `Misses ${missile}`)];
  }),
  on(d10.MissileTurned, () => [result('miss')]),
  on(d10.MissileEnded, ({ target, missile, fate }) => {
    if (fate === 'out-of-fuel')
      return [result('miss'), callout(target, `${missile} is out of fuel`)];
    return fate === 'hit' ? [result('hit')] : [];
  }),

  on(d10.ShieldHit, ({ ship, absorbed }) =>
    absorbed > 0
      ? [{ kind: 'flare', ship, shield: 0 }, callout(ship, `−${absorbed} shield`, 'shield')]
      : [],
  ),
  on(d10.ArmourHit, ({ ship, through }) => (through === 0 ? [callout(ship, 'Armour holds')] : [])),
  on(d10.HullHit, ({ ship, damage }) => blast(ship, `−${damage} hull`)),
  on(d10.ModuleHit, ({ ship, module, damage }, { ships }) => {
    const vessel = ships.find(({ id }) => id === ship);
    return blast(ship, `−${damage} ${d10.placeName(vessel, module)}`);
  }),
  on(d10.CrewHit, ({ ship, damage }) => [callout(ship, `−${damage} crew`, 'bad')]),
  on(d10.Exploded, ({ ship, damage }) => blast(ship, `Explodes: −${damage} hull`)),
]);
