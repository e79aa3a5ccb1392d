export { type Aim } from './aims';
export { isCaptured } from './captures';
export type { Fitness } from './fitness';
export { type GoalProgress, progressOf } from './progress';
export { type GoalStatus } from './standing';
export { formatVerdict, type Verdict } from './verdict';
