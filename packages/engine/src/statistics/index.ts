export * from './explain';
export * from './luck';
export * from './luck-words';
export type { NotableRoll } from './notable-rolls';
export * from './report';
export * from './report-words';
export { characterOf, type Tally } from './tally';
