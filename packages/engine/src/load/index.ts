export * from './battle-file';
export * from './battle-file-ships';
export * from './json-schema';
export * from './read';
export * from './reading';
export * from './run';
export * from './import-ships';
