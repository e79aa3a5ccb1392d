export * from './draft';
export * from './history';
export * from './log';
export * from './step';
export * from './timeline';
export * from './verdict';
export * from './write';
export * from './disputes';
