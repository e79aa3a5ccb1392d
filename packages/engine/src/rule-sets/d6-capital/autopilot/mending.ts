import { type AnyOrder, Best } from '../../../rules/autopilot';
import { CraftJob, repairDifficulty } from '../craft';
import { has } from '../features';
import { canFight } from '../fitness';
import { isEmptyStation } from '../officers';
import { type Actor, skillRoll } from '../pools';
import { isStopped } from '../readiness';
import type { Craft } from '../sheet';
import { chanceToMeet } from './chances';
import { forcePointFor } from './crew';
import type { Turn } from './situation';

/** The share of the battle that hangs on a repair to a craft. */
function stakeIn({ ship, stance }: Turn<Craft>, job: CraftJob): number {
  switch (job) {
    case 'fuse':
      return 1;
    case 'hyperdrive':
      return stance !== 'flee' ? 0.01 : ship.hyperdrive === 'disabled' ? 0.8 : 0.4;
    case 'moves':
      return isStopped(ship) ? 0.9 : ship.position ? 0.08 : 0.02;
    case 'weapon':
      return stance === 'flee' || canFight(ship) ? 0.09 : 0.7;
    case 'maneuverability':
      return 0.07;
    case 'shields':
      return 0.06;
  }
}

const LEAST_GAIN = 0.01;

/** A pilot who flies alone lets go of the controls only for a job with this much at stake. */
const VITAL = 0.4;

/** A craft's engineer takes on the job that gains most, for its chance. */
export function mendCraft(turn: Turn<Craft>): AnyOrder | undefined {
  const { battle, ship } = turn;
  if (ship.used.includes('repair') || !has(battle, 'craftRepair')) return undefined;
  const chanceAt = (actor: Actor, job: CraftJob): number => {
    const needs = repairDifficulty(ship, job);
    if (needs === undefined) return 0;
    return chanceToMeet(skillRoll(actor, 'repair', 'repair', [], 'engineer').request, needs);
  };
  const alone = !ship.spec.copilot && ship.spec.officers.length < 2;
  const best = new Best<CraftJob>(turn.lot);
  for (const job of CraftJob.options) {
    const stake = stakeIn(turn, job);
    if (!alone || stake >= VITAL) best.offer(chanceAt(turn, job) * stake, job);
  }
  const what = best.choice;
  if (!what || isEmptyStation(ship, 'engineer')) return undefined;
  const stake = (actor: Actor): number => chanceAt(actor, what) * stakeIn(turn, what);
  const weapon = what === 'weapon' && { weapon: ship.weaponsOut[0] };
  return (
    forcePointFor(turn, 'repair', undefined, stake) ??
    (best.value < LEAST_GAIN ? undefined : { do: 'repair', ship: ship.id, what, ...weapon })
  );
}
