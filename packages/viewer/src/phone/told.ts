import { type EventOf, type Headline, isEvent } from '@broadside/engine';
import type { Moment } from '../model/moment';
import { lineOf, passageOf } from '../model/telling';
import type { EventGroup } from '../model/timeline-index';

export const lineFor = ({ timeline }: Moment, step: EventGroup): Headline =>
  lineOf(timeline, step.seq);
export const passageFor = ({ timeline }: Moment, step: EventGroup): string =>
  passageOf(timeline, step.seq);
export const rollsSeenIn = ({ timeline }: Moment, step: EventGroup): EventOf<'dice-rolled'>[] =>
  timeline.between(step.seq, step.end).filter((event) => isEvent(event, 'dice-rolled'));
