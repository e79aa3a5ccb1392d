import { formatProblem, plainLine, Refusal } from '@broadside/engine';
import { Command, CommanderError } from 'commander';
import { answerCommand } from './commands/answer';
import { auditCommand } from './commands/audit';
import { autoCommand } from './commands/auto';
import { diffCommand } from './commands/diff';
import { examplesCommand } from './commands/examples';
import { explainCommand } from './commands/explain';
import { exportCommand } from './commands/export';
import { forkCommand } from './commands/fork';
import { hangarCommand } from './commands/hangar';
import { hostCommand } from './commands/host';
import { importCommand } from './commands/import';
import { luckCommand } from './commands/luck';
import { newCommand } from './commands/new';
import { oddsCommand } from './commands/odds';
import { orderCommand } from './commands/order';
import { playCommand } from './commands/play';
import { replayCommand } from './commands/replay';
import { reportCommand } from './commands/report';
import { revealCommand } from './commands/reveal';
import { reviewCommand } from './commands/review';
import { rulesCommand } from './commands/rules';
import { runCommand } from './commands/run';
import { schemaCommand } from './commands/schema';
import { simulateCommand } from './commands/simulate';
import { standingCommand } from './commands/standing';
import { stateCommand } from './commands/state';
import { collect } from './commands/subcommand';
import { viewCommand } from './commands/view';
import { witnessCommand } from './commands/witness';
import { complain, withoutToken } from './terminal/output';
import { useGameFiles } from './files/games';

/** The root package's version, set by the build. */
declare const VERSION: string;

const GROUPS: Record<string, (() => Command)[]> = {
  'Record a battle:': [
    runCommand,
    newCommand,
    playCommand,
    hostCommand,
    witnessCommand,
    standingCommand,
    orderCommand,
    answerCommand,
    autoCommand,
    revealCommand,
    forkCommand,
  ],
  'Watch and share it:': [
    viewCommand,
    replayCommand,
    stateCommand,
    reviewCommand,
    reportCommand,
    exportCommand,
  ],
  'Settle a dispute:': [auditCommand, explainCommand, oddsCommand, luckCommand, diffCommand],
  'Prepare:': [
    examplesCommand,
    importCommand,
    hangarCommand,
    simulateCommand,
    rulesCommand,
    schemaCommand,
  ],
};

const FIRST_STEPS = `
First steps:
  broadside view    build, host and replay battles in your browser

Or in the terminal:
  broadside examples last-run -o run.yaml
  broadside run run.yaml -o run.battle.jsonl
  broadside replay run.battle.jsonl

Exit status: 0 done; 1 audit found a fault, or diff found that the copies part;
2 bad input, bad usage or a refused order.`;

const withGames = (command: Command): Command =>
  command
    .option(
      '--game <file>',
      'run this file, which holds a game or house rules; may be repeated',
      collect,
    )
    .hook('preAction', () => useGameFiles(command.opts<{ game?: string[] }>().game ?? []));

function inheriting(root: Command, command: Command): Command {
  for (const inner of command.commands) inheriting(root, inner);
  return command.copyInheritedSettings(root);
}

export function program(): Command {
  const root = new Command('broadside')
    .description('Record, replay, audit and share tabletop starship battles.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(withoutToken(text).split('\n').map(plainLine).join('\n')),
    })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', FIRST_STEPS);
  for (const [heading, commands] of Object.entries(GROUPS)) {
    for (const command of commands)
      root.addCommand(inheriting(root, withGames(command())).helpGroup(heading));
  }
  return root.commandsGroup('Prepare:').helpCommand(true);
}

/** Carries out one command line. Whatever goes wrong becomes a message and an exit status. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await program().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = 2;
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error instanceof Refusal)
      error.problems.forEach((problem) => complain(formatProblem(problem)));
    else
      complain(
        `broadside could not go on: ${error instanceof Error ? error.message : String(error)}`,
      );
  }
}
