export * from './battle';
export * from './goals';
export * from './order-kind';
export * from './outcome-kind';
export type * from './procedure';
export * from './roll-words';
export * from './rule-set';
export * from './rule-text';
export { actingOrder, isDone, notDone, shipInTurn, yetToSay } from './turns';
