import { given } from './table';

/** The source's cruiser and corvette, for tests that are about the log and not about a game. */
export const DUEL = {
  title: 'Duel',
  rules: 'd6-capital',
  seed: 'duel',
  ships: [
    {
      id: 'cruiser',
      name: 'Cruiser',
      side: 'Rebel',
      length: 1200,
      hull: '6D',
      shields: '3D',
      crew: { gunnery: '5D' },
      weapons: [
        { id: 'guns', name: 'Turbolasers', arcs: { front: 12 }, fireControl: '2D', damage: '4D' },
      ],
    },
    {
      id: 'corvette',
      name: 'Corvette',
      side: 'Empire',
      length: 150,
      hull: '4D',
      shields: '2D',
      maneuverability: '2D',
      weapons: [{ id: 'guns', name: 'Cannons', arcs: { front: 1 }, damage: '4D' }],
    },
  ],
};

export const duel = (changes = {}, options = {}) => given({ ...DUEL, ...changes }, options);

/** 9D+1 to hit against 10, then 6D+1 against 6D. */
export const shot = (changes = {}) => ({
  do: 'fire',
  ship: 'cruiser',
  weapon: 'guns',
  target: 'corvette',
  range: 'short',
  ...changes,
});

/** The source's first shot: 33 against 19, so 2 points. */
export const BOOK_ROLLS = {
  attack: { total: 31 },
  damage: [5, 4, 6, 3, 4, 6, 4],
  resistance: [3, 2, 4, 5, 2, 3],
};

export const END_ROUND = { do: 'end-round' };

export const SECRET = '0123456789abcdef'.repeat(4);
export const NEXT_SECRET = 'fedcba9876543210'.repeat(4);
