import { spelledOut } from '../../base/words';
import { headline } from '../../rules/headline';
import { Id } from '../../schema/values';
import { refuse } from '../../base/result';
import { shipIn } from '../../rules/battle';
import { type Procedure, sequence } from '../../rules/procedure';
import { reportModuleChanges, reportStatusChange, StatusChanged } from './aftermath';
import { alter } from './derive';
import { endFlight, missileIn } from './flight';
import { settingInWords } from './ruling-words';
import { changeFor } from './setting';
import { SheetChange, order, outcome, type Ship } from './sheet';
import { Setting } from './spec';

const RULE = 'common.ruling';

export const Ruled = outcome({ type: 'ship-ruled', fields: { ship: Id, now: SheetChange } });
export const Withdrew = outcome({ type: 'ship-withdrew', fields: { ship: Id, now: SheetChange } });

export function* withdraw(ship: Ship): Procedure {
  yield* alter('common.withdraw', Withdrew, ship, { status: 'withdrawn' }, {});
  yield* reportStatusChange(ship);
}

export const Ruling = order({
  do: 'ruling',
  summary: 'Set values by ruling',
  givenBy: 'gm',
  fields: { ship: Id.optional(), set: Setting.optional(), missile: Id.optional() },
  afterEnd: true,
  check(battle, { ship: id, set, missile: missileId, why }) {
    if (why === undefined) refuse(RULE, 'a ruling needs a "why"');
    if (missileId !== undefined && id === undefined && !set) {
      const missile = missileIn(battle, missileId);
      return { play: () => endFlight(RULE, missile, 'ruling') };
    }
    if (missileId !== undefined || id === undefined || !set)
      refuse(RULE, 'a ruling has either a "ship" and what to "set", or a "missile" to remove');

    const ship = shipIn(battle, id);
    if (Object.keys(set).length === 0) refuse(RULE, 'this ruling sets nothing');
    const change = changeFor(ship, set, battle.round);
    return {
      play: () =>
        sequence(
          alter(RULE, Ruled, ship, change, {}),
          reportModuleChanges(ship),
          reportStatusChange(ship),
        ),
    };
  },
  tell: ({ ship, set, missile = '' }, say) =>
    ship === undefined
      ? `The game master rules on missile ${missile}.`
      : `The game master rules on ${say.name(ship)}: ${settingInWords(set ?? {}, say.ship(ship))}.`,
  headline({ ship, set, missile = '' }, say) {
    if (ship === undefined) return headline(`Ruling on missile ${missile}`, 'plain', 'removed');
    const { status = 'active' } = say.outcome(StatusChanged) ?? {};
    const out = status !== 'active' && status;
    return headline(`Ruling on ${say.short(ship)}`, out ? 'kill' : 'plain', spelledOut(set), out);
  },
});
