import { formatPool } from '../dice/pool';
import type { Timeline } from '../log/timeline';
import { sameJson } from '../base/hash';
import {
  type DataOf,
  type EventOf,
  type EventType,
  isEvent,
  type LogEvent,
} from '../events/events';
import { drive, type Due, type Run } from '../driver/driver';
import { checkLogEvent } from '../commands/log-rules';
import { amendmentOf } from '../driver/prior-answers';
import { dueAgain } from '../driver/redo';
import { attempt, causesOf, reject, unwrap } from '../base/result';
import { checkStated } from '../rules/stated';
import { differences } from './differences';
import type { Fault } from './fault';
import { isFault } from '../kit/fault';

/**
 * Plays an order again from its recorded decisions and rolls, or checks an event about the log.
 * Gives the first place where the rules would have given something else.
 */
export function rulesFault(timeline: Timeline, event: LogEvent): Fault | undefined {
  const head = event as EventOf<EventType>;
  if (timeline.rules.missing && !ABOUT_DICE.has(head.type)) return undefined;
  const checked = attempt(() => checkPassage(timeline, head));
  if (checked.ok) return checked.value;
  // A mistake in the game's file says nothing against the log.
  if (isFault(checked)) unwrap(checked);
  const causes = causesOf(checked.problems);
  if (head.type === 'order-given')
    return fault(head.seq, `the rules do not allow this order: ${causes}`);
  return { seq: head.seq, check: ABOUT_DICE.has(head.type) ? 'dice' : 'rules', message: causes };
}

const ABOUT_DICE = new Set(['dice-revealed', 'dice-sealed', 'phrase-added', 'chain-committed']);

const fault = (seq: number, message: string): Fault => ({ seq, check: 'rules', message });

function checkPassage(timeline: Timeline, head: EventOf<EventType>): Fault | undefined {
  if (head.type === 'battle-started') checkStart(timeline, head.data);
  else checkPlace(timeline, head);
  // What follows a chain belongs to the passage before it, and is checked with that.
  if (head.type === 'chain-committed') return undefined;

  let next = head.seq + 1;
  if (head.type === 'order-given') {
    checkStated(timeline.rules, head.data.order, timeline.start.diceFrom);
    const run = drive(timeline, head);
    next = run.next;
    const event = timeline.eventAt(next);
    // An undo may cut an order short.
    if (run.ended === 'diverged' && event && !isEvent(event, 'order-retracted'))
      return fault(next, divergence(run, event));
  }
  while (isEvent(timeline.eventAt(next), 'chain-committed')) next++;
  const stray = timeline.eventAt(next);
  return stray?.cause === undefined
    ? undefined
    : fault(next, `the log has a ${stray.type} event here, but the rules give none`);
}

function checkStart({ rules }: Timeline, { ships, sheets }: DataOf<'battle-started'>): void {
  if (sheets.length !== ships.length)
    reject(`there are ${sheets.length} sheets for ${ships.length} ships`);
  ships.forEach((spec, index) => {
    const found = differences(sheets[index], rules.sheetOf(spec));
    if (found)
      reject(`the starting sheet of ${spec.id} does not follow from its definition: ${found}`);
  });
}

function checkPlace(timeline: Timeline, head: EventOf<EventType>): void {
  const before = head.seq - 1;
  const { redo } = timeline.foldAt(before).record;
  if (redo && head.type !== 'chain-committed') {
    const { entry, checked } = dueAgain(timeline, before, redo);
    const corrected = redo.amendment === before && amendmentOf(timeline, redo)?.to;
    if (corrected && !checked.ok)
      reject(`the corrected order is not legal: ${checked.problems[0]?.message ?? ''}`);
    if (entry.type !== head.type)
      reject(
        `the amendment at event ${redo.amendment} gives ${entry.type} here, but the log has ${head.type}`,
      );
    if (!sameJson(head.data, entry.data))
      reject(`it is not the one that the amendment gives: ${differences(head.data, entry.data)}`);
  }
  checkLogEvent(timeline, before, head);
}

function divergence(
  { due, expected, problems }: Run & { ended: 'diverged' },
  event: LogEvent,
): string {
  if (problems) return causesOf(problems);
  if (expected?.type !== event.type)
    return `the log has ${inWords(event)} here, but the rules give ${dueInWords(due)}`;
  return `in ${inWords(event)}, ${differences(event.data, expected.data) || 'the cause is not the order that it belongs to'}`;
}

function inWords(event: LogEvent): string {
  return isEvent(event, 'dice-rolled')
    ? `the ${event.data.source} ${event.data.name} roll`
    : event.type;
}

function dueInWords(due: Due): string {
  if (due.kind === 'outcome') return due.type;
  return due.kind === 'roll'
    ? `a ${due.request.name} roll of ${formatPool(due.request)}`
    : `a choice of ${due.question.name}`;
}
