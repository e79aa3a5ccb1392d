import { type AnyOrder, Best } from '../../../rules/autopilot';
import { patched } from '../../../rules/battle';
import { has } from '../features';
import { isUsable } from '../fitness';
import { changeOfficer, codeIn, isDown, isEmptyStation, sheetOfOfficer } from '../officers';
import { type Actor, crewSkill, officerFor } from '../pools';
import type { Craft, Ship } from '../sheet';
import { pipsOf, type Weapon } from '../spec';
import { copilotStation, mayAct } from '../stations';
import type { Skill } from '../terms';
import type { Turn } from './situation';

/** The characters aboard: who changes seats, and when a Force Point is spent. */

/** A Force Point is kept for a roll in which it moves this much of the battle. */
const DECISIVE = 0.15;

/** `stake` is the share of the battle that the roll can be expected to win, as that actor would make it. */
export function forcePointFor(
  { battle, ship, order, ifMine }: Turn,
  skill: Skill,
  weapon: Weapon | undefined,
  stake: (actor: Actor) => number,
): AnyOrder | undefined {
  if (ship.spec.officers.length === 0) return undefined;
  const actor = { battle, ship, order };
  const officer = officerFor(actor, skill, weapon)?.id;
  if (officer === undefined) return undefined;
  const { forcePoints, doubled, spentPointsIn } = sheetOfOfficer(ship, officer);
  if (forcePoints === 0 || doubled || spentPointsIn === battle.round) return undefined;
  const doubling = changeOfficer(ship, officer, { doubled: true }) as Partial<Ship>;
  const gain = stake({ ...actor, ship: patched(ship, doubling) }) - stake(actor);
  return gain < DECISIVE ? undefined : ifMine({ do: 'force-point', ship: ship.id, officer });
}

type Post = readonly [station: string, skill: Skill];

/** A character gives up a station that matters only if they are this many pips better for the new one. */
const PIPS_TO_LEAVE_A_POST = 2;

/** Someone takes over from a character who is down, but only from a station that matters less. */
export function fillSeat(turn: Turn<Craft>, needsNavigator: boolean): AnyOrder | undefined {
  const { battle, ship } = turn;
  const { officers, weapons } = ship.spec;
  if (!has(battle, 'characters') || !officers.some(({ id }) => isDown(ship, id))) return undefined;
  const posts: Post[] = [
    ...(needsNavigator ? [[copilotStation(ship), 'astrogation'] as const] : []),
    ['pilot', 'piloting'],
    ...(ship.fuse !== null || ship.hyperdrive === 'disabled'
      ? [['engineer', 'repair'] as const]
      : []),
    ...weapons
      .filter((one) => one.gunner && isUsable(ship, one))
      .map(({ id }): Post => [id, 'gunnery']),
  ];

  for (const [rank, [station, skill]] of posts.entries()) {
    if (!isEmptyStation(ship, station) || !mayAct(ship, station)) continue;
    const best = new Best<AnyOrder>(turn.lot);
    for (const officer of officers) {
      const { station: at, changedStation } = sheetOfOfficer(ship, officer.id);
      const held = posts.findIndex(([post]) => post === at);
      if (isDown(ship, officer.id) || changedStation || (held >= 0 && held < rank)) continue;
      const move = turn.ifMine({ do: 'take-station', ship: ship.id, officer: officer.id, station });
      const pips = pipsOf(codeIn(officer, skill) ?? crewSkill(ship, skill));
      if (move) best.offer(1 + pips + (held < 0 ? PIPS_TO_LEAVE_A_POST : 0), move);
    }
    if (best.choice) return best.choice;
  }
  return undefined;
}
