import { attemptHeadline } from '../../../rules/headline';
import { Id, Positive } from '../../../schema/values';
import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { signed } from '../../../base/words';
import { player } from '../../../schema/rights';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { useOnce } from '../once-a-round';
import { commandEffect, commandLevel, skillRoll } from '../pools';
import { checkPowerLimits } from '../power-limits';
import { CREW_FIELDS, crewRolls, planAttempt } from '../rolling';
import { ofKind } from '../readiness';
import { Now, order, outcome } from '../sheet';
import { ARCS, inDice, System } from '../terms';

export const PowerMoved = outcome({
  type: 'power-moved',
  fields: { ship: Id, from: System, to: System, now: Now },
  tell({ from, to, now }) {
    const level = (system: System): string => `${system} ${signed(now.power?.[system] ?? 0)}D`;
    return `Power is now ${level(from)}, ${level(to)}.`;
  },
});

export const powerDifficulty = (dice: number): number => 5 + 5 * dice;

export const Power = order({
  do: 'power',
  summary: 'Move power between systems',
  givenBy: 'player',
  fields: {
    ...CREW_FIELDS,
    from: player(System),
    to: player(System),
    dice: player(inDice(Positive)),
  },
  ...crewRolls('power'),
  difficulty: true,
  check(battle, order) {
    const rule = 'd6.power';
    const { from, to, dice } = order;
    const ship = ofKind('capital', shipInPlay(battle, order.ship), rule, 'move power');
    const actor = { battle, ship, order };
    const used = useOnce(rule, ship, order, 'power');
    if (commandLevel(actor, 'engineering') === 0)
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

    const roll = skillRoll(actor, 'power', 'engineering', commandEffect(actor, 'engineering'));
    return planAttempt(rule, order, used, roll, powerDifficulty(dice), () =>
      alter(rule, PowerMoved, ship, { power }, { from, to }),
    );
  },
  tell(order, say) {
    const { from, to, dice } = order;
    const { who, its, person } = subjectOf(say, order);
    return `${who} tries to move ${person ? `${its} ` : ''}power: ${dice}D from ${from} to ${to}.`;
  },
  headline(order, say) {
    const { who } = briefSubjectOf(say, order);
    const shift = `${order.dice}D from ${order.from} to ${order.to}`;
    return attemptHeadline(say, who, ['moves power', 'move power'], [shift]);
  },
});
