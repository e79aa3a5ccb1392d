import {
  type Awaited,
  awaited,
  headingLines,
  type History,
  pendingAt,
  reject,
  SCREEN_CAVEAT,
  type SeatView,
} from '@broadside/engine';
import { colour, print, printLines, printReceipt } from '../terminal/output';
import { Interrupted, Keyboard, Quit } from './keyboard';
import { Orders, vocabularyOf } from './orders';
import { Questions } from './questions';
import { Prompt, reportingRefusals } from './prompt';
import type { Recording } from '../remote/recording';
import { ranPromptCommand } from './prompt-commands';
import { ranTableLine } from './table-lines';

/** Records a battle until the input ends. All that it knows is in the log, so it can stop anywhere. */
export async function play(battle: Recording): Promise<void> {
  const prompt = new Prompt(
    battle,
    new Keyboard(() => vocabularyOf(battle.timeline, battle.status?.seat)),
  );
  const [orders, questions] = [new Orders(prompt), new Questions(prompt)];
  greet(prompt);
  try {
    for (;;) await takeTurn(prompt, orders, questions);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    prompt.close();
  }
  const advice = partingAdvice(battle.timeline);
  if (advice) print(advice);
  printReceipt(battle.timeline.receipt);
}

async function takeTurn(prompt: Prompt, orders: Orders, questions: Questions): Promise<void> {
  await prompt.catchUp();
  const { pending, recording } = prompt;
  const wait = pending && recording.status && awaited(recording.status);
  const other = wait && !wait.mayAnswer ? wait : undefined;
  if (other === undefined && (await questions.answerUnattended())) return;
  try {
    await reportingRefusals(() => {
      if (other !== undefined) return waitFor(other, prompt);
      return pending ? questions.ask(pending) : orders.take();
    });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
}

/** At a hosted table, waits while a question is someone else's. The sheets can be looked at meanwhile. */
async function waitFor({ who, mayRollUncut }: Awaited, prompt: Prompt): Promise<void> {
  const { keyboard, recording } = prompt;
  if (!keyboard.live && !mayRollUncut) return keyboard.waitUntil(recording.movedOn$);
  const question = `Waiting for ${who}${mayRollUncut ? '; "uncut" rolls without it' : ''}`;
  const line = await keyboard.ask(question, { until: recording.movedOn$ });
  const word = line.toLowerCase();
  if (await ranTableLine(prompt, line)) return;
  if (word === 'uncut') await prompt.record({ kind: 'answer', answer: word });
  else if (line !== '' && !ranPromptCommand(prompt, line))
    reject(`the order is waiting for ${who}`);
}

function greet(prompt: Prompt): void {
  const { timeline } = prompt;
  printLines(headingLines(timeline));
  print();
  prompt.recap(3);
  prompt.tellVerdict();
  print();
  const seat = prompt.recording.status?.seat;
  if (seat?.role === 'player')
    print(`You are ${seat.name ?? ''}, with ${whatIsHeld(timeline, seat)}.`);
  if (prompt.sight) print(SCREEN_CAVEAT, colour.dim);
  const ships = timeline.fold.battle.ships.map(({ id }) => id);
  print(`Ships: ${ships.join(', ')}.`, colour.dim);
  const reserves = prompt.recording.reserves.map(({ id }) => id);
  if (reserves.length > 0)
    print(`In reserve, until "join ID": ${reserves.join(', ')}.`, colour.dim);
  print('Type a ship and its order, or press Enter for menus. "help" says more.', colour.dim);
}

function whatIsHeld({ rules, fold }: History, { ships, characters }: SeatView): string {
  const held = fold.battle.ships.filter(({ id }) => ships.includes(id));
  const names = held.flatMap((ship) => {
    const own = (rules.people?.aboard(ship) ?? []).filter(({ id }) =>
      characters.some((one) => one.ship === ship.id && one.person === id),
    );
    return own.length > 0 ? own.map(({ name }) => `${name} of ${ship.id}`) : ship.id;
  });
  return names.join(', ');
}

function partingAdvice(history: History): string | undefined {
  const { battle, record } = history.fold;
  if (pendingAt(history)) return 'The order is saved so far, and "play" resumes at this question.';
  if (battle.ended && record.dice.kind === 'sealed')
    return 'The battle has ended. "reveal" lets everyone check the engine’s rolls.';
  return undefined;
}
