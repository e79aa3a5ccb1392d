import * as z from 'zod';
import { refuse } from '../../../base/result';
import { counted, listed } from '../../../base/words';
import { codeOf, formatCode } from '../../../dice/code';
import { sum } from '../../../dice/pool';
import { named } from '../../../rules/battle';
import type { OrderWith, Plan } from '../../../rules/order-kind';
import { Id, type Infer } from '../../../schema/values';
import { alter } from '../derive';
import { startingShield } from '../hull';
import { useOnce } from '../once-a-round';
import { skillRoll } from '../pools';
import { type CREW_FIELDS, planAttempt } from '../rolling';
import { type Battle, type Craft, Now, outcome, type Ship } from '../sheet';
import { pipsOf } from '../spec';
import { useAction } from '../stations';
import { ARCS } from '../terms';
import { putOut } from './effects';
import { formatPips } from './shields';

const RULE = 'd6.craft-repair';

export const CraftJob = z.enum([
  'maneuverability',
  'moves',
  'shields',
  'weapon',
  'hyperdrive',
  'fuse',
]);
export type CraftJob = Infer<typeof CraftJob>;

interface Work {
  readonly difficulty: number;
  readonly change: Now;
}

/** 5, and 5 for each die that is lost, or part of one. */
const forPipsLost = (pips: number, most: number): number =>
  Math.min(most, 5 + 5 * Math.ceil(pips / 3));

/** Each job's difficulty and what it does; false where there is nothing to mend. */
const WORK: Record<CraftJob, (ship: Craft, weapon?: string) => Work | false> = {
  maneuverability({ spec, maneuverability: now }) {
    const lost = pipsOf(spec.maneuverability) - pipsOf(now);
    const { dice, pips } = codeOf(now);
    const maneuverability = lost <= 3 ? spec.maneuverability : formatCode({ dice: dice + 1, pips });
    return lost > 0 && { difficulty: forPipsLost(lost, 20), change: { maneuverability } };
  },
  moves: ({ lostMoves }) =>
    lostMoves > 0 && { difficulty: 5 + 5 * lostMoves, change: { lostMoves: lostMoves - 1 } },
  shields({ spec, shieldPool }) {
    const lost = sum(ARCS.map((arc) => startingShield(spec, arc))) - shieldPool;
    return (
      lost > 0 && {
        difficulty: forPipsLost(lost, 25),
        change: { shieldPool: shieldPool + Math.min(3, lost) },
      }
    );
  },
  weapon: (ship, weapon = ship.weaponsOut[0] ?? '') =>
    ship.weaponsOut.includes(weapon) && {
      difficulty: 15,
      change: putOut(
        ship,
        ship.weaponsOut.filter((id) => id !== weapon),
      ),
    },
  hyperdrive: ({ hyperdrive }) =>
    (hyperdrive === 'disabled' || hyperdrive === 'damaged') && {
      difficulty: 15,
      change: { hyperdrive: hyperdrive === 'disabled' ? 'damaged' : 'working' },
    },
  fuse: ({ fuse }) => fuse !== null && { difficulty: 20, change: { fuse: null } },
};

/** Undefined for a job with nothing to mend. */
export function repairDifficulty(ship: Craft, job: CraftJob): number | undefined {
  const work = WORK[job](ship);
  return work ? work.difficulty : undefined;
}

export const SystemRepaired = outcome({
  type: 'system-repaired',
  fields: { ship: Id, job: CraftJob, now: Now },
  tell({ job, now }) {
    const words: Record<CraftJob, string> = {
      maneuverability: `Maneuverability is back to ${now.maneuverability ?? ''}.`,
      moves: `A Move comes back${now.lostMoves ? `, which leaves ${counted(now.lostMoves, 'Move')} lost` : ''}.`,
      shields: `The shield pool is back to ${formatPips(now.shieldPool ?? 0)}, ready to be angled.`,
      weapon: 'It can fire again.',
      hyperdrive:
        now.hyperdrive === 'working'
          ? 'The hyperdrive works again.'
          : 'The hyperdrive runs, but is still damaged.',
      fuse: 'The ship is no longer about to blow up.',
    };
    return words[job];
  },
});

type RepairOrder = OrderWith<typeof CREW_FIELDS> & {
  readonly what: string;
  readonly weapon?: string | undefined;
};

/** What a repair works on, as a player would name it. */
export function partToMend({ spec }: Ship, { what, weapon }: RepairOrder): string {
  if (what === 'moves') return 'drives';
  return spec.weapons.find(({ id }) => id === weapon)?.name ?? what;
}

export function planCraftRepair(battle: Battle, ship: Craft, order: RepairOrder): Plan {
  const { what, weapon } = order;
  const { name, weapons } = ship.spec;
  const job =
    CraftJob.options.find((one) => one === what) ??
    refuse(
      RULE,
      `${name} is a craft, whose engineer can mend its ${listed(CraftJob.options, 'or')}, and not its ${what}`,
    );
  if (weapon !== undefined) named(weapons, weapon, `${name} has no weapon`);
  if (job === 'weapon' && weapon === undefined && ship.weaponsOut.length > 1)
    refuse(RULE, `say which "weapon" to mend: ${listed(ship.weaponsOut, 'or')}`);
  const used = { ...useOnce(RULE, ship, order, 'repair'), ...useAction(ship, 'engineer', order) };
  const { difficulty, change } =
    WORK[job](ship, weapon) ||
    refuse(RULE, `${name} has nothing to mend on its ${partToMend(ship, order)}`);

  const roll = skillRoll({ battle, ship, order }, 'repair', 'repair', [], 'engineer');
  return planAttempt(RULE, order, used, roll, difficulty, () =>
    alter(RULE, SystemRepaired, ship, change, { job }),
  );
}
