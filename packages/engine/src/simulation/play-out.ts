import type { Order } from '../events/order';
import type { Captain } from '../rules/autopilot';
import type { BattleState } from '../rules/battle';
import { InitiativeSet } from '../rules/common-outcomes';
import type { Aim } from '../rules/goals/aims';
import { type Verdict, verdictAfter } from '../rules/goals/verdict';
import type { RuleSet } from '../rules/rule-set';
import { continuing, noting, type PlayedOrder } from './answers';
import { FastDice, subSeed } from './fast-dice';
import { type Policy, resolve } from './resolve';
import { END_ROUND, INITIATIVE, type Ranks, turnOrder } from './round';

/** A point in a battle from which it can be played to the end. */
export interface Position {
  readonly rules: RuleSet;
  readonly captain: Captain;
  /** Before the `unfinished` order, if there is one. */
  readonly battle: BattleState;
  /** The battle as this round opened. */
  readonly opening: BattleState;
  readonly aims: readonly Aim[];
  /** The verdict that the battle had reached by then. */
  readonly verdict: Verdict | null;
  /** This round's initiative, if it has been rolled. */
  readonly ranks: Ranks | undefined;
  readonly unfinished?: PlayedOrder | undefined;
  /** The name of a roll of that order that is to be thrown again. */
  readonly afresh?: string | undefined;
}

export interface Ending {
  /** Null if the battle is undecided or drawn. */
  readonly winner: string | null;
  /** Null if the rounds ran out first. */
  readonly verdict: Verdict | null;
  /** How many rounds were played, counting the one in which the run began. */
  readonly rounds: number;
  readonly battle: BattleState;
  /** What it took to play: each order counts for more, the more ships there are to weigh. */
  readonly work: number;
}

/** How a run's dice fall, and where it is given up: after so many rounds, or so much work. */
export interface Run {
  readonly seed: number;
  readonly rounds: number;
  readonly work?: number | undefined;
}

/** Playing an order takes about as long as weighing this many ships for it. */
const WORK_OF_AN_ORDER = 20;
/** A game from a file is this much slower: each step is checked, and its autopilot tries orders out. */
const SLOWNESS_OF_A_FILE = 20;

/** The parts of a round that have dice of their own. Ships' turns are numbered from 0. */
const STAGE = { unfinished: -2, initiative: -3, ties: -4, end: -5 };

/** Plays a battle to its end on autopilot. `record` is told each order, with its dice and choices. */
export function playOut(
  position: Position,
  { seed, rounds, work: mostWork = Infinity }: Run,
  record?: (played: PlayedOrder) => void,
): Ending {
  const { rules, aims, captain, unfinished } = position;
  let { battle, opening, ranks, verdict } = position;
  const firstRound = battle.round;
  const dice = new FastDice(seed);
  let work = 0;
  const policy: Policy = {
    roll: (request) => dice.roll(request),
    choose: (question, now, order) => captain.answer(question, now, order),
    observe(type, data) {
      if (type === InitiativeSet.type) ranks = (data as { ranks: Ranks }).ranks;
    },
  };

  // Each turn has its own dice, so runs from two points of one battle meet the same luck later on.
  // That takes much of the noise out of the difference between them.
  const begin = (stage: number): void => dice.reseed(subSeed(subSeed(seed, battle.round), stage));

  function play(order: Order, answers = policy, asked = true): Verdict | null {
    const noted = record && noting(order, asked, answers);
    const before = battle;
    work += (WORK_OF_AN_ORDER + battle.ships.length) * (rules.file ? SLOWNESS_OF_A_FILE : 1);
    battle = resolve(rules, battle, order, noted?.policy ?? answers);
    if (noted) record(noted.played);
    if (battle.round !== before.round) [opening, ranks] = [battle, undefined];
    return (verdict = verdictAfter(rules, aims, verdict, { order, before, after: battle }));
  }

  function playTurns(): Verdict | null {
    begin(STAGE.initiative);
    if (!ranks) play(INITIATIVE);
    begin(STAGE.ties);
    for (const index of turnOrder(battle, ranks ?? [], dice.next)) {
      begin(index);
      for (;;) {
        const ship = battle.ships[index];
        const next = ship && captain.nextOrder(battle, ship, dice.next, opening);
        if (!next) break;
        if (play(next)) return verdict;
      }
    }
    return null;
  }

  begin(STAGE.unfinished);
  if (unfinished)
    play(unfinished.order, continuing(unfinished, policy, position.afresh), unfinished.asked);
  let played = unfinished ? 1 : 0;
  while (!verdict && battle.round - firstRound < rounds && work < mostWork) {
    played = battle.round - firstRound + 1;
    if (playTurns()) break;
    begin(STAGE.end);
    play(END_ROUND);
  }
  return { winner: verdict?.winner ?? null, verdict, rounds: played, battle, work };
}
