/** The orders of the bridge. */
export * from './check';
export * from './command';
export * from './contest';
export * from './initiative';
