import { type EventOf, finish, isEvent, sameJson, type SeatClient } from '@broadside/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Moment, momentAt } from '../model/moment';
import { lineOf, passageOf } from '../model/telling';
import { type EventGroup, TimelineIndex } from '../model/timeline-index';
import { isOwnRoll } from './rolls';

type Roll = EventOf<'dice-rolled'>;

/** How long a player's own dice lie on the stage. */
const DICE_STAY_MS = 6000;

/** Saying Done only keeps the turns, and must not push a result out of sight. */
const isQuiet = ({ kind }: EventGroup): boolean => kind === 'done';

/** What has lately happened, as far as the game master's screen lets this seat see it. */
export class News implements ReactiveController {
  /** The moment to draw. */
  moment!: Moment;
  /** The event from which the stage animates. */
  since: number | undefined;
  /** This seat's rolls in the order that it last rolled in, for as long as they are on show. */
  landed: readonly Roll[] = [];

  #index: TimelineIndex | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost & { readonly client: SeatClient }) {
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** The page renders on the host's word, which follows each growth of the log and says who is asked. */
  hostUpdate(): void {
    const { live, status } = this.host.client;
    const { timeline } = live;
    const sides = status.sight;
    const known = this.#index?.timeline === timeline ? this.#index.length : timeline.length;
    if (this.#index?.timeline !== timeline || !sameJson(this.#index.sides ?? null, sides ?? null))
      this.#index = new TimelineIndex(timeline, sides);
    const index = this.#index;
    if (index.length === timeline.length) return;

    finish(index.catchUp());
    const step = index.steps.findLast((one) => !isQuiet(one)) ?? index.step(0);
    this.moment = momentAt(index, step.end);
    if (step.end >= known) this.since = Math.max(known, step.seq) - 1;
    this.#landDiceFrom(known);
  }

  /** The very end of the log, which `moment` may stop short of. */
  get present(): Moment {
    return momentAt(this.moment.timelineIndex, this.moment.length - 1);
  }

  /** The last few steps that are worth telling and still stand, the latest first. */
  latest(count: number): EventGroup[] {
    const { timelineIndex, timeline } = this.moment;
    const stands = (step: EventGroup): boolean => timeline.retractedBy(step.seq) === undefined;
    return timelineIndex.steps
      .filter((step) => !isQuiet(step) && stands(step))
      .slice(-count)
      .reverse();
  }

  readonly sees = (id: string): boolean => {
    const { timeline, timelineIndex } = this.moment;
    return timeline.fold.battle.ships.some((ship) => ship.id === id && timelineIndex.sees(ship));
  };

  line({ seq }: EventGroup): ReturnType<typeof lineOf> {
    return lineOf(this.moment.timeline, seq, undefined, this.moment.timelineIndex.sides);
  }

  passage({ seq }: Pick<EventGroup, 'seq'>): string {
    return passageOf(this.moment.timeline, seq, this.moment.timelineIndex.sides);
  }

  rolls({ seq, end }: Pick<EventGroup, 'seq' | 'end'>): Roll[] {
    return this.moment.timeline
      .between(seq, end)
      .filter((event) => isEvent(event, 'dice-rolled'))
      .filter(({ data }) => this.sees(data.ship));
  }

  clearDice(): void {
    this.landed = [];
    this.host.requestUpdate();
  }

  #landDiceFrom(first: number): void {
    const { timeline, length } = this.moment;
    const ownFrom = (seq: number, end: number): Roll[] =>
      this.rolls({ seq, end }).filter((roll) =>
        isOwnRoll(timeline, this.host.client.status.seat, roll),
      );
    const fresh = ownFrom(first, length - 1).at(-1);
    if (!fresh) return;
    this.landed = ownFrom(timeline.headOf(fresh.seq), fresh.seq);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clearDice(), DICE_STAY_MS);
  }
}
