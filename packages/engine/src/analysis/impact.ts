import { attempt, reject, type Result } from '../base/result';
import { isEvent } from '../events/events';
import type { History } from '../log/history';
import { verdictAt, aimsAt } from '../log/verdict';
import { chancesOf, changeBetween, marginOf, type Winners } from './chances';
import { positionIn } from './position';
import { type Questions, questionsOf } from './questions';
import { assumptionsAt, opposingSides, settingsOf, type StudyOptions } from './settings';
import { runByRun, type Study } from './study';
import { playRun } from './trials';
import { answersTo, formatPoints } from './words';

export interface SideImpact {
  readonly asItFell: number;
  readonly afresh: number;
  /** What the side gained by the roll falling as it did. */
  readonly change: number;
}

/** Did a roll matter? */
export interface Impact {
  readonly seq: number;
  readonly runs: number;
  readonly margin: number;
  readonly questions: Questions;
  readonly sides: Readonly<Record<string, SideImpact>>;
  /** Whether there was a verdict after the roll's order, and whether there was one before it. */
  readonly settled: { readonly asItFell: boolean; readonly afresh: boolean };
  /** Some side's change is more than noise, and not slight. */
  readonly mattered: boolean;
  readonly assumptions: string;
}

/**
 * Each side's chance after the roll `seq`, beside its chance had that one roll been thrown again.
 * The order's other dice and choices stay as they were, wherever they still come up.
 */
export function impactOf(
  history: History,
  seq: number,
  options: StudyOptions = {},
): Result<Study<string | null, Impact>> {
  return attempt(() => {
    const settings = settingsOf(options, 1000);
    const sides = opposingSides(history.foldAt(seq).battle);
    const event = history.eventAt(seq);
    if (!isEvent(event, 'dice-rolled'))
      reject(`event ${seq} is not a roll, and only a roll can be thrown again`);

    const end = history.endOf(seq);
    const fell = positionIn(history, history.headOf(seq), end, settings.range);
    const thrown = { ...fell, afresh: event.data.name };
    const settled = {
      asItFell: verdictAt(history, end, aimsAt(history)) !== null,
      afresh: fell.verdict !== null,
    };
    const assumptions = assumptionsAt(history, seq, settings);

    function reportOf(samples: Winners): Impact {
      const [kept = [], again = []] = [0, 1].map((which) =>
        samples.filter((_, trial) => trial % 2 === which),
      );
      const [asItFell, afresh] = [chancesOf(sides, kept), chancesOf(sides, again)];
      const impacts = sides.map((side) => ({ side, ...changeBetween(side, again, kept) }));
      return {
        seq,
        runs: kept.length,
        margin: marginOf([asItFell, afresh].flatMap(Object.values), kept.length),
        questions: questionsOf(history),
        sides: Object.fromEntries(
          impacts.map(({ side, change }) => [
            side,
            { asItFell: asItFell[side] ?? 0, afresh: afresh[side] ?? 0, change },
          ]),
        ),
        settled,
        mattered: impacts.some(({ significant }) => significant),
        assumptions,
      };
    }
    return {
      size: 2 * settings.runs,
      play: ({ run, afresh }) => playRun(afresh ? thrown : fell, settings, run).winner,
      stages: () =>
        runByRun(
          settings.runs,
          (run) => [false, true].map((afresh) => ({ seq, run, afresh })),
          reportOf,
        ),
    };
  });
}

/** Whether it mattered, then a line for each way that the battle could end, then the margin of error. */
export function impactInWords(impact: Impact): string[] {
  const { questions, sides, settled, mattered, margin, runs } = impact;
  const [fell = [], thrown = []] = (['asItFell', 'afresh'] as const).map((way) => {
    const chances = Object.entries(sides).map(([side, both]) => [side, both[way]] as const);
    return answersTo(questions, {
      sides: Object.fromEntries(chances),
      runs,
      settled: settled[way],
    });
  });
  return [
    mattered ? 'This roll mattered.' : 'This roll made no clear difference to how the battle ends.',
    ...fell.map(
      ({ question, figure }, index) =>
        `${question}: ${figure} as it fell, ${thrown[index]?.figure} had it been thrown again.`,
    ),
    `From ${runs.toLocaleString('en')} runs of each, give or take ${formatPoints(margin)}.`,
  ];
}
