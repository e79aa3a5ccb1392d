export * from './events';
export { type Goal, GOAL_KINDS, type GoalKind, type Goals } from './goal';
export type { Order } from './order';
export * from './receipt';
export * from './ship';
