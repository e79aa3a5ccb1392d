import { joinIn, readOrderText, reject, takeBackFor, unwrap } from '@broadside/engine';
import { colour, print } from '../terminal/output';
import type { Prompt } from './prompt';

/** The lines that are taken whoever is being asked: taking back, remarks, and bringing in a reserve. */

/** Carries a line out if it is one of them, and says whether it was. */
export async function ranTableLine(prompt: Prompt, line: string): Promise<boolean> {
  const { recording, pending, timeline } = prompt;
  const { role } = recording.status?.seat ?? {};
  const word = line.toLowerCase();
  const join = recording.reserves.length > 0 && joinIn(line);
  const recordLine = (): Promise<void> =>
    prompt.record({ kind: 'order', order: unwrap(readOrderText(timeline, line)).order });
  if (join) await prompt.record({ kind: 'order', order: join });
  else if (role === 'player' && word === 'undo') await takeBack(prompt);
  else if (pending && /^undo\b/.test(word)) await recordLine();
  else if (role === 'gm' && (word === 'grant' || word === 'refuse'))
    await answerTakeBack(prompt, word === 'grant');
  else if (role && pending && /^(note|dispute)\s/.test(word)) {
    await recordLine();
    print('It goes into the log once this order ends.', colour.dim);
  } else return false;
  return true;
}

async function takeBack(prompt: Prompt): Promise<void> {
  const { recording, timeline } = prompt;
  const { seq, free } =
    takeBackFor(timeline, recording.status?.seat ?? {}) ??
    reject('you have no order in this round to take back');
  if (free) return prompt.record({ kind: 'order', order: 'undo' });
  await recording.send?.('take-back', { seq });
  print(`Play has gone on since order ${seq}, so the game master is asked to take it back.`);
}

async function answerTakeBack({ recording }: Prompt, granted: boolean): Promise<void> {
  const { seq } =
    recording.status?.table?.takeBacks[0] ?? reject('nobody is asking to take an order back');
  await recording.send?.('grant', { seq, granted });
}
