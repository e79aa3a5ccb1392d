import { type Code, codeOf } from '../../../dice/code';
import { type Part, sumOf } from '../../../dice/pool';
import type { Options } from '../spec';

/** A part of a pool, or none if it adds nothing. */
export function part(name: string, code: Code | string): Part[] {
  const { dice, pips } = typeof code === 'string' ? codeOf(code) : code;
  return dice === 0 && pips === 0 ? [] : [{ part: name, dice, pips }];
}

export const dice = (count: number): Code => ({ dice: count + 0, pips: 0 });

/** d6.code: three pips make a die. */
export const codeOfPips = (pips: number): Code => ({
  dice: Math.floor(pips / 3),
  pips: ((pips % 3) + 3) % 3,
});

/** d6.code */
export function total({ carryPips }: Options, parts: readonly Part[]): Code {
  const code = sumOf(parts);
  return carryPips ? codeOfPips(3 * code.dice + code.pips) : code;
}

export const PART_NAMES = {
  'fire-control': 'fire control',
  guns: 'guns fired together',
  'weapon-damage': 'weapon damage',
  'shield-dice': 'shields on the struck arc',
  scale: 'starfighter scale',
  uncommanded: 'department not commanded',
  boosted: 'department boosted',
  moved: 'moved this round',
  'least-pool': 'raised to the least pool of 1D',
  'character-points': 'Character Points',
  stated: 'stated pool',
};
