export * from './fixtures';
export * from './table';
