import {
  checkSelection,
  checkUnaltered,
  counted,
  selectedHeads,
  finish,
  isEvent,
  type Log,
  reject,
  type Review,
  type Selection,
} from '@broadside/engine';
import { momentAt } from '../model/moment';
import { type EventGroup, TimelineIndex } from '../model/timeline-index';
import { animate } from './animation';
import { battleCard, CARD, orderCard } from './card';
import { type Renderer, toDocument } from './renderer';

export type PictureFormat = 'png' | 'gif';

/** Nobody would watch a longer animation to its end, and no chat would take it. */
const MOST_ORDERS_IN_A_GIF = 500;
/** A card is not kept waiting: it gets this much of a review's usual budget. */
const REVIEW_BUDGET = 0.15;

export interface PictureOptions extends Selection {
  /** For a png: show the order that this event is part of, in place of the whole battle. */
  readonly at?: number | undefined;
  /** For a png of the whole battle: estimates its chances, if that can be done. */
  readonly review?: (budget: number) => Promise<Review | undefined>;
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Draws a battle as a PNG or a GIF. It throws a `Refusal` if the options do not suit the format or the log. */
export async function drawPicture(
  { timeline, damage }: Log,
  format: PictureFormat,
  renderer: Renderer,
  options: PictureOptions = {},
): Promise<Uint8Array> {
  checkUnaltered(timeline);
  checkOptions(format, options);
  const { at, signal, onProgress } = options;
  if (at !== undefined) timeline.checkSeq(at);
  const timelineIndex = new TimelineIndex(timeline);
  finish(timelineIndex.catchUp());
  const caveats = [
    timeline.fold.record.forkOf !== null && 'A what-if, not the battle as it was played.',
    !!damage && `The log is damaged after event ${timeline.length - 1}.`,
  ].filter((caveat) => caveat !== false);
  const subject = { timelineIndex, textWidth: renderer.textWidth, caveats };

  if (format === 'gif') {
    return animate(subject, ordersToShow(timelineIndex, options), renderer, (share) => {
      signal?.throwIfAborted();
      onProgress?.(share);
    });
  }
  const drawing =
    at === undefined
      ? battleCard(subject, await options.review?.(REVIEW_BUDGET))
      : orderCard(subject, momentAt(timelineIndex, timelineIndex.stepAt(at).end));
  return renderer.png(toDocument(drawing, CARD, renderer));
}

function checkOptions(format: PictureFormat, { at, from, to, round, side }: PictureOptions): void {
  if (side !== undefined)
    reject('a picture shows every side, so it cannot be made for one side only');
  if (format === 'gif' && at !== undefined) {
    reject(
      'a gif shows a run of orders: choose its first and last event, or make a png of this one',
    );
  }
  if (format === 'png' && (from ?? to ?? round) !== undefined) {
    reject('a png shows the whole battle or one order: for a run of orders, make a gif');
  }
}

/** The selected orders that still stand. */
function ordersToShow(timelineIndex: TimelineIndex, selection: Selection): EventGroup[] {
  const { timeline } = timelineIndex;
  const orders = selectedHeads(timeline, checkSelection(timeline, selection))
    .filter((seq) => isEvent(timeline.eventAt(seq), 'order-given'))
    .filter((seq) => timeline.retractedBy(seq) === undefined)
    .map((seq) => timelineIndex.stepAt(seq));
  if (orders.length === 0) reject('there is no order to animate in this part of the battle');
  if (orders.length > MOST_ORDERS_IN_A_GIF) {
    const length = counted(orders.length, 'order');
    reject(
      `a gif can show at most ${MOST_ORDERS_IN_A_GIF} orders, and this is ${length}: choose a part of the battle`,
    );
  }
  return orders;
}
