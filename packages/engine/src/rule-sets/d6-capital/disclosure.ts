import { counted } from '../../base/words';
import { type Disclosure, glimpse } from '../../rules/disclosure';
import { CraftHit } from './craft';
import { DamageTaken } from './damage';
import { TerrainCrossed } from './hazards';
import { JumpResolved } from './hyperspace';
import { IonTaken } from './ion';

export const DISCLOSURE: Disclosure = {
  sheet: ['position', 'heading', 'inverted'],
  open: [
    ...['fire', 'evade', 'move', 'axis-roll', 'check', 'tractor', 'break-free', 'release', 'jump'],
    ...['guns-fired', 'ship-evaded', 'attack-resolved', 'damage-resolved', 'ship-destroyed'],
    ...['ship-moved', 'ship-rolled', 'beam-resolved', 'struggle-resolved', 'hold-ended'],
    ...['hazard', 'contest', 'contest-resolved'],
  ],
  glimpses: new Map([
    glimpse(CraftHit, ['roll'], ({ roll }, say) =>
      roll ? `Damage ${say.roll('damage', roll.damage)} against ${roll.resistance}.` : '',
    ),
    // The difficulty of a jump would tell the ship's damage and ion.
    glimpse(
      JumpResolved,
      ['ship', 'result'],
      ({ ship, result }, say) =>
        `${say.name(ship)} ${result === 'failed' ? 'cannot make the jump' : 'jumps to hyperspace'}.`,
    ),
    // Whether the points fell on the shield or the hull would tell how much shield there was.
    glimpse(DamageTaken, ['points'], ({ points }) => `${counted(points, 'point')}.`),
    // Anyone can see a spin or a crash, but not what a slip costs the pilot.
    glimpse(
      TerrainCrossed,
      ['ship', 'result'],
      ({ ship, result }, say) =>
        `${say.name(ship)} ${result === 'spins' || result === 'collides' ? result : 'comes through'}.`,
    ),
    glimpse(IonTaken, ['dice'], ({ dice }) => `${dice}D of ion.`),
  ]),
};
