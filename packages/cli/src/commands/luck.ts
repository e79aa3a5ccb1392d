import {
  chiSquaresInWords,
  countingLuck,
  hotAndCold,
  type Luck,
  LUCK_VERDICTS,
  luckConclusion,
  luckInWords,
  type LuckReport,
  RAN_IN_WORDS,
} from '@broadside/engine';
import { openLog } from '../files/read';
import { colour, print, printBeside, printJson } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { type Json, Subcommand } from './subcommand';

export const luckCommand = (): Subcommand =>
  new Subcommand('luck', 'see whose dice ran hot or cold')
    .description(
      'Sets what each side and each person rolled beside what fair dice do. Undone rolls count too.',
    )
    .argument('<log...>', 'one or more logs, exported HTML files, or files that hold links')
    .json()
    .action(async (paths: string[], { json }: Json) => {
      const timelines = [];
      for (const path of paths) timelines.push((await openLog(path)).timeline);
      const report = withProgress('Counting', countingLuck(timelines));
      if (json) {
        const brief = (group: Luck): object => ({ ...group, course: undefined });
        return printJson({
          ...report,
          sides: report.sides.map(brief),
          people: report.people.map(brief),
          conclusion: luckConclusion(report),
        });
      }
      printLuck(report);
    });

function printLuck(report: LuckReport): void {
  if (report.sides.length > 0) print(hotAndCold(report), colour.bold);
  print(luckConclusion(report));
  for (const [heading, groups] of [
    ['By side', report.sides],
    ['By person', report.people],
  ] as const) {
    if (groups.length === 0) continue;
    print();
    print(heading, colour.bold);
    for (const group of groups) printGroup(group, report);
  }
  const chiSquares = chiSquaresInWords(report);
  if (!chiSquares) return;
  print();
  print(chiSquares, colour.dim);
}

function printGroup(group: Luck, report: LuckReport): void {
  const { name, ran, verdict } = group;
  printBeside(
    '  ',
    `${name} ${RAN_IN_WORDS[ran]}: ${LUCK_VERDICTS[verdict]}`,
    verdict === 'unusual' ? colour.red : undefined,
  );
  for (const line of luckInWords(group, report)) printBeside('    ', line);
}
