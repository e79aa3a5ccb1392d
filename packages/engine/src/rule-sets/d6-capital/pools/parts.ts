import { type Code, codeOf } from '../../../dice/code';
import type { Part } from '../../../dice/pool';
import type { Options } from '../spec';

/** A part of a pool, or none if it adds nothing. */
export function part(name: string, code: Code | string): Part[] {
  const { dice, pips } = typeof code === 'string' ? codeOf(code) : code;
  return dice === 0 && pips === 0 ? [] : [{ part: name, dice, pips }];
}

/** A part of so many whole dice, or none for 0. */
export const dicePart = (name: string, dice: number): Part[] =>
  dice === 0 ? [] : [{ part: name, dice, pips: 0 }];

/** d6.code: three pips make a die. */
export const codeOfPips = (pips: number): Code => ({
  dice: Math.floor(pips / 3),
  pips: ((pips % 3) + 3) % 3,
});

/** Taking dice off a code leaves its pips, unless it had fewer dice than that: then 0D is left. */
export const takeDiceOff = ({ dice, pips }: Code, count: number): Code =>
  dice < count ? { dice: 0, pips: 0 } : { dice: dice - count, pips };

/** d6.code */
export function total({ carryPips }: Options, parts: readonly Part[]): Code {
  let dice = 0;
  let pips = 0;
  for (const one of parts) {
    dice += one.dice;
    pips += one.pips;
  }
  return carryPips ? codeOfPips(3 * dice + pips) : { dice, pips };
}

export const PART_NAMES = {
  'fire-control': 'fire control',
  guns: 'guns fired together',
  'weapon-damage': 'weapon damage',
  'shield-dice': 'shields on the struck arc',
  scale: 'difference in scale',
  uncommanded: 'department not commanded',
  boosted: 'department boosted',
  moved: 'moved this round',
  actions: 'more than one action this round',
  'least-pool': 'raised to the least pool of 1D',
  'character-points': 'Character Points',
  'force-point': 'doubled by a Force Point',
  'crew-skill': 'the crew’s skill',
  slip: 'the craft has slipped',
  collision: 'collision at this speed',
  glancing: 'a glancing blow',
  'head-on': 'head on',
  stated: 'stated pool',
  effect: 'which system is hit',
  weapon: 'which weapon is hit',
  fuse: 'rounds until it blows up',
  mishap: 'what goes wrong in the jump',
};
