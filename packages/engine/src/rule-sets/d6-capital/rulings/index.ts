/** Sheets as the game master states them: a ship's first one, rulings, and what carries over. */
export * from './carried-over';

export * from './first-sheet';
export * from './order';
export * from './words';
