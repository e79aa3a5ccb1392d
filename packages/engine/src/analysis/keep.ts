import { LIMITS } from '../base/limits';
import { attempt, reject, type Result, unwrap } from '../base/result';
import { startBattle } from '../commands/start';
import type { AnswerSource } from '../driver/answer-source';
import { carryOn } from '../driver/redo';
import type { History } from '../log/history';
import { Draft } from '../log/draft';
import { standingSince } from '../log/step';
import { Timeline } from '../log/timeline';
import { aimsAt } from '../log/verdict';
import type { Aim } from '../rules/goals/aims';
import { choiceIn, type PlayedOrder } from '../simulation/answers';
import { AUTOPILOT } from './auto';
import { playedOrder } from './position';
import { type SimulationOptions, simulationSetup } from './simulate';
import { playRun } from './trials';

/**
 * One run of a simulation as a new log, with every die typed in. The orders that led up to it are
 * recorded again with the dice that they had, so that the log needs no other.
 */
export function keptRun(
  history: History,
  run: number,
  options: SimulationOptions = {},
): Result<Timeline> {
  return attempt(() => {
    const { at, position, settings } = simulationSetup(history, options);
    if (!Number.isInteger(run) || run < 0 || run >= settings.runs)
      reject(
        `there is no run ${run} to keep: the runs are numbered from 0 to ${settings.runs - 1}`,
      );

    const { title, options: gameOptions, ships, goals } = history.start;
    const setup = {
      title: `Simulation, run ${run}: ${title}`.slice(0, LIMITS.name).toWellFormed(),
      rules: history.rules,
      options: gameOptions,
      diceFrom: 'typed',
      ships,
      goals,
    } as const;
    const draft = new Draft(unwrap(startBattle(setup, { seed: 'simulation' })));

    const earlier = standingSince(history.foldAt(at));
    const unfinished = position.unfinished && earlier.pop();
    for (const { seq } of earlier)
      record(draft, playedOrder(history, seq), history.eventAt(seq)?.by);

    adoptGoals(draft, position.aims);

    const { winner, battle } = playRun(position, settings, run, (played) => {
      const resumed = unfinished && played.order === position.unfinished.order;
      record(draft, played, resumed ? history.eventAt(unfinished.seq)?.by : AUTOPILOT);
    });
    const order = { do: 'end-battle', ...(winner !== null && { winner }) };
    if (!battle.ended) record(draft, withoutDice(order), AUTOPILOT);
    return Timeline.of(draft);
  });
}

const withoutDice = (order: PlayedOrder['order']): PlayedOrder => ({
  order,
  asked: false,
  rolls: [],
  choices: [],
});

/** A run is played for the log's latest goals, which may have been set after the point that it starts from. */
function adoptGoals(draft: Draft, latest: readonly Aim[]): void {
  const present = new Set(draft.fold.battle.ships.map(({ id }) => id));
  const changed = aimsAt(draft).flatMap((own) => {
    const aim = latest.find(({ side }) => side === own.side);
    const differs = aim && JSON.stringify(aim) !== JSON.stringify(own);
    return differs && aim.ships.every((id) => present.has(id))
      ? [[aim.side, aim.goal] as const]
      : [];
  });
  const order = { do: 'goals', set: Object.fromEntries(changed) };
  if (changed.length > 0) record(draft, withoutDice(order), AUTOPILOT);
}

/** Adds an order whose dice and choices are all known, through the same driver as any other. */
function record(draft: Draft, played: PlayedOrder, by: string | undefined): void {
  const { order, asked } = played;
  const answers: AnswerSource = {
    typed(name) {
      const roll = played.rolls.find((candidate) => candidate.name === name);
      return roll && (roll.faces ? { faces: roll.faces } : { total: roll.total });
    },
    draw: () => undefined,
    choose: (question) => choiceIn(played, question),
    asking: false,
  };
  draft.add({ type: 'order-given', data: { order, asked: asked || undefined }, by });
  carryOn(draft, answers);
}
