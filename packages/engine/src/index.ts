/** The engine as the viewer and the command line use it. Users get the smaller `public.ts`. */

export * from './limits';
export * from './result';

export * from './dice/code';
export * from './dice/draw';
export * from './dice/parse-pool';
export * from './dice/pool';
export * from './dice/seal';

export * from './log/chain';
export * from './log/events';
export * from './log/read';
export * from './log/receipt';
export * from './log/write';

export * from './fold/history';
export * from './fold/state';
export * from './fold/step';
export * from './fold/timeline';

export * from './input/battle-file';
export * from './input/json-schema';
export * from './input/keywords';
export * from './input/yaml-text';

export * from './play/answer';
export * from './play/change';
export * from './play/fork';
export * from './play/give';
export * from './play/pending';
export * from './play/run';
export * from './play/seals';
export * from './play/start';

export * from './forms';

export * from './audit/audit';
export * from './audit/compare';
export type { RollStanding } from './audit/dice-check';
export * from './audit/verdict';

export * from './story/passage';
export * from './story/rolls';
export * from './story/sheets';
export * from './story/words';

export * from './odds/distribution';
export * from './odds/odds';
export * from './odds/preview';

export * from './statistics/explain';
export * from './statistics/luck';
export * from './statistics/luck-words';
export * from './statistics/rolls';
export * from './statistics/summary';

export * from './export/account';
export * from './export/battle-file';
export * from './export/export';
export { formatTime } from './export/link-items';
export * from './export/markup';
export * from './export/open';
export * from './export/parse-link';
export * from './export/plain';

export * from './rules/battle';
export * from './rules/order-kind';
export * from './rules/outcome-kind';
export type * from './rules/procedure';
export * from './rules/rule-set';
export * from './rules/rule-text';

export * from './rule-sets';
export * as d6 from './rule-sets/d6-capital/api';
export * as d10 from './rule-sets/d10-dogfight/api';
export * from './rule-sets/d6-capital/stat-block/import';
