import {
  changesBetween,
  decide,
  NEXT_ROUND,
  previewAmendment,
  previewOrder,
  readOrderText,
  screenedPreview,
  type Timeline,
  whoWasNotDone,
} from '@broadside/engine';
import { openSeen, type SeenLog } from '../files/read';
import { Cancelled } from '../play/fields';
import { Keyboard, Quit } from '../play/keyboard';
import { missingDiceOf, withMissingDice } from '../play/missing-dice';
import { isNextRound } from '../play/orders';
import type { Uncut } from '../remote/open-recording';
import { isAmendment, printChange } from '../terminal/change';
import { printPreview } from '../terminal/preview';
import { Failure, orFail } from '../terminal/failure';
import { print, printJson, warn, warnOf } from '../terminal/output';
import { recordAs } from './record';
import { type Json, Subcommand } from './subcommand';

interface Options extends Json, Uncut {
  readonly ask?: boolean;
  readonly dryRun?: boolean;
}

export const orderCommand = (): Subcommand =>
  new Subcommand('order', 'add one order to a log')
    .description(
      'Adds one order to a log and tells what happened. It waits its turn if another program is writing.',
    )
    .addsToLog()
    .argument('<order>', 'the order, as YAML or JSON, or in the short form of "play"')
    .option('--ask', 'stop at each roll or choice that the order lacks; go on with "answer"')
    .option(
      '--dry-run',
      'show the pools and odds, or what an amendment would change; draw and write nothing',
    )
    .uncut()
    .json()
    .examples(
      `order night.battle.jsonl '{do: fire, ship: isd, weapon: turbolasers, target: liberty, range: short}'`,
      'order night.battle.jsonl "isd fire turbolasers liberty short"',
      'order night.battle.jsonl undo',
      'order night.battle.jsonl next-round',
      `order night.battle.jsonl '{do: amend, seq: 12, set: {range: long}, why: we mismeasured}' --dry-run`,
    )
    .action(async (path: string, text: string, options: Options) => {
      if (options.dryRun) {
        const log = await openSeen(path);
        const { timeline } = log;
        const order = isNextRound(text.trim(), timeline)
          ? NEXT_ROUND.order
          : orderIn(text, timeline);
        return tryOut(path, log, order, options);
      }
      await recordAs(path, options, async (seen) => {
        if (isNextRound(text.trim(), seen)) {
          whoWasNotDone(seen).forEach(warn);
          return { ...NEXT_ROUND, ask: options.ask };
        }
        const typed = orderIn(text, seen);
        const order = options.ask ? await askForDice(seen, typed) : typed;
        return (timeline) => ({
          kind: 'order',
          // Another program may have written first, and a short form's words depend on the battle.
          order: order === typed ? orFail(readOrderText(timeline, text), 'the order').order : order,
          ask: options.ask,
        });
      });
    });

function orderIn(text: string, timeline: Timeline): unknown {
  const { order, warnings } = orFail(readOrderText(timeline, text), 'the order');
  warnOf(warnings, 'the order');
  return order;
}

/** An amendment is written whole or not at all, so the dice that it lacks cannot wait for `answer`. */
async function askForDice(timeline: Timeline, order: unknown): Promise<unknown> {
  const missing = missingDiceOf(timeline, order);
  if (!missing) return order;
  if (!process.stdin.isTTY) {
    const more = `more: [{seq: ${missing.seq}, roll: ${missing.roll}, faces: […]}]`;
    const engine = timeline.start.diceFrom === 'any' ? ', or without --ask for engine dice' : '';
    throw new Failure(
      `${missing.prompt} Nothing was written. Give the amendment again with ${more}${engine}.`,
    );
  }
  const keyboard = new Keyboard(() => []);
  try {
    return await withMissingDice(timeline, order, keyboard);
  } catch (error) {
    if (error instanceof Cancelled || error instanceof Quit)
      throw new Failure('nothing was written');
    throw error;
  } finally {
    keyboard.close();
  }
}

function tryOut(
  path: string,
  { timeline, sight }: SeenLog,
  order: unknown,
  { ask, json }: Options,
): void {
  const whole = orFail(previewOrder(timeline, order, { ask }), path);
  const preview = screenedPreview(timeline, whole, sight);
  // An order with rolls is not played even on trial. Any other shows what it would do, which tells of every sheet.
  const trial =
    whole.rolls.length > 0 || sight
      ? undefined
      : orFail(decide(timeline, { kind: 'order', order }, { withoutDrawing: true }), path);
  const needsDice = trial?.pending?.prompt;
  if (json) {
    const changes =
      trial && !needsDice
        ? changesBetween(timeline.rules, timeline.fold.battle, trial.after.fold.battle)
        : null;
    const amendment = previewAmendment(timeline, order);
    const { skipped = [], missing = null } = amendment.ok ? amendment.value : {};
    return printJson({ ...preview, changes, needsDice: needsDice ?? null, skipped, missing });
  }
  printPreview(timeline, preview, order);
  if (trial) printChange(trial);
  if (needsDice && isAmendment(trial.events[0])) {
    const open =
      trial.pending.kind === 'choice' ? 'a new choice' : 'dice that are yet to be thrown';
    print(`From there on it depends on ${open}. ${needsDice}`);
  }
  print('This was a dry run: nothing was drawn or written.');
}
