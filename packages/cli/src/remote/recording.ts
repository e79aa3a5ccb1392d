import {
  type AutoOptions,
  type Change,
  type Command,
  type TablePolicy,
  type TableRoute,
  type Receipt,
  type Result,
  type SeatStatus,
  type Timeline,
} from '@broadside/engine';
import type { Observable } from 'rxjs';

/** A battle that can be added to: a log on this machine, or a seat at a hosted table. */
export interface Recording {
  /** What to call it in a message. A seat's link is a secret, so a seat has no name here. */
  readonly name?: string;
  readonly timeline: Timeline;
  readonly status?: SeatStatus;
  /** The ships that a `join` can bring in from here. */
  readonly reserves: readonly { readonly id: string }[];
  /** Any other request to the host, if there is one. It throws a `Refusal`. */
  send?(route: TableRoute, body: object): Promise<void>;
  /** Emits whenever the battle moves on, whoever moved it. */
  readonly movedOn$: Observable<unknown>;
  /** Catches up with other writers. It throws a `Refusal` if nothing more can be recorded. */
  refresh(): Promise<void>;
  /** Records a command. With `ifHead` it is refused if the log has moved on from that event. */
  submit(
    command: Command | ((timeline: Timeline) => Command),
    ifHead?: Receipt,
  ): Promise<Result<Change>>;
  /** Records what the autopilot does with these options. A host has a policy of its own. */
  auto(options: AutoOptions, policy: TablePolicy): AsyncIterable<Result<Change>>;
  close(): void;
}
