import { compareLogs, type Comparison, counted, tellPassage } from '@broadside/engine';
import { openSeen, type SeenLog } from '../files/read';
import { print, printJson, printTable, withoutToken } from '../terminal/output';
import { type Json, Subcommand } from './subcommand';

export const diffCommand = (): Subcommand =>
  new Subcommand('diff', 'compare two copies of a log')
    .description(
      'Says whether one copy of a log continues the other, or where they part. It exits with 1 if they part.',
    )
    .readsLog()
    .argument('<other>', 'the other copy')
    .json()
    .action(async (first: string, second: string, { json }: Json) => {
      const copies = [
        { path: withoutToken(first), log: await openSeen(first) },
        { path: withoutToken(second), log: await openSeen(second) },
      ] as const;
      const comparison = compareLogs(copies[0].log, copies[1].log);
      process.exitCode = comparison.relation === 'parts' ? 1 : 0;
      if (json) printJson(comparison);
      else printComparison(comparison, copies);
    });

interface Copy {
  readonly path: string;
  readonly log: SeenLog;
}

function printComparison(comparison: Comparison, copies: readonly [Copy, Copy]): void {
  if (comparison.relation === 'same')
    return print(`They are the same log, of ${counted(copies[0].log.timeline.length, 'event')}.`);
  if (comparison.relation === 'continues') {
    const [longer, shorter] = comparison.longer === 'first' ? copies : [copies[1], copies[0]];
    const whatIf =
      longer.log.timeline.fold.record.forkOf !== shorter.log.timeline.fold.record.forkOf;
    return print(
      `${longer.path} continues ${shorter.path}${whatIf ? ' as a what-if' : ''}, with ${counted(comparison.more, 'more event')}.`,
    );
  }
  const { seq, differences } = comparison;
  const show = (value: unknown): string =>
    value === undefined ? 'absent' : JSON.stringify(value).slice(0, 200);
  const told = ({ timeline, damage, sight }: SeenLog): string =>
    seq < timeline.length
      ? tellPassage(timeline, seq, { side: sight }).text
      : damage
        ? `line ${damage.line} is damaged`
        : 'it ends here';
  print(`They part at event ${seq}.`);
  printTable([
    ...copies.map(({ path, log }) => [path, told(log)] as const),
    ...differences
      .slice(0, 6)
      .map(({ path, left, right }) => [path, `${show(left)} against ${show(right)}`] as const),
  ]);
}
