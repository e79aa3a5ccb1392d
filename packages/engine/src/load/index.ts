export * from './battle-file';
export * from './json-schema';
export * from './read';
export * from './run';
export * from './import-ships';
