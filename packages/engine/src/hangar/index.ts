/** Ships and characters between battles: where they come from, where they are kept, and who sits where. */
export * from './copies';
export * from './crew';
export * from './entries';
export * from './hangar';
export * from './haul';
export * from './sources';
