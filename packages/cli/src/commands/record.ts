import {
  awaited,
  type Change,
  type Pending,
  screenedEvents,
  screenedState,
  sees,
  tellPassage,
  type Timeline,
} from '@broadside/engine';
import { openRecording, type Uncut } from '../remote/open-recording';
import type { Recording } from '../remote/recording';
import { printChange, printPending } from '../terminal/change';
import { orFail } from '../terminal/failure';
import { print, printJson, printReceipt, warn } from '../terminal/output';
import { printVerdict } from '../terminal/verdict';
import type { Json } from './subcommand';

/** What `order`, `answer` and `reveal` share. */

type Submission = Parameters<Recording['submit']>[0];

/** Records a command in a log or through a seat's link, and tells what it added. */
export const record = (place: string, options: Json & Uncut, command: Submission): Promise<void> =>
  recordAs(place, options, () => Promise.resolve(command));

/** The same, for a command that is worked out once the battle has been read. */
export async function recordAs(
  place: string,
  { json, uncut }: Json & Uncut,
  commandFor: (timeline: Timeline) => Promise<Submission>,
): Promise<void> {
  const recording = await openRecording(place, { uncut });
  try {
    const command = await commandFor(recording.timeline);
    const change = orFail(await recording.submit(command), recording.name);
    if (json) printChangeAsJson(recording, change);
    else printChangeInWords(recording, change);
  } finally {
    recording.close();
  }
}

function printChangeInWords(recording: Recording, change: Change): void {
  printChange(change, recording.status?.sight);
  const { after, events } = change;
  printVerdict(after, after.length - events.length - 1, recording.status?.seat?.role !== 'player');
  if (change.pending) printAwaited(recording, change.pending);
  printReceipt(recording.timeline.receipt);
}

export function printAwaited({ timeline, status }: Recording, pending: Pending): void {
  const wait = status && awaited(status);
  if (!wait || wait.asked) return printPending(timeline, pending);
  const heard = sees(status.sight, pending.side);
  print(`Waiting for ${wait.who}.${heard ? ` ${pending.prompt}` : ''}`);
  if (wait.mayRollUncut) print('To roll the rest of this order without a cut, answer "uncut".');
}

function printChangeAsJson({ timeline, status }: Recording, { events, warnings }: Change): void {
  const side = status?.sight;
  warnings.forEach(warn);
  const heads = new Set(events.map(({ seq }) => timeline.headOf(seq)));
  const story = [...heads].map((seq) => ({ seq, text: tellPassage(timeline, seq, { side }).text }));
  const state = screenedState(timeline, side);
  printJson({
    events: screenedEvents(timeline, side, events),
    story,
    warnings,
    pending: state.pending,
    state,
    receipt: timeline.receipt,
  });
}
