import { attemptHeadline } from '../../../rules/headline';
import { Id, Positive } from '../../../schema/values';
import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { counted } from '../../../base/words';
import { player } from '../../../schema/rights';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { startingShield } from '../hull';
import { useOnce } from '../once-a-round';
import { commandEffect, skillRoll } from '../pools';
import { CREW_FIELDS, crewRolls, planAttempt } from '../rolling';
import { ofKind } from '../readiness';
import { type CapitalShip, Now, order, outcome } from '../sheet';
import { Arc } from '../terms';

export const ShieldsShifted = outcome({
  type: 'shields-shifted',
  fields: { ship: Id, from: Arc, to: Arc, now: Now },
  tell({ ship, from, to, now }, say) {
    const before = say.ship(ship);
    const had = before?.kind === 'capital' ? before.shields : undefined;
    const shift = (arc: Arc): string =>
      `${arc} ${had?.[arc] ?? '?'} → ${now.shields?.[arc] ?? '?'}`;
    return `Shields: ${shift(from)}, ${shift(to)}.`;
  },
});

/** How far above its starting points an arc can be raised. */
const SHIELD_HEADROOM = 6;

export const SHIFT_DIFFICULTY = 15;

/** The most points that shifting can leave on an arc. */
export const shieldLimit = ({ spec }: CapitalShip, arc: Arc): number =>
  startingShield(spec, arc) + SHIELD_HEADROOM;

export const ShiftShields = order({
  do: 'shift-shields',
  summary: 'Shift shield points between arcs',
  givenBy: 'player',
  fields: { ...CREW_FIELDS, from: player(Arc), to: player(Arc), points: player(Positive) },
  ...crewRolls('shields'),
  difficulty: true,
  check(battle, order) {
    const rule = 'd6.shift-shields';
    const { from, to, points } = order;
    const ship = ofKind('capital', shipInPlay(battle, order.ship), rule, 'shift shield points');
    const used = useOnce(rule, ship, order, 'shift-shields');
    const shields = {
      ...ship.shields,
      [from]: ship.shields[from] - points,
      [to]: ship.shields[to] + points,
    };
    const most = shieldLimit(ship, to);
    if (from === to) refuse(rule, 'shield points move between two different arcs');
    if (shields[from] < 0)
      refuse(
        rule,
        `the ${from} shield of ${ship.spec.name} holds ${counted(ship.shields[from], 'point')}, not ${points}`,
      );
    if (shields[to] > most)
      refuse(
        rule,
        `the ${to} shield of ${ship.spec.name} holds at most ${most} points, and this makes it ${shields[to]}`,
      );

    const actor = { battle, ship, order };
    const roll = skillRoll(actor, 'shields', 'shields', commandEffect(actor, 'shields'));
    return planAttempt(rule, order, used, roll, SHIFT_DIFFICULTY, () =>
      alter(rule, ShieldsShifted, ship, { shields }, { from, to }),
    );
  },
  tell(order, say) {
    const { from, to, points } = order;
    const { who, its } = subjectOf(say, order);
    return `${who} tries to shift ${its} shields: ${counted(points, 'point')} from ${from} to ${to}.`;
  },
  headline(order, say) {
    const { who } = briefSubjectOf(say, order);
    const shift = `${counted(order.points, 'point')} from ${order.from} to ${order.to}`;
    return attemptHeadline(say, who, ['shifts shields', 'shift shields'], [shift]);
  },
});
