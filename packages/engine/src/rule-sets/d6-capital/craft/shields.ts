import * as z from 'zod';
import { refuse } from '../../../base/result';
import { listed } from '../../../base/words';
import { DieCode, formatCode } from '../../../dice/code';
import { sum } from '../../../dice/pool';
import { attemptHeadline } from '../../../rules/headline';
import { player } from '../../../schema/rights';
import { Id } from '../../../schema/values';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { useOnce } from '../once-a-round';
import { codeOfPips, skillRoll } from '../pools';
import { ofKind, readyShip } from '../readiness';
import { CREW_FIELDS, crewRolls, planAttempt } from '../rolling';
import { type Craft, Now, order, outcome } from '../sheet';
import { pipsOf } from '../spec';
import { copilotStation, useAction } from '../stations';
import { Arc, ARCS, each } from '../terms';

const RULE = 'd6.set-shields';

/** A craft's shields are counted in pips, and spoken of as dice: 4 is `1D+1`. */
export const formatPips = (pips: number): string => formatCode(codeOfPips(pips));

export const pipsOnArcs = (shields: Craft['shields']): number =>
  sum(ARCS.map((arc) => shields[arc]));

/** `1D front and 1D rear`; empty if no arc is covered. */
export const coverInWords = (shields: Craft['shields']): string =>
  listed(ARCS.filter((arc) => shields[arc] > 0).map((arc) => `${formatPips(shields[arc])} ${arc}`));

/** The change to a pool of this size. What the arcs hold beyond it comes off the struck one first. */
export function resizePool(ship: Craft, shieldPool: number, struck: Arc = 'front'): Now {
  const shields = { ...ship.shields };
  for (const arc of [struck, ...ARCS]) {
    const excess = Math.max(0, pipsOnArcs(shields) - shieldPool);
    shields[arc] -= Math.min(excess, shields[arc]);
  }
  return { shieldPool, shields };
}

export const coverDifficulty = (arcs: number): number => 5 + 5 * arcs;

export const ShieldsSet = outcome({
  type: 'shields-set',
  fields: { ship: Id, now: Now },
  tell: ({ now: { shields } }) => (shields ? `Its shields are ${coverInWords(shields)}.` : ''),
});

export const SetShields = order({
  do: 'set-shields',
  summary: 'Angle the shields',
  givenBy: 'player',
  fields: { ...CREW_FIELDS, arcs: player(z.partialRecord(Arc, DieCode)) },
  ...crewRolls('shields'),
  difficulty: true,
  check(battle, order) {
    const ship = ofKind('craft', readyShip(battle, order.ship), RULE, 'set its shields');
    const station = copilotStation(ship);
    const used = {
      ...useOnce(RULE, ship, order, 'set-shields'),
      ...useAction(ship, station, order),
    };
    const covered = ARCS.filter((arc) => order.arcs[arc] !== undefined);
    const shields = each(ARCS, (arc) => pipsOf(order.arcs[arc] ?? '0D'));
    if (ship.shieldPool === 0) refuse(RULE, `${ship.spec.name} has no shields to set`);
    if (covered.length === 0) refuse(RULE, 'name at least one arc, such as {front: 1D}');
    const empty = covered.find((arc) => shields[arc] <= 0);
    if (empty) refuse(RULE, `give the ${empty} arc more than 0D, or leave it out to empty it`);
    if (pipsOnArcs(shields) > ship.shieldPool) {
      refuse(
        RULE,
        `${ship.spec.name} has ${formatPips(ship.shieldPool)} of shields, and these arcs add up to ${formatPips(pipsOnArcs(shields))}`,
      );
    }

    const roll = skillRoll({ battle, ship, order }, 'shields', 'shields', [], station);
    return planAttempt(RULE, order, used, roll, coverDifficulty(covered.length), () =>
      alter(RULE, ShieldsSet, ship, { shields }, {}),
    );
  },
  tell(order, say) {
    const { who, its } = subjectOf(say, order);
    return `${who} tries to angle ${its} shields.`;
  },
  headline(order, say) {
    const { who, its } = briefSubjectOf(say, order);
    const cover = ARCS.filter((arc) => order.arcs[arc]).map((arc) => `${arc} ${order.arcs[arc]}`);
    return attemptHeadline(say, who, [`angles ${its} shields`, `angle ${its} shields`], cover);
  },
});
