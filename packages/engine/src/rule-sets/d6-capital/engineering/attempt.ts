import type { OrderWith, Plan } from '../../../rules/order-kind';
import type { Procedure } from '../../../rules/procedure';
import { useTurn } from '../once-a-round';
import type { Test } from '../pools';
import { attemptTest, checkSpending, CREW_FIELDS, rollsOf } from '../rolling';
import { Now } from '../sheet';

/** One roll a round, which uses the turn either way and on success makes a change. */
export function onceARound(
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
