import { own } from '../../schema/input-hints';
import { Id } from '../../schema/values';
import { refuse, reject } from '../../base/result';
import { named, shipIn, shipInPlay } from '../../rules/battle';
import { current, type Procedure } from '../../rules/procedure';
import type { Voice } from '../../rules/voice';
import { ownShip, player } from '../../schema/rights';
import { alter } from './derive';
import { type Battle, SheetChange, outcome, type Ship, type Vitals } from './sheet';
import type { Member } from './spec';

/** Who acts for a vessel, and whether they can. */

export interface Actor {
  readonly ship: Ship;
  readonly member: Member;
}

/** The fields of every order that one crew member carries out. */
export const ACTOR_FIELDS = { ship: ownShip(Id), crew: player(Id).optional() };

export interface Acting {
  readonly ship: string;
  readonly crew?: string | undefined;
  readonly force?: boolean | undefined;
}

export function pilotOf(ship: Ship): Actor {
  return { ship, member: ship.spec.crew[0] ?? reject(`${ship.spec.name} has no pilot`) };
}

/** The member that an order names, or else the pilot. */
export function actorOf(ship: Ship, id: string | undefined): Actor {
  if (id === undefined) return pilotOf(ship);
  return { ship, member: named(ship.spec.crew, id, `${ship.spec.name} has no crew member`) };
}

export const isPilot = ({ ship, member }: Actor): boolean => member === pilotOf(ship).member;

export const memberName = (ship: Ship | undefined, id: string): string =>
  ship?.spec.crew.find((member) => member.id === id)?.name ?? id;

/** Whom a sentence names for an order: the member that it names, or a player's pilot, or else the vessel. */
export function whoActs({ ship, crew }: Acting, say: Voice<Battle>, name = say.name(ship)): string {
  const pilot = say.sees(ship) ? say.ship(ship)?.spec.crew[0] : undefined;
  const member = crew ?? (pilot?.player === undefined ? undefined : pilot.id);
  return member === undefined ? name : `${memberName(say.ship(ship), member)} of ${name}`;
}

export const vitalsOf = ({ ship, member: { id, hp, effort } }: Actor): Vitals =>
  own(ship.crew, id) ?? { hp, effort, acted: 0 };

/** The change to a sheet that gives one member these values. */
export const withVitals = (actor: Actor, change: Partial<Vitals>): SheetChange => ({
  crew: { [actor.member.id]: Object.assign({}, vitalsOf(actor), change) },
});

export const actionsLeft = (actor: Actor): number =>
  Math.max(0, actor.member.actions - vitalsOf(actor).acted);

/** d10.operable */
export const isHelpless = (ship: Ship): boolean =>
  !ship.operable || vitalsOf(pilotOf(ship)).hp <= 0;

/** d10.operable. The vessel of an order that needs it to be operable, or a refusal. */
export function operableShip(battle: Battle, id: string): Ship {
  const ship = shipInPlay(battle, id);
  if (ship.operable) return ship;
  const lack = ship.powered ? 'its bridge is destroyed' : 'it has no power';
  const cause = ship.status === 'disabled' ? 'it is disabled' : lack;
  return refuse('d10.operable', `${ship.spec.name} is not operable: ${cause}`);
}

/** The same for an attack, which common.force allows to a vessel that was lost in this round. */
export function attackingShip(battle: Battle, { ship: id, force }: Acting): Ship {
  const ship = shipIn(battle, id);
  const lastShot = force && ship.lostIn === battle.round && ship.status !== 'withdrawn';
  return lastShot ? ship : operableShip(battle, id);
}

/** d10.actions. The member who carries an order out, or a refusal if they cannot. */
export function readyActor(ship: Ship, { crew, force }: Acting): Actor {
  const actor = actorOf(ship, crew);
  const who = `${actor.member.name} of ${ship.spec.name}`;
  const { hp } = vitalsOf(actor);
  if (hp <= 0) refuse('d10.actions', `${who} is at ${hp} hit points, and cannot act`);
  if (actionsLeft(actor) === 0 && !force)
    refuse('d10.actions', `${who} has no action left this round`);
  return actor;
}

export const ActionUsed = outcome({
  type: 'action-used',
  fields: { ship: Id, crew: Id, now: SheetChange },
});

export function* useAction({ ship, member }: Actor): Procedure {
  const actor = { ship: yield* current(ship), member };
  const change = withVitals(actor, { acted: vitalsOf(actor).acted + 1 });
  yield* alter('d10.actions', ActionUsed, ship, change, { crew: member.id });
}
