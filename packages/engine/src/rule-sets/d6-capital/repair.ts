import * as z from 'zod';
import { sum } from '../../dice/pool';
import { attemptHeadline, headline } from '../../rules/headline';
import { Figure, Id } from '../../schema/values';
import { refuse } from '../../base/result';
import { shipInPlay } from '../../rules/battle';
import { counted, sentences } from '../../base/words';
import type { Procedure } from '../../rules/procedure';
import { player } from '../../schema/rights';
import { addedIn, widenedIn } from '../../schema/versions';
import { noteAftermath } from './aftermath';
import { CraftJob, partToMend, planCraftRepair } from './craft';
import { alter } from './derive';
import { briefSubjectOf, subjectOf } from './duties';
import { requireFeature } from './features';
import { startingShield } from './hull';
import {
  type Actor,
  type ShipRoll,
  commandEffect,
  officerFor,
  requireWholeDie,
  skillParts,
  poolRoll,
} from './pools';
import { checkSpending, CREW_FIELDS, crewRolls, makeRoll, rollsOf } from './rolling';
import { ionAt } from './ion';
import { type Job, JOBS, Now, order, outcome, type CapitalShip } from './sheet';
import { Arc, ARCS } from './terms';

/** d6.damage-control */

const RULE = 'd6.damage-control';

export const jobName = (job: Job): string =>
  job === 'hull' || job === 'ion' ? job : `${job} shield`;

export const Repaired = outcome({
  type: 'repair-made',
  fields: { ship: Id, job: z.enum(JOBS), total: Figure, mended: Figure, cost: Figure, now: Now },
  tell({ job, total, mended, cost, now }, say) {
    const progress = now.progress?.[job] ?? 0;
    const done =
      job === 'ion'
        ? `It clears ${mended}D of ion.`
        : `The ${jobName(job)} regains ${counted(mended, 'point')}.`;
    const results = sentences(
      mended > 0 && done,
      (progress > 0 || mended === 0) && `Progress stands at ${progress} of ${cost}.`,
    );
    return sentences(`Repair ${say.roll('repair', total)}.`, results);
  },
});

/** How many points, or dice of ion, a job has left to mend. */
export function leftToMend(ship: CapitalShip, job: Job): number {
  if (job === 'hull') return ship.hull.max - ship.hull.points;
  if (job === 'ion') return ship.ion;
  const missing = (arc: Arc): number => startingShield(ship.spec, arc) - ship.shields[arc];
  return Math.max(0, Math.min(missing(job), sum(ARCS.map(missing))));
}

export function mend(ship: CapitalShip, job: Job, points: number): Now {
  if (points === 0) return {};
  if (job === 'hull') return { hull: { ...ship.hull, points: ship.hull.points + points } };
  if (job === 'ion') return ionAt(ship, ship.ion - points);
  return { shields: { ...ship.shields, [job]: ship.shields[job] + points } };
}

/** None of the ship's penalties touches a repair. */
export function repairRoll(actor: Actor): ShipRoll {
  const officer = officerFor(actor, 'repair');
  const parts = [
    ...skillParts(actor.ship, 'repair', officer),
    ...commandEffect(actor, 'engineering'),
  ];
  return poolRoll(actor, 'repair', parts, officer);
}

const CapitalJob = z.enum(['hull', 'ion', 'shields']);

export const Repair = order({
  do: 'repair',
  summary: 'Make a repair',
  givenBy: 'player',
  fields: {
    ...CREW_FIELDS,
    what: player(widenedIn(3, CapitalJob, z.enum([...CapitalJob.options, ...CraftJob.options]))),
    arc: player(Arc).optional(),
    weapon: addedIn(3, player(Id).optional()),
  },
  ...crewRolls('repair'),
  difficulty: true,
  check(battle, order) {
    const { arc } = order;
    const ship = shipInPlay(battle, order.ship);
    if (order.what !== 'weapon' && order.weapon)
      refuse(RULE, 'only a repair of a weapon has a "weapon"');
    if (ship.kind === 'craft') {
      requireFeature(battle, 'craftRepair', 'repairs on a craft');
      if (arc) refuse(RULE, 'a craft’s shields are mended as one pool, so the repair has no "arc"');
      return planCraftRepair(battle, ship, order);
    }
    if (ship.kind === 'squadron')
      refuse(RULE, `${ship.spec.name} is a squadron, which cannot make repairs in battle`);
    const what =
      CapitalJob.options.find((one) => one === order.what) ??
      refuse(
        RULE,
        `${ship.spec.name} is a capital ship, whose teams repair its hull, ion or shields`,
      );
    if (order.adjust?.difficulty)
      refuse(RULE, 'a capital ship’s repair has no difficulty to adjust');
    const { name, repairTeams } = ship.spec;
    if (what !== 'shields' && arc) refuse(RULE, `only a repair of shields has an "arc"`);
    const job =
      what === 'shields' ? (arc ?? refuse(RULE, 'a repair of shields needs an "arc"')) : what;
    if (ship.repairs >= repairTeams && !order.force) {
      refuse(
        RULE,
        `${name} has ${counted(repairTeams, 'repair team')}, and none is free this round`,
      );
    }
    if (leftToMend(ship, job) === 0)
      refuse(
        RULE,
        `${name} has ${job === 'ion' ? 'no ion to clear' : `nothing to mend on its ${jobName(job)}`}`,
      );

    const shipRoll = requireWholeDie(repairRoll({ battle, ship, order }));
    checkSpending([shipRoll], order);
    return {
      rolls: () => rollsOf(shipRoll),
      play: () => work(ship, job, battle.options.repairCosts[what], shipRoll),
    };
  },
  tell(order, say) {
    const { what, arc } = order;
    const { who, its } = subjectOf(say, order);
    const ship = say.ship(order.ship);
    if (ship?.spec.scale === 'starfighter')
      return `${who} tries to mend ${its} ${partToMend(ship, order)}.`;
    return `${who} sends a repair team to ${its} ${arc ? jobName(arc) : what === 'ion' ? 'ionised systems' : what}.`;
  },
  headline(order, say) {
    const { who, its } = briefSubjectOf(say, order);
    const craft = say.ship(order.ship);
    if (craft?.spec.scale === 'starfighter') {
      const part = `${its} ${partToMend(craft, order)}`;
      return attemptHeadline(say, who, [`mends ${part}`, `mend ${part}`]);
    }
    const text = `${who} makes repairs`;
    const { job, mended } = say.outcome(Repaired) ?? {};
    if (!job) return headline(text);
    if (!mended) return headline(text, 'plain', 'nothing mended yet');
    const done = job === 'ion' ? `${mended}D of ion cleared` : `${jobName(job)} +${mended}`;
    return headline(text, 'success', done);
  },
});

function* work(ship: CapitalShip, job: Job, cost: number, shipRoll: ShipRoll): Procedure {
  const total = yield* makeRoll(shipRoll);
  const left = leftToMend(ship, job);
  const done = Math.max(0, ship.progress[job] + total);
  const mended = Math.min(left, Math.floor(done / cost));
  const progress = { ...ship.progress, [job]: mended === left ? 0 : done - mended * cost };
  const change = { progress, repairs: ship.repairs + 1, ...mend(ship, job, mended) };
  yield* alter(RULE, Repaired, ship, change, { job, total, mended, cost });
  yield* noteAftermath(ship);
}
