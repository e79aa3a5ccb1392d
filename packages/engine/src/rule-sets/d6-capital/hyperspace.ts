import * as z from 'zod';
import { refuse } from '../../base/result';
import { counted, sentences } from '../../base/words';
import { headline } from '../../rules/headline';
import { difficultyAdjustment } from '../../rules/order-kind';
import { conclude, type Procedure, roll } from '../../rules/procedure';
import { gameMaster, ownShip } from '../../schema/rights';
import { Count, Figure, Id } from '../../schema/values';
import { noteAftermath } from './aftermath';
import { alter } from './derive';
import { briefSubjectOf, subjectOf } from './duties';
import { beamRoll } from './fire';
import { useOnce, useTurn } from './once-a-round';
import { plainDice, requireWholeDie, skillRoll, withDifficulty } from './pools';
import { readyShip } from './readiness';
import {
  checkSpending,
  CREW_FIELDS,
  makeRoll,
  rollsOf,
  settleWildDie,
  withPointNames,
} from './rolling';
import { type Battle, Now, order, outcome, type Ship } from './sheet';
import type { Options } from './spec';
import { copilotStation, useAction } from './stations';

const RULE = 'd6.jump';

/** A jump that falls short by no more than this still happens, with a mishap. */
export const MOST_SHORT = 9;

/** The highest roll of 2d6 that gives each mishap. */
const MISHAPS = [
  [2, 'the hyperdrive cuts out on the way, and is damaged'],
  [4, 'the trip takes more or less time than it should'],
  [6, 'the hyperdrive cuts out on the way'],
  [8, 'it comes out in the wrong system'],
  [9, 'it picks up mynocks'],
  [10, 'another of its systems is damaged'],
  [12, 'it collides with something'],
] as const;

export const Plotted = outcome({
  type: 'jump-plotted',
  fields: { ship: Id, now: Now },
  tell({ ship, now: { plotted } }, say) {
    const { plotRounds } = say.before.options;
    if (plotted === plotRounds) return `${say.name(ship)} has its jump plotted.`;
    return plotted === 0 ? `That takes ${counted(plotRounds, 'round')}.` : '';
  },
});

export const JumpResolved = outcome({
  type: 'jump-resolved',
  fields: {
    ship: Id,
    total: Figure,
    difficulty: Figure,
    /** The difficulty was doubled, because the jump was not fully plotted. */
    hasty: z.boolean(),
    /** What a tractor beam added to it. */
    beam: Figure.optional(),
    result: z.enum(['jumped', 'mishap', 'failed']),
    now: Now,
  },
  tell: ({ ship, total, difficulty, hasty, beam, result }, say) =>
    sentences(
      hasty && 'The jump is not fully plotted, which doubles the difficulty.',
      beam !== undefined && `The tractor beam adds ${say.roll('beam', beam)}.`,
      `Astrogation ${say.roll('astrogation', total)} against difficulty ${difficulty}.`,
      result === 'failed'
        ? `${say.name(ship)} cannot make the jump.`
        : `${say.name(ship)} jumps to hyperspace${result === 'mishap' ? ', but something goes wrong' : ''}.`,
    ),
});

export const MishapRolled = outcome({
  type: 'mishap-rolled',
  fields: { ship: Id, total: Figure },
  tell: ({ total }, say) =>
    `Mishap ${say.roll('mishap', total)}, so ${MISHAPS.find(([most]) => total <= most)?.[1] ?? ''}.`,
});

export const canJump = ({ hyperdrive }: Ship): boolean =>
  hyperdrive === 'working' || hyperdrive === 'damaged';

export const isPlotted = ({ plotRounds }: Options, { plotted }: Ship): boolean =>
  plotted !== null && plotted >= plotRounds;

function shipWithHyperdrive(battle: Battle, id: string): Ship {
  const ship = readyShip(battle, id);
  if (canJump(ship)) return ship;
  const { name } = ship.spec;
  return refuse(
    RULE,
    ship.hyperdrive === 'none'
      ? `${name} has no hyperdrive`
      : `the hyperdrive of ${name} is disabled`,
  );
}

/** The difficulty of a jump, before any tractor beam. */
export function jumpDifficulty(
  options: Options,
  ship: Ship,
  base = options.jumpDifficulty,
): number {
  const difficulty = isPlotted(options, ship) ? base : 2 * base;
  if (ship.kind !== 'craft') return difficulty;
  const forDamage = ship.condition === 'sound' ? 0 : ship.condition === 'light' ? 5 : 10;
  return difficulty + forDamage + (ship.hyperdrive === 'damaged' ? 10 : 0) + 5 * ship.ion;
}

/** At the end of a round, a jump that is being plotted gets a round nearer. */
export function* advancePlot(ship: Ship): Procedure {
  if (ship.plotted !== null) yield* alter(RULE, Plotted, ship, { plotted: ship.plotted + 1 }, {});
}

export const Plot = order({
  do: 'plot',
  summary: 'Start to plot a jump to hyperspace',
  givenBy: 'player',
  fields: { ship: ownShip(Id) },
  check(battle, order) {
    const ship = shipWithHyperdrive(battle, order.ship);
    if (ship.plotted !== null) refuse(RULE, `${ship.spec.name} is already plotting a jump`);
    return { play: () => alter(RULE, Plotted, ship, { plotted: 0 }, {}) };
  },
  tell(order, say) {
    const { who, ship, person } = subjectOf(say, order);
    return `${who} starts to plot a jump${person ? ` for ${ship}` : ''}.`;
  },
  headline: (order, say) => headline(`${briefSubjectOf(say, order).who} starts to plot a jump`),
});

export const Jump = order({
  do: 'jump',
  summary: 'Jump to hyperspace',
  givenBy: 'player',
  fields: { ...CREW_FIELDS, difficulty: gameMaster(Count).optional() },
  rolls: () => ['beam', ...withPointNames('astrogation'), 'mishap'],
  unadjustable: ['astrogation-points'],
  roles: { mishap: 'table' },
  difficulty: true,
  check(battle, order) {
    const { options } = battle;

    const ship = shipWithHyperdrive(battle, order.ship);
    const station = copilotStation(ship);
    const used = { ...useOnce(RULE, ship, order, 'jump'), ...useAction(ship, station, order) };
    const actor = { battle, ship, order };
    const astrogation = requireWholeDie(
      skillRoll(actor, 'astrogation', 'astrogation', [], station),
    );
    checkSpending([astrogation], order);
    const needs = jumpDifficulty(options, ship, order.difficulty) + difficultyAdjustment(order);
    const pull = ship.hold ? beamRoll(actor, ship.hold) : undefined;
    const mishap = plainDice(ship, 'mishap', 2);
    return {
      rolls: () => [
        ...(pull ? [pull.request] : []),
        ...rollsOf(astrogation, { needs, ...(pull && { against: { roll: 'beam' } }) }),
        mishap,
      ],
      *play() {
        yield* useTurn(RULE, ship, used);
        const beam = pull && (yield* settleWildDie(pull));
        const difficulty = needs + (beam ?? 0);
        const total = yield* makeRoll(withDifficulty(astrogation, difficulty));
        const short = difficulty - total;
        const result = short <= 0 ? 'jumped' : short <= MOST_SHORT ? 'mishap' : 'failed';
        const change: Now = result === 'failed' ? {} : { status: 'withdrawn', jumped: true };
        const hasty = !isPlotted(options, ship);
        yield* alter(RULE, JumpResolved, ship, change, {
          total,
          difficulty,
          hasty,
          beam,
          result,
        });
        if (result === 'mishap') {
          const { total } = yield* roll(mishap);
          yield* conclude(RULE, MishapRolled, { ship: ship.id, total });
        }
        yield* noteAftermath(ship);
      },
    };
  },
  tell(order, say) {
    const { who, ship, person } = subjectOf(say, order);
    return `${who} tries to ${person ? `take ${ship}` : 'jump'} to hyperspace.`;
  },
  headline(order, say) {
    const { who, ship, person } = briefSubjectOf(say, order);
    const result = say.outcome(JumpResolved)?.result;
    if (result === 'failed') return headline(`${who} fails to jump`, 'miss');
    if (!result) return headline(`${who} tries to jump`);
    const text = `${who} ${person ? `takes ${ship} into` : 'jumps to'} hyperspace`;
    return headline(text, 'success', result === 'mishap' && 'with a mishap');
  },
});
