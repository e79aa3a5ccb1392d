import { sentences } from '../../base/words';
import { shipInPlay } from '../../rules/battle';
import { headline } from '../../rules/headline';
import { Id } from '../../schema/values';
import { alter } from './derive';
import { briefSubjectOf, subjectOf } from './duties';
import { pilotRoll } from './evasion';
import { PILOT_FIELDS } from './flying';
import { useOnce } from './once-a-round';
import { requireWholeDie } from './pools';
import { ofKind } from './readiness';
import { Now, order, outcome } from './sheet';

export const Rolled = outcome({
  type: 'ship-rolled',
  fields: { ship: Id, now: Now },
  tell: ({ now: { inverted, disorientedUntil } }) =>
    sentences(
      inverted ? 'It is upside down, so its left and right change places.' : 'It is upright again.',
      typeof disorientedUntil === 'number' &&
        `The crew is disoriented until the end of round ${disorientedUntil}.`,
    ),
});

export const AxisRoll = order({
  do: 'axis-roll',
  summary: 'Roll over, to swap left and right',
  givenBy: 'player',
  fields: PILOT_FIELDS,
  check(battle, order) {
    const rule = 'd6.axis-roll';
    const ship = ofKind('capital', shipInPlay(battle, order.ship), rule, 'roll on its axis');
    const used = useOnce(rule, ship, order, 'axis-roll');
    requireWholeDie(pilotRoll({ battle, ship, order }, 'pilot'));
    const change = {
      ...used,
      inverted: !ship.inverted,
      disorientedUntil: ship.spec.zeroG ? null : battle.round + 1,
    };
    return { play: () => alter(rule, Rolled, ship, change, {}) };
  },
  tell(order, say) {
    const { who, ship, person } = subjectOf(say, order);
    return `${who} rolls ${person ? `${ship} ` : ''}on its axis.`;
  },
  headline(order, say) {
    const { who, ship, person } = briefSubjectOf(say, order);
    const now = say.outcome(Rolled)?.now;
    const attitude = now && (now.inverted ? 'upside down' : 'upright again');
    return headline(`${who} rolls ${person ? `${ship} ` : ''}over`, 'plain', attitude);
  },
});
