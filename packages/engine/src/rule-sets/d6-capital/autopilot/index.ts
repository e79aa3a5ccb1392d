import type { AnyOrder, Autopilot } from '../../../rules/autopilot';
import { isCaptured } from '../../../rules/goals/captures';
import { strategist } from '../../../rules/strategy';
import { dutyOf } from '../duties';
import { FITNESS } from '../fitness';
import { isFrozen } from '../readiness';
import { undamagedSheet } from '../rulings';
import type { Battle, CapitalShip, Craft, Ship } from '../sheet';
import { healthOf } from '../sheets';
import type { Spec } from '../spec';
import { ARCS, each, type Range, RANGES } from '../terms';
import { rangesIn, usualRange } from './bearings';
import { fillSeat } from './crew';
import { angleShields, answer, breakFree, evadeFully, steelPilot } from './defence';
import { movePower, setPriorities, tendShields } from './engineering';
import { hasWayOut, jump, MOST_ROUNDS_PLOTTING, needsNavigator, slipAway } from './getaway';
import { fireBattery, fireFromCraft, MOST_SALVOS } from './gunnery';
import { fly } from './helm';
import { mendCraft } from './mending';
import { effectOfRound } from './shots';
import { PLAIN_ORDER, threatOf, type Turn } from './situation';

/** A ship goes down its list, and gives the first order that is still worth giving. */
type Checklist<S extends Ship = Ship> = readonly ((turn: Turn<S>) => AnyOrder | undefined)[];

const CAPITAL: Checklist<CapitalShip> = [
  ...[breakFree, setPriorities, jump, fly, slipAway, movePower, fireBattery, tendShields],
  ...[steelPilot, evadeFully],
];
const SQUADRON: Checklist = [breakFree, jump, fly, slipAway, fireBattery, evadeFully];
const FROZEN_CRAFT: Checklist<Craft> = [
  (turn) => fillSeat(turn, needsNavigator(turn)),
  breakFree,
  mendCraft,
];
const CRAFT: Checklist<Craft> = [
  ...[...FROZEN_CRAFT, jump, fly, slipAway, steelPilot],
  // A pilot who only has to get away ducks before thinking of a shot.
  (turn) => (turn.stance === 'flee' ? evadeFully(turn) : undefined),
  ...[fireFromCraft, evadeFully, angleShields],
];

function checklistOf(ship: Ship): Checklist {
  if (ship.kind === 'squadron') return SQUADRON;
  return (ship.kind === 'capital' ? CAPITAL : isFrozen(ship) ? FROZEN_CRAFT : CRAFT) as Checklist;
}

/** Shields are left out of a long fight's reckoning, since they are soon worn down. */
const bare = (spec: Spec): Ship =>
  ({ ...undamagedSheet(spec), shields: each(ARCS, () => 0), id: spec.id, spec }) as Ship;

const strategyFor = strategist<Battle>({
  fitness: FITNESS,
  healthOf,
  threatOf,
  hasWayOut,
  paceOf: (attacker, target, battle) =>
    effectOfRound(battle, bare(attacker), bare(target), 'front', () => 'short'),
});

export const D6_AUTOPILOT: Autopilot<Battle> = {
  ranges: RANGES,

  captain(briefing) {
    const { aims, past, person, byHand } = briefing;
    const [ranges, usual] = [rangesIn(past), usualRange(briefing)];
    const rangeBetween = (ship: Ship, other: Ship): Range => ranges.get(ship.id, other.id) ?? usual;
    return {
      nextOrder(battle, ship, lot, opening = battle) {
        if (ship.status !== 'active' || isCaptured(battle, ship)) return undefined;
        const strategy = strategyFor(aims, opening);
        const turn: Turn = {
          battle,
          ship,
          order: PLAIN_ORDER,
          enemies: strategy.enemiesOf(ship, battle),
          strategy,
          stance: strategy.stanceOf(ship, battle),
          rangeBetween,
          facing: undefined,
          splits: !(byHand?.round === battle.round && byHand.ships.includes(ship.id)),
          ifMine: (order) =>
            person === undefined || (order && dutyOf(battle, order).person === person)
              ? order
              : undefined,
          lot,
        };
        if (turn.enemies.length === 0 && turn.stance !== 'flee') return undefined;
        for (const step of checklistOf(ship)) {
          const order = turn.ifMine(step(turn));
          if (order) return order;
        }
        return undefined;
      },
      answer: (question, battle, order) => answer({ rangeBetween }, question, battle, order),
    };
  },

  assumptions({ ships, options }, briefing) {
    const placed = ships.filter(({ position }) => position).length;
    const usual = `stay at ${usualRange(briefing)} range`;
    const range = rangesIn(briefing.past).isEmpty
      ? usual
      : `keep their last range, or else ${usual}`;
    const hasty =
      options.plotRounds > MOST_ROUNDS_PLOTTING &&
      briefing.aims.some(({ kind }) => kind !== 'defeat');
    return [
      ...(placed > 1 ? ['ships with positions close to short range'] : []),
      ...(placed < Math.max(2, ships.length)
        ? [`ships without positions ${range}, with their best arcs to the enemy`]
        : []),
      ...(hasty ? ['a ship that flees risks a jump before it is fully plotted'] : []),
      `a battery splits into at most ${MOST_SALVOS} salvos${briefing.byHand?.ships.length ? ', but not in a round that people have in hand' : ''}`,
    ];
  },
};
