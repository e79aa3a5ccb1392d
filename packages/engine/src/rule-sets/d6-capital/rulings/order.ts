import { headline } from '../../../rules/headline';
import { Id } from '../../../schema/values';
import { refuse } from '../../../base/result';
import { shipIn } from '../../../rules/battle';
import type { Procedure } from '../../../rules/procedure';
import { Destroyed, noteAftermath } from '../aftermath';
import { alter } from '../derive';
import { Now, order, outcome, type Ship } from '../sheet';
import { Setting } from '../spec';
import { MOVES_TO_DESTROY } from '../terms';
import { changeFor } from './change';
import { settingInWords } from './words';

export const Ruled = outcome({
  type: 'ship-ruled',
  fields: { ship: Id, now: Now },
  tell({ ship, now }, say) {
    const was = say.ship(ship)?.status;
    if (now.status === 'active' && was !== 'active')
      return `${say.name(ship)} is back in the battle.`;
    return now.condition === 'destroyed' && was === 'destroyed'
      ? `${say.name(ship)} is still destroyed: to fly it needs a better condition, fewer than ${MOVES_TO_DESTROY} lost Moves, and a fuse that has not run out.`
      : '';
  },
});
export const Withdrew = outcome({ type: 'ship-withdrew', fields: { ship: Id, now: Now } });

export function* withdraw(ship: Ship): Procedure {
  yield* alter('common.withdraw', Withdrew, ship, { status: 'withdrawn' }, {});
  yield* noteAftermath(ship);
}

export const Ruling = order({
  do: 'ruling',
  summary: 'Set values by ruling',
  givenBy: 'gm',
  fields: { ship: Id, set: Setting },
  afterEnd: true,
  check(battle, { ship: id, set, why }) {
    const ship = shipIn(battle, id);
    if (why === undefined) refuse('common.ruling', 'a ruling needs a "why"');
    if (Object.keys(set).length === 0) refuse('common.ruling', 'this ruling sets nothing');
    const change = changeFor(ship, set);
    return {
      *play() {
        yield* alter('common.ruling', Ruled, ship, change, {});
        yield* noteAftermath(ship);
      },
    };
  },
  tell: ({ ship, set }, say) =>
    `The game master rules on ${say.name(ship)}: ${settingInWords(set, say.ship(ship))}.`,
  headline({ ship, set }, say) {
    const [text, words] = [`Ruling on ${say.short(ship)}`, settingInWords(set, say.ship(ship))];
    return say.outcome(Destroyed)
      ? headline(text, 'kill', words, 'destroyed')
      : headline(text, 'plain', words);
  },
});
