import type { History } from '../log/history';
import { Timeline } from '../log/timeline';
import { formatReceipt } from '../events/receipt';
import { Draft } from '../log/draft';
import { checkUnaltered } from '../log/log';
import { formatLog } from '../log/write';
import { attempt, type Result } from '../base/result';
import { pendingAt } from '../driver/pending';
import { checkPlayable } from '../rules/rule-set';

/** A what-if: the log through the last whole order at or before `seq`, going on with a fresh seed. */
export function fork(
  history: History,
  seq: number,
  { seed, at }: { seed: string; at?: string | undefined },
): Result<Timeline> {
  return attempt(() => {
    checkPlayable(history.rules);
    let last = seq;
    while (pendingAt(history, last)) last = history.headOf(last) - 1;

    const size = formatLog(history.between(0, last)).length;
    const draft = new Draft(history, { length: last + 1, size, at });
    checkUnaltered(draft);
    draft.add({ type: 'battle-forked', data: { parent: formatReceipt(draft.last), seed } });
    return Timeline.of(draft);
  });
}
