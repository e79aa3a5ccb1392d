import {
  type EventOf,
  finish,
  isEvent,
  type SeatStatus,
  type Timeline,
  type LiveLog,
} from '@broadside/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Subscription } from 'rxjs';
import { type Moment, momentAt } from '../model/moment';
import { type EventGroup, TimelineIndex } from '../model/timeline-index';
import { isOwnRoll } from './rolls';

/** How long a player's own dice lie on the stage. */
const DICE_STAY_MS = 6000;

/** Steps that only keep the turns, and would push a result out of sight. */
const isQuiet = ({ kind }: EventGroup): boolean => ['done', 'chain-committed'].includes(kind);

/** What has lately happened in a seat's copy of the log: the moment to draw, and any dice that have just landed. */
export class News implements ReactiveController {
  moment!: Moment;
  /** The event from which the stage animates. */
  since: number | undefined;
  /** This seat's rolls in the order that it last rolled in, for as long as they are on show. */
  landed: readonly EventOf<'dice-rolled'>[] = [];

  #subscription: Subscription | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly source: () => { readonly live: LiveLog; readonly status: SeatStatus },
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    let index: TimelineIndex | undefined;
    this.#subscription = this.source().live.updates$.subscribe(({ timeline }) => {
      const known = index?.timeline === timeline ? index.length : undefined;
      if (index?.timeline !== timeline) index = new TimelineIndex(timeline);
      finish(index.catchUp());
      const step = index.steps.findLast((one) => !isQuiet(one)) ?? index.step(0);
      if (known === undefined || step.end >= known)
        this.since = known === undefined ? undefined : Math.max(known, step.seq) - 1;
      this.moment = momentAt(index, step.end);
      if (known !== undefined) this.#noteRolls(timeline, known);
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#subscription?.unsubscribe();
    clearTimeout(this.#timer);
  }

  /** The last few steps that are worth telling and still stand, the latest last. */
  latest(count: number): EventGroup[] {
    const { timelineIndex, timeline } = this.moment;
    const stands = (step: EventGroup): boolean => timeline.retractedBy(step.seq) === undefined;
    return timelineIndex.steps.filter((step) => !isQuiet(step) && stands(step)).slice(-count);
  }

  /** The very end of the log, which `moment` may stop short of. */
  get present(): Moment {
    return momentAt(this.moment.timelineIndex, this.moment.length - 1);
  }

  clearDice(): void {
    this.landed = [];
    this.host.requestUpdate();
  }

  #noteRolls(timeline: Timeline, from: number): void {
    const { seat } = this.source().status;
    const ownFrom = (first: number, last: number): EventOf<'dice-rolled'>[] =>
      timeline
        .between(first, last)
        .filter((event) => isEvent(event, 'dice-rolled'))
        .filter((roll) => isOwnRoll(timeline, seat, roll));
    const fresh = ownFrom(from, timeline.length - 1).at(-1);
    if (!fresh) return;
    this.landed = ownFrom(timeline.headOf(fresh.seq), fresh.seq);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clearDice(), DICE_STAY_MS);
  }
}
