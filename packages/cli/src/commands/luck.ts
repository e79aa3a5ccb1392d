import { type Luck, luck, LUCK_VERDICTS, luckConclusion, luckInWords } from '@broadside/engine';
import { Command } from 'commander';
import { openLog } from '../files/read';
import { colour, print, printBeside, printJson } from '../terminal/output';
import { type Json, jsonOption } from './arguments';

export const luckCommand = (): Command =>
  new Command('luck')
    .summary('see whether anyone’s dice are unusual')
    .description(
      'Sets what each side and each person rolled beside what fair dice do. Undone rolls count too.',
    )
    .argument('<log...>', 'one or more logs, exported HTML files, or files that hold links')
    .addOption(jsonOption())
    .action(async (paths: string[], { json }: Json) => {
      const timelines = [];
      for (const path of paths) timelines.push((await openLog(path)).timeline);
      const report = luck(timelines);
      const conclusion = luckConclusion(report);
      if (json) {
        const brief = (group: Luck): object => ({ ...group, course: undefined });
        return printJson({
          ...report,
          sides: report.sides.map(brief),
          people: report.people.map(brief),
          conclusion,
        });
      }
      print(conclusion, colour.bold);
      printGroups('By side', report.sides);
      printGroups('By person', report.people);
    });

function printGroups(heading: string, groups: readonly Luck[]): void {
  if (groups.length === 0) return;
  print();
  print(heading, colour.bold);
  for (const group of groups) {
    printBeside(
      '  ',
      `${group.name}: ${LUCK_VERDICTS[group.verdict]}`,
      group.verdict === 'unusual' ? colour.red : undefined,
    );
    for (const line of luckInWords(group)) printBeside('    ', line);
  }
}
