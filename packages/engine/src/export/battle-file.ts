import { flatMapInSteps } from '../base/in-steps';
import type { Progress } from '../base/progress';
import { WILD_ONE } from '../dice/typed-roll';
import { pendingAt } from '../driver/pending';
import { isEvent } from '../events/events';
import { standingSince } from '../log/step';
import type { Timeline } from '../log/timeline';
import { kindOf } from '../rules/plan';
import { brief } from '../schema/brief';
import { formatYaml } from './yaml';

/** The standing orders that are finished, as a battle file with every roll and choice typed in. */
export function* formatBattleFile(timeline: Timeline): Progress<string> {
  const { rules, start } = timeline;
  const unfinished = pendingAt(timeline)?.order;
  const orders = standingSince(timeline.fold).filter(({ seq }) => seq !== unfinished);
  const file = {
    title: start.title,
    rules: rules.id,
    rulesVersion: rules.version,
    baseVersion: rules.base?.version,
    options: brief(rules.options, start.options),
    diceFrom: start.diceFrom === 'engine' ? 'any' : start.diceFrom,
    ships: start.ships.map((spec) => brief(rules.spec, spec)),
    goals: start.goals,
    orders: yield* flatMapInSteps(orders, ({ seq }) => [typedOrder(timeline, seq)]),
  };
  const what = timeline.fold.record.forkOf === null ? 'log' : 'what-if';
  const comment = `Made from the ${what} with receipt ${timeline.receipt}.\nAnyone can edit this file, so it is evidence of nothing. Only the log can be audited.`;
  return formatYaml(
    file,
    (key) => (key === 'ships' ? 3 : key === 'orders' || key === 'goals' ? 2 : 1),
    comment,
  );
}

/** An order with its dice and choices written into the fields that would have given them in advance. */
function typedOrder(timeline: Timeline, seq: number): object {
  const { data, by } = timeline.expect(seq, 'order-given');
  const order = {
    ...(brief(kindOf(timeline.rules, data.order.do).schema, data.order) as Record<string, unknown>),
  };
  const rolls = new Map<string, Record<string, unknown>>();

  for (const event of timeline.between(seq, timeline.endOf(seq))) {
    if (isEvent(event, 'dice-rolled')) {
      const { name, faces, total } = event.data;
      rolls.set(name, {
        ...(faces ? { faces } : { total }),
        ...(event.by !== undefined && { by: event.by }),
      });
    } else if (isEvent(event, 'choice-made')) {
      const { name, roll, value } = event.data;
      if (roll === undefined) order[name] = value;
      else if (name === WILD_ONE) rolls.set(roll, { ...rolls.get(roll), [name]: value });
      else if (value !== 0) order[name] = { ...(order[name] as object | undefined), [roll]: value };
    }
  }
  const shortest = [...rolls].map(
    ([name, roll]) => [name, Object.keys(roll).join() === 'faces' ? roll.faces : roll] as const,
  );
  return { ...order, by, ...(rolls.size > 0 && { rolls: Object.fromEntries(shortest) }) };
}
