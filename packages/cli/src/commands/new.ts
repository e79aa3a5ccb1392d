import { commitmentOf, formatLog, formatTime, startBattle, tellPassage } from '@broadside/engine';
import { readFleet } from '../files/read';
import { saveReserves } from '../files/reserves';
import { SecretFiles } from '../files/secrets';
import { checkOutput, type Output, writeOutput } from '../files/write';
import { orFail } from '../terminal/failure';
import { print, printReceipt, warn } from '../terminal/output';
import { Subcommand } from './subcommand';

export const newCommand = (): Subcommand =>
  new Subcommand('new', 'start a log to record into, with sealed dice')
    .writesNewLog()
    .description(
      'Starts a log with a battle file’s ships and none of its orders. The dice are sealed: their secret is kept in your data folder, or under BROADSIDE_HOME, until "reveal".',
    )
    .argument('<battle>', 'a battle file, in YAML or JSON')
    .option(
      '--seed <text>',
      'seed the dice in place of sealing them; anyone with the log can then foresee them',
    )
    .examples('new ambush.yaml -o tonight.battle.jsonl')
    .action(async (path: string, options: Output & { seed?: string }) => {
      const { seed, output } = options;
      await checkOutput(options, path);
      const file = await readFleet(path);
      if (file.seed !== undefined)
        warn(
          `${path}: its seed is ignored, because ${seed === undefined ? 'the dice are sealed' : '--seed is given'}`,
        );

      const secrets = new SecretFiles(output);
      const secret = secrets.fresh();
      const commitment = commitmentOf(secret);
      const timeline = orFail(
        startBattle(file, seed === undefined ? { commitment } : { seed }, formatTime(Date.now())),
      );
      if (seed === undefined) await secrets.save(commitment, secret);
      await saveReserves(output, timeline, file.reserves);
      await writeOutput(options, formatLog(timeline.events));

      print(tellPassage(timeline, 0).text);
      if (seed === undefined)
        print(
          `The secret is in ${secrets.placeOf(commitment)}. Keep it to yourself until you reveal it.`,
        );
      print(
        `Record the battle with "broadside play ${output}", or an order at a time with "broadside order".`,
      );
      printReceipt(timeline.receipt);
    });
