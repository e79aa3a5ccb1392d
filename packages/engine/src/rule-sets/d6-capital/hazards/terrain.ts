import * as z from 'zod';
import { sentences, spaced } from '../../../base/words';
import { headline, type Headline } from '../../../rules/headline';
import { type CheckOptions, difficultyAdjustment, type Plan } from '../../../rules/order-kind';
import { current, type Procedure } from '../../../rules/procedure';
import { Voice } from '../../../rules/voice';
import { Figure, Id, type Infer } from '../../../schema/values';
import { alter } from '../derive';
import type { Subject } from '../duties';
import { pilotRoll } from '../evasion';
import { harmHeadline } from '../fire';
import { type Actor, dicePart, requireWholeDie, withDifficulty } from '../pools';
import { checkSpending, foreseenTotal, makeRoll, rollsOf } from '../rolling';
import { type Battle, type Craft, Now, outcome } from '../sheet';
import { Speed } from '../terms';
import { planHazard } from './hazard';

const RULE = 'd6.terrain';

const Result = z.enum(['through', 'slips', 'slips-badly', 'spins', 'collides']);
type Result = Infer<typeof Result>;

const DAMAGE_DICE: Record<Speed, number> = { cautious: 2, cruising: 4, high: 6, 'all-out': 10 };

function resultOf(short: number, clear: boolean): Result {
  if (short <= 0) return 'through';
  if (short <= 3) return 'slips';
  if (short <= 6) return 'slips-badly';
  return short <= 10 || clear ? 'spins' : 'collides';
}

/** The dice by which a collision is lighter or heavier than its speed's. */
const collisionDice = (short: number): number => (short <= 15 ? -3 : short <= 20 ? 0 : 4);

export const TerrainCrossed = outcome({
  type: 'terrain-crossed',
  fields: { ship: Id, speed: Speed, total: Figure, difficulty: Figure, result: Result, now: Now },
  tell({ ship, total, difficulty, result }, say) {
    const words: Record<Result, string> = {
      through: 'comes through',
      slips: 'slips, which costs its pilot 1D for the rest of the round',
      'slips-badly':
        'slips badly, which costs its pilot 3D for the rest of the round and 1D in the next',
      spins: `spins, and can neither move nor evade until the end of round ${say.before.round + 1}`,
      collides: 'collides',
    };
    const share = result === 'spins' ? 'a quarter of' : result === 'slips-badly' && 'half';
    return sentences(
      `Piloting ${say.roll('piloting', total)} against difficulty ${difficulty}.`,
      `${say.name(ship)} ${words[result]}.`,
      share && `By the book it gets only ${share} the way, which is for the game master to rule.`,
    );
  },
});

export function terrainHeadline({ who, ship, person }: Subject, say: Voice<Battle>): Headline {
  const { result, total, difficulty } = say.outcome(TerrainCrossed) ?? {};
  if (result === undefined) return headline(`${who} flies into terrain`);
  const rolled = `${total} against ${difficulty}`;
  if (result === 'through')
    return headline(`${who} ${person ? `brings ${ship}` : 'comes'} through`, 'success', rolled);
  const mishap = `${ship} ${spaced(result)}${person ? ` with ${who} at the controls` : ''}`;
  return result === 'collides' ? harmHeadline(mishap, say) : headline(mishap, 'miss', rolled);
}

/** Slips do not add up: in each round the largest counts. */
function changeFor({ slip, nextSlip }: Craft, result: Result, round: number): Now {
  if (result === 'slips') return { slip: Math.max(slip, 1) };
  if (result === 'slips-badly') return { slip: Math.max(slip, 3), nextSlip: Math.max(nextSlip, 1) };
  return result === 'spins' ? { spinningUntil: round + 1 } : {};
}

export interface Crossing {
  readonly terrain: number;
  readonly speed: Speed;
  readonly clear?: boolean | undefined;
}

/** The pilot's roll through terrain, and what comes of it. */
export function planCrossing(
  actor: Actor & { readonly ship: Craft },
  { terrain, speed, clear = false }: Crossing,
  options: CheckOptions,
): Required<Plan> {
  const { ship, battle } = actor;
  const difficulty = terrain + difficultyAdjustment(actor.order);
  const piloting = withDifficulty(requireWholeDie(pilotRoll(actor, 'piloting')), difficulty);
  checkSpending([piloting], actor.order);
  const collision = (craft: Craft, dice: number): Required<Plan> =>
    planHazard(
      { ...actor, ship: craft },
      [
        ...dicePart('collision', DAMAGE_DICE[speed]),
        ...dicePart(dice < 0 ? 'glancing' : 'head-on', dice),
      ],
      { scale: ship.spec.scale, kind: 'normal' },
    );

  return {
    rolls() {
      const flying = rollsOf(piloting);
      const total = foreseenTotal(piloting, options);
      if (total !== undefined) {
        const short = difficulty - total;
        const collides = resultOf(short, clear) === 'collides';
        return [...flying, ...(collides ? collision(ship, collisionDice(short)).rolls() : [])];
      }
      const awaits = flying.map(({ name }) => name);
      const crash = clear ? [] : collision(ship, 0).rolls();
      return [
        ...flying,
        ...crash.map((roll) => (roll.name === 'damage' ? { ...roll, awaits } : roll)),
      ];
    },
    *play(): Procedure {
      const total = yield* makeRoll(piloting);
      const result = resultOf(difficulty - total, clear);
      const change = changeFor(ship, result, battle.round);
      yield* alter(RULE, TerrainCrossed, ship, change, { speed, total, difficulty, result });
      if (result === 'collides')
        yield* collision(yield* current(ship), collisionDice(difficulty - total)).play();
    },
  };
}
