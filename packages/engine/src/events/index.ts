export * from './events';
export { type Goal, type GoalKind, type Goals } from './goal';
export type { Order } from './order';
export * from './receipt';
export * from './ship';
