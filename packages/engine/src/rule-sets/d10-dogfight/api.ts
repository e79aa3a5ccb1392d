/**
 * What a viewer needs to draw this game.
 *
 * A shot is an `AttackResolved`; in a dogfight nothing flies unless it hits, and nothing flies if it
 * is `forLock`. A missile's attack is a `MissileAttacked`, followed by `MissileTurned` or
 * `MissileEnded`. Either may meet a `DefenceResolved`. `MissileFiredOn` is point defence against a
 * missile, and `battle.field.missiles` holds those in flight.
 */
export { AttackResolved } from './attack';
export { DefenceResolved } from './defence';
export { MissileEnded, MissileLaunched, MissileTurned } from './flight';
export { ChargingStarted, Jumped } from './helm';
export { ArmourHit, CrewHit, Exploded, HullHit, ModuleHit, ShieldHit } from './hits';
export { D10_DOGFIGHT as RULES } from '.';
export { LockTaken } from './lock';
export { MissileAttacked } from './missiles';
export { placeName } from './modules';
export { MissileFiredOn } from './point-defence';
export type { Battle, Condition, Missile, Module, Ship, Vitals } from './sheet';
export type { Member, Weapon } from './spec';
export { conditionLines, crewLines, moduleList, weaponLines } from './summary';
export { type Size, SIZES } from './terms';
export { ballisticsOf } from './weapons';
