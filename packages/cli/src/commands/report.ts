import {
  causesOf,
  formatReport,
  type Report,
  REPORT_FORMATS,
  type ReportFormat,
  reporting,
  reviewOf,
  type Timeline,
  withTurningPoints,
} from '@broadside/engine';
import { Option } from 'commander';
import { openUnaltered } from '../files/read';
import { printJson, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { studyOnEveryCore } from '../workers/studies';
import { type Json, Subcommand, wholeNumber } from './subcommand';

interface Options extends Json {
  readonly format: ReportFormat;
  readonly runs?: number;
}

export const reportCommand = (): Subcommand =>
  new Subcommand('report', 'sum up a battle, or a campaign, in one post')
    .description(
      'Says who won and when, where the battle turned, what each ship and each player did, and whose dice ran hot or cold. Given several logs, it adds them up by ship id and by person.',
    )
    .argument('<log...>', 'one or more logs, exported HTML files, or files that hold links')
    .addOption(
      new Option('-f, --format <format>', 'discord always fits in one post')
        .choices(REPORT_FORMATS)
        .default('text'),
    )
    .option(
      '--runs <n>',
      'simulated runs behind the turning points; 0 leaves them out',
      wholeNumber,
    )
    .json()
    .examples('report ambush.battle.jsonl --format discord', 'report campaign/*.battle.jsonl')
    .action(async (paths: string[], { format, runs, json }: Options) => {
      const timelines = [];
      for (const path of paths) timelines.push((await openUnaltered(path)).timeline);
      const tallied = withProgress('Counting', reporting(timelines));
      const [only] = timelines.length === 1 ? timelines : [];
      const report = only && runs !== 0 ? await reviewed(tallied, only, runs) : tallied;
      if (json) printJson(report);
      else process.stdout.write(formatReport(report, format));
    });

/** A battle that cannot be reviewed, such as one with a single side, still gets its report. */
async function reviewed(report: Report, timeline: Timeline, runs?: number): Promise<Report> {
  const study = reviewOf(timeline);
  if (!study.ok) {
    warn(`No turning points are given: ${causesOf(study.problems)}.`);
    return report;
  }
  const review = await studyOnEveryCore(timeline, { kind: 'review', options: { runs } });
  return withTurningPoints(report, timeline, review);
}
