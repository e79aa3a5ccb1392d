export * from './fixtures';
export * from './table';
export * from './duel';
export * from './verifier';
export * from './memory-store';
export * from './cut-table';
export * from './shortcuts';
