import { Id, Positive } from '../../log/values';
import { refuse } from '../../result';
import { shipInPlay } from '../../rules/battle';
import { difficultyAdjustment, type OrderWith, type Plan } from '../../rules/order-kind';
import type { Procedure } from '../../rules/procedure';
import { counted, signed } from '../../story/words';
import { alter, startingShield } from './hull';
import { once, useTurn } from './once-a-round';
import { attention, commandEffect, needing, rollable, skillTest, type Test } from './pools';
import { checkPowerLimits } from './power-limits';
import { attemptTest, checkSpending, CREW_FIELDS, rollsOf, withPointNames } from './rolling';
import { Now, order, outcome } from './sheet';
import { Arc, ARCS, inDice, System } from './terms';

/** Moving shield points between arcs, and power between systems. */

export const ShieldsShifted = outcome(
  'shields-shifted',
  { ship: Id, from: Arc, to: Arc, now: Now },
  {
    tell({ ship, from, to, now }, say) {
      const shift = (arc: Arc): string =>
        `${arc} ${say.ship(ship)?.shields[arc] ?? '?'} → ${now.shields?.[arc] ?? '?'}`;
      return say.aside(ship, `Shields: ${shift(from)}, ${shift(to)}.`);
    },
  },
);

export const PowerMoved = outcome(
  'power-moved',
  { ship: Id, from: System, to: System, now: Now },
  {
    tell({ ship, from, to, now }, say) {
      const level = (system: System): string => `${system} ${signed(now.power?.[system] ?? 0)}D`;
      return say.aside(ship, `Power is now ${level(from)}, ${level(to)}.`);
    },
  },
);

/** One roll a round, which uses the turn either way and on success makes a change. */
function onceARound(
  rule: string,
  order: OrderWith<typeof CREW_FIELDS>,
  used: Now,
  test: Test,
  succeed: () => Procedure,
): Plan {
  checkSpending([test], order.characterPoints);
  return {
    rolls: rollsOf(test, order.characterPoints),
    *play() {
      yield* useTurn(rule, test.ship, used);
      if (yield* attemptTest(rule, test, order.characterPoints)) yield* succeed();
    },
  };
}

/** How far above its starting points an arc can be raised. */
const SHIELD_HEADROOM = 6;

export const ShiftShields = order(
  { ...CREW_FIELDS, from: Arc, to: Arc, points: Positive },
  {
    do: 'shift-shields',
    summary: 'Shift shield points between arcs',
    rolls: () => withPointNames('shields'),
    unadjustable: ['shields-points'],
    difficulty: true,
    check(battle, order) {
      const rule = 'd6.shift-shields';
      const { from, to, points } = order;
      const ship = shipInPlay(battle, order.ship);
      const used = once(rule, ship, order, 'shift-shields');
      const shields = {
        ...ship.shields,
        [from]: ship.shields[from] - points,
        [to]: ship.shields[to] + points,
      };
      const most = startingShield(ship.spec, to) + SHIELD_HEADROOM;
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
      const test = rollable(
        skillTest(actor, 'shields', 'shields', commandEffect(actor, 'shields')),
      );
      return onceARound(rule, order, used, needing(test, 15 + difficultyAdjustment(order)), () =>
        alter(rule, ShieldsShifted, ship, { shields }, { from, to }),
      );
    },
    tell: ({ ship, from, to, points }, say) =>
      `${say.name(ship)} tries to shift its shields${say.aside(ship, `: ${counted(points, 'point')} from ${from} to ${to}`)}.`,
  },
);

export const Power = order(
  { ...CREW_FIELDS, from: System, to: System, dice: inDice(Positive) },
  {
    do: 'power',
    summary: 'Move power between systems',
    rolls: () => withPointNames('power'),
    unadjustable: ['power-points'],
    difficulty: true,
    check(battle, order) {
      const rule = 'd6.power';
      const { from, to, dice } = order;
      const ship = shipInPlay(battle, order.ship);
      const actor = { battle, ship, order };
      const used = once(rule, ship, order, 'power');
      if (attention(actor, 'engineering') === 0)
        refuse('d6.command', `the engineering of ${ship.spec.name} is not commanded`);
      if (from === to) refuse(rule, 'power moves between two different systems');
      const power = { ...ship.power, [from]: ship.power[from] - dice, [to]: ship.power[to] + dice };
      checkPowerLimits(ship, power);
      const weak = from === 'shields' && ARCS.find((arc) => ship.shields[arc] < -3 * power.shields);
      if (weak) {
        refuse(
          rule,
          `shields power of ${power.shields}D needs ${-3 * power.shields} points on every arc, and the ${weak} has ${ship.shields[weak]}`,
        );
      }

      const test = rollable(
        skillTest(actor, 'power', 'engineering', commandEffect(actor, 'engineering')),
      );
      return onceARound(
        rule,
        order,
        used,
        needing(test, 5 + 5 * dice + difficultyAdjustment(order)),
        () => alter(rule, PowerMoved, ship, { power }, { from, to }),
      );
    },
    tell: ({ ship, from, to, dice }, say) =>
      `${say.name(ship)} tries to move power${say.aside(ship, `: ${dice}D from ${from} to ${to}`)}.`,
  },
);
