/** Harm that no one aims: rocks, mines and collisions. */
export * from './hazard';
export * from './terrain';
