import { checkedSecret, commitmentOf, keyOf, secretOf } from '../dice/seal';
import type { History } from '../log/history';
import { refuse } from '../base/result';
import { type Change, changeOf, checkBetweenOrders, type RecordOptions } from './change';
import { Draft } from '../log/draft';
import { checkLogEvent, type Proposal } from './log-rules';

const ONLY_THE_HOLDER = 'it cannot be revealed. Only whoever sealed the dice can do that';
const NOT_LOST =
  'the secret is not lost: it is stored here. Use "reveal" without --lost, so that its rolls can be checked';
const ADD_PHRASES =
  'the new seal has no phrases yet. Have each player add one before the next roll, so that no one can have picked the dice';

/** Reveals the open seal, or gives it up as `lost`, and starts the next unless the battle has ended. */
export function reveal(
  history: History,
  lost: boolean,
  { secrets, at, freshSecret }: RecordOptions,
): Change {
  const { battle, record } = history.fold;
  if (record.dice.kind === 'seeded' || record.dice.kind === 'cut')
    refuse(
      'common.seal',
      `the dice of this battle are ${record.dice.kind}, so there is no secret to reveal`,
    );
  if (record.dice.kind === 'revealed' && battle.ended)
    refuse('common.seal', 'the secret has already been revealed');
  if (lost && keyOf(record.dice, secrets) !== undefined) refuse('common.seal', NOT_LOST);
  checkBetweenOrders(history);

  const draft = new Draft(history, { at });
  const add = (proposal: Proposal): void => {
    checkLogEvent(draft, draft.length - 1, proposal);
    draft.add(proposal);
  };
  if (record.dice.kind === 'sealed' && !lost) {
    const secret = secretOf(record.dice.commitment, secrets, ONLY_THE_HOLDER);
    add({ type: 'dice-revealed', data: { secret } });
  }
  if (battle.ended && !lost) return changeOf(draft);
  const nextSecret = checkedSecret(freshSecret?.() ?? '');
  const commitment = commitmentOf(nextSecret);
  add({ type: 'dice-sealed', data: { commitment } });
  const warnings = battle.ended ? [] : [ADD_PHRASES];
  return { ...changeOf(draft, warnings), secret: { name: commitment, value: nextSecret } };
}
