import { headline } from '../../../rules/headline';
import { Count, Id, list } from '../../../schema/values';
import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { counted, listed } from '../../../base/words';
import { ownShip, player } from '../../../schema/rights';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { useOnce } from '../once-a-round';
import { commandActions } from '../pools';
import { ofKind } from '../readiness';
import { Now, order, outcome } from '../sheet';
import { Department, DEPARTMENTS } from '../terms';

export const PrioritiesSet = outcome({
  type: 'priorities-set',
  fields: { ship: Id, actions: Count, now: Now },
  tell: ({ actions }) => `Its captain has ${counted(actions, 'action')} to spend on them.`,
});

export const Command = order({
  do: 'command',
  summary: 'Set the captain’s priorities',
  givenBy: 'player',
  fields: { ship: ownShip(Id), priorities: player(list(Department)) },
  check(battle, order) {
    const { priorities } = order;
    if (!battle.options.departments)
      refuse('d6.command', 'every department is commanded, unless the option "departments" is on');
    const ship = ofKind('capital', shipInPlay(battle, order.ship), 'd6.command', 'set priorities');
    const used = useOnce('d6.command', ship, order, 'command');
    const repeated = DEPARTMENTS.find(
      (department) => priorities.filter((mention) => mention === department).length > 2,
    );
    if (repeated)
      refuse(
        'd6.command',
        `${repeated} is named more than twice: once commands it, and twice boosts it`,
      );
    const actions = commandActions({ battle, ship });
    return {
      play: () => alter('d6.command', PrioritiesSet, ship, { ...used, priorities }, { actions }),
    };
  },
  tell(order, say) {
    const { who, its } = subjectOf(say, order);
    return `${who} sets ${its} priorities: ${listed(order.priorities) || 'none'}.`;
  },
  headline: (order, say) =>
    headline(`${briefSubjectOf(say, order).who} sets priorities`, 'plain', ...order.priorities),
});
