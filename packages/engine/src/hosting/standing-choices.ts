import type { RuleSet } from '../rules/rule-set';
import type { Standing } from '../schema/input-hints';
import { fieldsIn, rightOf } from '../schema/rights';

/** A question that a seat may answer once and for all, named after the field that answers it in an order. */
export interface StandingChoice extends Standing {
  readonly name: string;
}

/** The reactions of a game's orders, and then the points that they spend. */
export function standingChoices({ orders }: RuleSet): StandingChoice[] {
  const fields = [...orders.values()].flatMap(({ schema }) => Object.entries(fieldsIn(schema)));
  const choices = ['reaction', 'spending'].flatMap((wanted) =>
    fields.flatMap(([name, field]) => {
      const right = rightOf(field);
      return right?.is === wanted && 'standing' in right ? { name, ...right.standing } : [];
    }),
  );
  return [...new Map(choices.map((choice) => [choice.name, choice])).values()];
}
