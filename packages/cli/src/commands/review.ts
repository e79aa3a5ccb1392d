import {
  answersTo,
  counted,
  formatHeadline,
  headlineOf,
  NO_TURNING_POINT,
  type Review,
  type ReviewOptions,
  roughnessInWords,
  SIMULATION_LIMITS,
  stopped,
  type Timeline,
  turnInWords,
} from '@broadside/engine';
import { Option } from 'commander';
import { openLog } from '../files/read';
import { colour, print, printBeside, printJson, printTable } from '../terminal/output';
import { studyOnEveryCore } from '../workers/studies';
import { type Json, Subcommand, wholeNumber } from './subcommand';

export const reviewCommand = (): Subcommand =>
  new Subcommand('review', 'see who was winning, and where the battle turned')
    .description(
      'Gives each side’s chance of its goal as the battle went on, by having the autopilot play on many times, and lists the turning points. It looks at a few moments, and then closer where the chances move, until its budget is spent.',
    )
    .readsLog()
    .studies('play on this many times from every order, with no budget')
    .addOption(
      new Option(
        '--budget <n>',
        `do this many times the usual work, for a finer line; at most ${SIMULATION_LIMITS.budget}`,
      )
        .argParser(wholeNumber)
        .conflicts('runs'),
    )
    .examples('review ambush.battle.jsonl')
    .action(async (path: string, { json, ...options }: ReviewOptions & Json) => {
      const { timeline } = await openLog(path);
      const review = await studyOnEveryCore(timeline, { kind: 'review', options });
      if (json) printJson(review);
      else printReview(timeline, review);
    });

/** A longer stretch of orders that the review did not look at is only counted. */
const MOST_PASSED = 8;

function printReview(timeline: Timeline, review: Review): void {
  const { questions, chances, turningPoints, stalemate, assumptions } = review;
  const told = (seq: number): string =>
    seq === 0 ? 'At the start' : formatHeadline(headlineOf(timeline, seq));
  const headings = [...Object.keys(questions), 'undecided'];
  const columns = (event: string | number, cells: readonly string[]): string =>
    [
      String(event).padStart(5),
      ...headings.map((side, index) => (cells[index] ?? '').padStart(Math.max(8, side.length))),
      '',
    ].join('  ');

  print(timeline.start.title, colour.bold);
  printTable(Object.entries(questions).map(([side, asked]) => [side, `the chance that ${asked}`]));
  print();
  printBeside(columns('event', headings), 'after');
  let passed: number[] = [];
  for (const moment of chances) {
    const order = timeline.headOf(moment.seq);
    if (moment.runs === 0) {
      passed.push(order);
      continue;
    }
    if (passed.length > MOST_PASSED)
      printBeside(columns('', []), `… ${counted(passed.length, 'order')} …`, colour.dim);
    else for (const seq of passed) printBeside(columns(seq, []), told(seq), colour.dim);
    passed = [];
    const turning = turningPoints.some(({ seq }) => seq === order);
    const cells = answersTo(questions, moment).map(({ figure }) => figure);
    printBeside(columns(order, cells), told(order), turning ? colour.bold : undefined);
  }

  print();
  print(
    turningPoints.length > 0 ? 'Turning points, the largest first' : NO_TURNING_POINT,
    colour.bold,
  );
  for (const point of turningPoints)
    printBeside(
      `${String(point.seq).padStart(5)}  `,
      `${stopped(told(point.seq))} ${turnInWords(point)}.`,
    );
  if (stalemate) print(stalemate);
  print();
  print(`${roughnessInWords(review)} ${assumptions}`, colour.dim);
}
