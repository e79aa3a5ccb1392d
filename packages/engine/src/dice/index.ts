export * from './code';
export * from './distribution';
export * from './draw';
export * from './parse-pool';
export * from './pool';
export { RollData } from './roll-data';
export * from './seal';
export * from './chain';
