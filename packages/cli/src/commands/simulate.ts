import {
  counted,
  formatLog,
  holdsLog,
  keptRun,
  LIMITS,
  type Simulation,
  simulationInWords,
  type SimulationOptions,
  startBattle,
  type Timeline,
} from '@broadside/engine';
import { openLog, readBattleFile } from '../files/read';
import { readBytes } from '../files/read-bytes';
import { warnOfReserves } from '../files/reserves';
import { checkOutput, type Output, writeOutput } from '../files/write';
import { Failure, orFail } from '../terminal/failure';
import {
  colour,
  print,
  printBeside,
  printJson,
  printTable,
  warn,
  warnOf,
} from '../terminal/output';
import { studyOnEveryCore } from '../workers/studies';
import { type Json, Subcommand, wholeNumber } from './subcommand';

type Options = SimulationOptions & Json & Partial<Output> & { readonly keep?: number };

export const simulateCommand = (): Subcommand =>
  new Subcommand('simulate', 'find out whether a fight is fair')
    .description(
      'Has the autopilot play a battle to its verdict many times, and counts how it ends. It takes a battle file’s ships and not its orders, or a log as it stands.',
    )
    .argument('<file>', 'a battle file, a log, an exported HTML file, or a file that holds a link')
    .option('--at <seq>', 'play a log on from this event (default: the last)', wholeNumber)
    .studies('how many times to play it (default: 1000)')
    .option('--keep <run>', 'write this run, counted from 0, as a log to watch', wholeNumber)
    .option('-o, --output <log>', 'where --keep writes it')
    .forcible()
    .examples(
      'simulate ambush.yaml',
      'simulate ambush.yaml --range short --keep 0 -o one-run.battle.jsonl',
      'simulate ambush.battle.jsonl --at 60',
    )
    .action(async (path: string, { json, keep, output, force, ...options }: Options) => {
      if ((keep === undefined) !== (output === undefined))
        throw new Failure('--keep and -o go together: which run to keep, and where to write it');
      await checkOutput({ output, force }, path);
      const timeline = await startingPoint(path, options.at);
      const kept = keep === undefined ? undefined : orFail(keptRun(timeline, keep, options));
      const simulation = await studyOnEveryCore(timeline, { kind: 'simulate', options });

      if (json) printJson(simulation);
      else printSimulation(timeline, simulation, options.at);
      if (!kept || output === undefined) return;
      await writeOutput({ output, force }, formatLog(kept.events));
      (json ? warn : print)(`Wrote run ${keep ?? 0} to ${output}. Receipt: ${kept.receipt}`);
    });

async function startingPoint(path: string, at: number | undefined): Promise<Timeline> {
  const bytes = await readBytes(path, LIMITS.logText);
  if (!holdsLog(bytes.toString())) {
    if (at !== undefined)
      throw new Failure(`${path}: --at is for a log, and this is a battle file`);
    const file = await readBattleFile(path, bytes);
    warnOf(file.warnings, path);
    const timeline = orFail(startBattle(file, { seed: 'simulation' }), path);
    await warnOfReserves(path, timeline, file.reserves);
    return timeline;
  }
  const { timeline } = await openLog(path, bytes);
  await warnOfReserves(path, timeline);
  if (at === undefined && timeline.fold.battle.ended)
    warn(`${path}: this battle has ended; add --at to play it on from an earlier event`);
  return timeline;
}

function printSimulation(
  timeline: Timeline,
  simulation: Simulation,
  at = timeline.length - 1,
): void {
  const { runs, assumptions } = simulation;
  const specs = timeline.fold.battle.ships.map(({ spec }) => spec);
  const { answers, length, ships } = simulationInWords(simulation, timeline.rules, specs);
  print(
    `${timeline.start.title}: ${counted(runs, 'run')}${at > 0 ? ` from event ${at}` : ''}`,
    colour.bold,
  );
  for (const { question, figure, aside } of answers)
    printBeside('  ', `${question}: ${figure} ${aside}`.trim());
  print(length);
  print();
  printTable(ships);
  print();
  print(assumptions, colour.dim);
}
