/** The characters aboard a ship: where they sit, their Force Points and their wounds. */
export * from './force-point';
export * from './people';
export * from './seating';
export * from './take-station';
export * from './wounds';
