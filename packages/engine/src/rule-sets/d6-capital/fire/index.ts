/** Attacks: the orders `fire` and `tractor`, and what a held ship can do. */
export * from './break-free';
export * from './headlines';
export * from './hit';
export * from './order';
export * from './shot';
export * from './tractor';
