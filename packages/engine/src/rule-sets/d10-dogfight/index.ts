import { defineGame } from '../../kit/define-game';
import { ModuleChanged, StatusChanged } from './aftermath';
import { AttackResolved } from './attack';
import { D10_AUTOPILOT } from './autopilot';
import { EffortSpent, PART_NAMES } from './checks';
import { ActionUsed } from './crew';
import { DefenceResolved, DodgeUsed, NoDefence } from './defence';
import { derive } from './derive';
import { Dogfight } from './dogfight';
import { FITNESS } from './fitness';
import { MissileEnded, MissileLaunched, MissileTurned } from './flight';
import { FORMS } from './forms';
import { measureHarm } from './harm';
import { ChargeFtl, ChargingStarted, Jump, Jumped, Move, Moved } from './helm';
import * as HITS from './hits';
import { LockLost, LockTaken } from './lock';
import { LongRange } from './long-range';
import { Launch, MissileAttacked, MissileAttack } from './missiles';
import { NARRATION } from './narration';
import { PEOPLE } from './people';
import { MissileFiredOn, PointDefence } from './point-defence';
import { ChargingStopped, EndRound, Initiative, Readied, ShieldRecharged } from './rounds';
import { Ruled, Ruling, withdraw, Withdrew } from './ruling';
import { carriedOver, sheetOf } from './setting';
import { type Battle, Sheet } from './sheet';
import { Options, Spec } from './spec';
import { fieldLines, fieldStateOf, healthOf, sheetLines, stateOf } from './summary';
import { AnyCheck, Repair, Repaired } from './tasks';
import { TEXTS } from './texts';
import { WeaponFired } from './weapons';

export const D10_DOGFIGHT = defineGame<Battle>({
  id: 'd10-dogfight',
  name: 'd10 dogfights',
  version: 1,
  credit:
    'Vessel combat from the Endless Horizons role-playing game. The source is its page “Dogfights”.',
  partNames: PART_NAMES,
  bareNumber: 'face',
  harmUnit: 'hit point',
  options: Options,
  spec: Spec,
  sheet: Sheet,
  emptyField: { missiles: [], launches: 0 },
  texts: TEXTS,
  forms: FORMS,
  narration: NARRATION,
  autopilot: D10_AUTOPILOT,
  fitness: FITNESS,
  people: PEOPLE,
  boarding: { key: 'crew', first: 'pilot' },
  restorable: { shields: 'Shields', ammo: 'Ammunition', hull: 'Hull and systems' },
  stock: async () => (await import('./stock')).STOCK,
  derive,
  sheetOf,
  carriedOver,
  withdraw,
  stateOf,
  fieldStateOf,
  sheetLines,
  fieldLines,
  healthOf,
  measureHarm,
  orders: [
    ...[Dogfight, LongRange, PointDefence, Launch, MissileAttack],
    ...[Move, Repair, ChargeFtl, Jump, AnyCheck, Initiative, EndRound, Ruling],
  ],
  outcomes: [
    ...[ActionUsed, EffortSpent, WeaponFired, AttackResolved],
    ...[DodgeUsed, DefenceResolved, NoDefence, LockTaken, LockLost],
    ...[MissileLaunched, MissileAttacked, MissileFiredOn, MissileTurned, MissileEnded],
    ...Object.values(HITS),
    ...[ModuleChanged, StatusChanged, Repaired, Moved, ChargingStarted, Jumped],
    ...[ShieldRecharged, ChargingStopped, Readied, Ruled, Withdrew],
  ],
});
