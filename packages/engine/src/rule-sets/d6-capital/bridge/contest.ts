import * as z from 'zod';
import { refuse } from '../../../base/result';
import { sentences } from '../../../base/words';
import { shipInPlay, targetOf } from '../../../rules/battle';
import { headline } from '../../../rules/headline';
import { conclude } from '../../../rules/procedure';
import { Figure, Id } from '../../../schema/values';
import { briefSubjectOf, subjectOf } from '../duties';
import { canRoll, requireWholeDie, withDifficulty } from '../pools';
import { checkSpending, CREW_FIELDS, crewRolls, makeRoll, rollsOf } from '../rolling';
import { order, outcome } from '../sheet';
import { Skill } from '../terms';
import { checkRoll } from './check';

const RULE = 'd6.contest';

export const ContestResolved = outcome({
  type: 'contest-resolved',
  fields: { ship: Id, target: Id, total: Figure, opposed: Figure, won: z.boolean() },
  tell: ({ ship, target, total, opposed, won }, say) =>
    sentences(
      `The rolls are ${say.roll('check', total)} against ${say.roll('opposed', opposed)}.`,
      `${say.name(won ? ship : target)} wins${total === opposed ? ' the tie' : ''}.`,
    ),
});

export const Contest = order({
  do: 'contest',
  summary: 'Roll one ship’s skill against another’s',
  givenBy: 'gm',
  fields: { ...CREW_FIELDS, skill: Skill, target: Id, against: Skill.optional() },
  ...crewRolls('check', 'opposed'),
  check(battle, order) {
    const { skill, against = skill, adjust, characterPoints } = order;
    const ship = shipInPlay(battle, order.ship);
    const target = targetOf(battle, ship, order.target);
    if (order.why === undefined) refuse(RULE, 'a contest needs a "why"');
    const check = requireWholeDie(checkRoll({ battle, ship, order }, 'check', skill));
    const opponent = { battle, ship: target, order: { adjust, characterPoints } };
    const answer = checkRoll(opponent, 'opposed', against);
    const answers = canRoll(answer) ? [answer] : [];
    checkSpending([check, ...answers], order);
    return {
      rolls: () => [
        ...rollsOf(check, { needs: 0, against: { roll: 'opposed' } }),
        ...answers.flatMap((one) => rollsOf(one)),
      ],
      *play() {
        const total = yield* makeRoll(check);
        const opposed = canRoll(answer) ? yield* makeRoll(withDifficulty(answer, total + 1)) : 0;
        const won = total >= opposed;
        yield* conclude(RULE, ContestResolved, {
          ship: ship.id,
          target: target.id,
          total,
          opposed,
          won,
        });
      },
    };
  },
  tell(order, say) {
    const { skill, target, against = skill } = order;
    const { who, ship, person } = subjectOf(say, order);
    return `${person ? `${who}, aboard ${ship},` : who} pits ${skill} against ${say.name(target)}${against === skill ? '' : `’s ${against}`}.`;
  },
  headline(order, say) {
    const [who, other] = [briefSubjectOf(say, order).who, say.short(order.target)];
    const text = `${who} against ${other}, at ${order.skill}`;
    const { won, total, opposed } = say.outcome(ContestResolved) ?? {};
    if (won === undefined) return headline(text);
    const result = `${won ? who : other} wins, ${total} against ${opposed}`;
    return headline(text, won ? 'success' : 'miss', result);
  },
});
