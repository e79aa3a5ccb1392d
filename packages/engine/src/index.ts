/**
 * The engine as the viewer and the command line use it. Each folder's `index.ts` lists what they
 * may import. Users of the package get the smaller `public.ts`.
 */

export * from './base';
export * from './schema';
export * from './dice';
export * from './events';
export * from './rules';
export * from './kit';
export * from './rule-sets';
export * from './simulation';
export * from './log';
export * from './driver';
export * from './commands';
export * from './load';
export * from './story';
export * from './odds';
export * from './audit';
export * from './forms';
export * from './live';
export * from './links';
export * from './analysis';
export * from './flow';
export * from './hosting';
export * from './statistics';
export * from './export';
export * from './hangar';
