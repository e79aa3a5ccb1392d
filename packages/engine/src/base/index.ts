export * from './hash';
export { mapSteps } from './in-steps';
export * from './keywords';
export * from './limits';
export { memoised } from './memoised';
export * from './progress';
export * from './result';
export * from './slices';
export * from './words';
