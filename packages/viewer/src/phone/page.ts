import type { SeatStatus } from '@broadside/engine';
import type { News } from './news';
import type { Player, PlayersPage } from './player';

/** The page, as its parts see it. */
export interface Page extends PlayersPage {
  readonly status: SeatStatus;
  readonly news: News;
  /** Absent for a watcher, and for a seat that has been stopped. */
  readonly player: Player | undefined;
  /** They have seen the verdict, and the table plays on. */
  playingOn: boolean;
  /** The verdict stands in place of their orders. */
  readonly decided: boolean;
  /** An order is being rolled, and waits for nobody. */
  readonly rolling: boolean;
  readonly renderRoot: ParentNode;
  /** Why the last thing that they did failed, and any warning about it. */
  problems(): unknown;
}

/** What rises over the page when it is asked for. A turn needs none of it. */
export interface Drawer {
  readonly title: string;
  readonly body: unknown;
  /** It stays in view under the body. */
  readonly foot?: unknown;
}
