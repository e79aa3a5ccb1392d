import * as z from 'zod';
import { counted, sentences } from '../../../base/words';
import { codeOf, formatCode } from '../../../dice/code';
import { type Procedure, roll, type RollRequest } from '../../../rules/procedure';
import { Figure, Id, type Infer } from '../../../schema/values';
import { alter } from '../derive';
import { ionise } from '../ion';
import { plainDice, takeDiceOff } from '../pools';
import { type Craft, Now, outcome } from '../sheet';
import type { Blow, Weapon } from '../spec';
import { type Arc, MOVES_TO_DESTROY, MOVES_TO_STOP } from '../terms';
import { fuseInWords } from './fuse';
import { formatPips, resizePool } from './shields';

/** d6.craft-damage: the `effect` roll, which says what light, heavy or severe damage breaks. */

const System = z.enum([
  'maneuverability',
  'moves',
  'weapon',
  'weapons',
  'hyperdrive',
  'shields',
  'generator',
  'structure',
  'nothing',
]);

export const SystemDamaged = outcome({
  type: 'system-damaged',
  fields: { ship: Id, effect: Figure, system: System, weapon: Id.optional(), now: Now },
  tell({ ship, effect, system, weapon, now }, say) {
    const name = say.ship(ship)?.spec.weapons.find(({ id }) => id === weapon)?.name ?? '';
    const blowsUp = `will blow up ${fuseInWords(now.fuse ?? 0)}`;
    const words: Record<Infer<typeof System>, string> = {
      maneuverability: `its maneuverability falls to ${now.maneuverability ?? ''}`,
      moves: 'its drives are hit',
      weapon: `it loses the use of its ${name}`,
      weapons: 'every weapon is out',
      hyperdrive: `its hyperdrive is ${now.hyperdrive ?? ''}`,
      shields:
        now.shieldPool === undefined
          ? 'with no shields to lose, its controls are ionised'
          : `its shields fall to ${formatPips(now.shieldPool)}`,
      generator: `its generator overloads, and it ${blowsUp}`,
      structure: now.fuse ? `it is breaking up, and ${blowsUp}` : 'it comes apart',
      nothing: 'nothing that was still working is hit',
    };
    return sentences(
      `Effect ${say.roll('effect', effect)}, so ${words[system]}.`,
      now.lostMoves !== undefined && lostMovesInWords(now.lostMoves),
    );
  },
});

export const lostMovesInWords = (lost: number): string =>
  `It has now lost ${counted(lost, 'Move')}${lost === MOVES_TO_STOP ? ', and is dead in space' : ''}.`;

export const loseMoves = ({ lostMoves }: Craft, moves: number): Now => ({
  lostMoves: Math.min(MOVES_TO_DESTROY, lostMoves + moves),
});

const workingWeapons = ({ spec, weaponsOut }: Craft): Weapon[] =>
  spec.weapons.filter(({ id }) => !weaponsOut.includes(id));

/** The change that puts just these weapons out, in the order that the ship lists them. */
export const putOut = ({ spec }: Craft, ids: readonly string[]): Now => ({
  weaponsOut: spec.weapons.map(({ id }) => id).filter((id) => ids.includes(id)),
});

const effectDie = (ship: Craft): RollRequest => plainDice(ship, 'effect', 1);
const weaponDie = (ship: Craft): RollRequest =>
  plainDice(ship, 'weapon', 1, workingWeapons(ship).length);
const fuseDie = (ship: Craft): RollRequest => plainDice(ship, 'fuse', 1);

/** The rolls of a hit that has no attack roll, and what each is for. */
export const HIT_ROLES = {
  damage: 'harm',
  resistance: 'resistance',
  effect: 'table',
  weapon: 'table',
  fuse: 'table',
} as const;
export const TABLE_ROLLS = ['effect', 'weapon', 'fuse'];

/** The rolls that may follow when this weapon damages this craft. */
export function effectRolls(ship: Craft, { kind }: Blow): RollRequest[] {
  if (kind === 'ion') return [];
  const choice = workingWeapons(ship).length > 1 ? [weaponDie(ship)] : [];
  return [effectDie(ship), ...choice, fuseDie(ship)];
}

interface Effect {
  readonly system: Infer<typeof System>;
  readonly change?: Now;
  readonly weapon?: string;
  readonly ion?: number;
}

const NOTHING: Effect = { system: 'nothing' };

/** Rolls in the column of the condition that the craft is now in. */
export function* rollEffect(ship: Craft, arc: Arc): Procedure {
  const { total: effect } = yield* roll(effectDie(ship));
  const {
    system,
    change = {},
    weapon,
    ion = 0,
  } = yield* ship.condition === 'severe'
    ? severeEffect(ship, effect)
    : lesserEffect(ship, effect, arc);
  yield* alter('d6.craft-damage', SystemDamaged, ship, change, { effect, system, weapon });
  yield* ionise(ship, ion);
}

/** The column for light and heavy damage. Heavy damage does twice as much. */
function* lesserEffect(ship: Craft, effect: number, arc: Arc): Procedure<Effect> {
  const times = ship.condition === 'heavy' ? 2 : 1;
  const slowed: Effect = { system: 'moves', change: loseMoves(ship, times) };
  switch (effect) {
    case 1: {
      if (ship.maneuverability === '0D') return slowed;
      const maneuverability = formatCode(takeDiceOff(codeOf(ship.maneuverability), times));
      return { system: 'maneuverability', change: { maneuverability } };
    }
    case 2:
    case 3:
      return yield* weaponGoesOut(ship);
    case 4:
      if (ship.hyperdrive !== 'working') return NOTHING;
      return { system: 'hyperdrive', change: { hyperdrive: 'damaged' } };
    case 5:
      if (ship.shieldPool === 0) return { system: 'shields', ion: times };
      return {
        system: 'shields',
        change: resizePool(ship, Math.max(0, ship.shieldPool - 3 * times), arc),
      };
    default:
      return slowed;
  }
}

function* severeEffect(ship: Craft, effect: number): Procedure<Effect> {
  switch (effect) {
    case 1: {
      const lostMoves = Math.max(ship.lostMoves, MOVES_TO_STOP);
      return { system: 'maneuverability', change: { maneuverability: '0D', lostMoves } };
    }
    case 2:
      return { system: 'generator', change: yield* lightFuse(ship) };
    case 3:
      if (ship.hyperdrive === 'none') return NOTHING;
      return { system: 'hyperdrive', change: { hyperdrive: 'disabled' } };
    case 4:
      if (workingWeapons(ship).length === 0) return NOTHING;
      return { system: 'weapons', change: { weaponsOut: ship.spec.weapons.map(({ id }) => id) } };
    case 5:
      return { system: 'structure', change: yield* lightFuse(ship) };
    default:
      return { system: 'structure', change: { condition: 'destroyed' } };
  }
}

function* weaponGoesOut(ship: Craft): Procedure<Effect> {
  const working = workingWeapons(ship);
  const place = working.length > 1 ? (yield* roll(weaponDie(ship))).total : 1;
  const weapon = working[place - 1]?.id;
  if (weapon === undefined) return NOTHING;
  return { system: 'weapon', weapon, change: putOut(ship, [...ship.weaponsOut, weapon]) };
}

/** A fuse that a ruling had already lit is never made longer. */
function* lightFuse(ship: Craft): Procedure<Now> {
  const { total } = yield* roll(fuseDie(ship));
  return { fuse: Math.min(total, ship.fuse ?? total) };
}
