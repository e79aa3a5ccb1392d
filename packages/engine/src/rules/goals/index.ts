export { type Aim, aimsIn } from './aims';
export { hasEscaped, isCaptured } from './captures';
export type { Fitness } from './fitness';
export { type GoalProgress, progressOf } from './progress';
export { type GoalStatus, goalStatus } from './standing';
export { formatVerdict, judge, type Verdict, verdictAfter } from './verdict';
export { fateOf, goalInWords } from './words';
