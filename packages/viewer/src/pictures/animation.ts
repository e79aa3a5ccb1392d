import { counted, type Headline } from '@broadside/engine';
import { type Drawing, el, ink, placedAt } from '../drawing/svg';
import { drawLine } from '../drawing/text';
import { momentAt } from '../model/moment';
import { lineOf } from '../model/telling';
import type { EventGroup } from '../model/timeline-index';
import { drawStage } from '../stage/draw-stage';
import { type Scene, sceneOf, viewBoxOf } from '../stage/scene';
import { headlineBlock } from './column';
import { GifWriter } from './gif-writer';
import { drawInFlight, hasMotion } from './in-flight';
import { type Format, type Renderer, toDocument } from './renderer';
import { stillAt, type Subject } from './subject';

const ANIMATION: Format = { width: 640, height: 432, zoom: 1.25 };
const STAGE = { width: ANIMATION.width, height: 368 };

/** The shares of a shot's flight at which a frame is drawn. */
const IN_FLIGHT = [0.25, 0.55, 0.85];
/** How long a frame is shown. A caption stays for as long as it takes to read. */
const MS = { inFlight: 90, least: 700, perLetter: 20, most: 2600, atEitherEnd: 2200 };
/** Frames of flight are left out while the file is over this, so that 100 orders stay within 8 MB. */
const BYTES_PER_ORDER = 70_000;
/** So many frames are being drawn, on as many cores as the renderer has, while an earlier one is written. */
const FRAMES_AT_ONCE = 4;

/** These orders as a GIF, each with its caption. `onOrder` is told the share done, and may throw to stop. */
export async function animate(
  subject: Subject,
  orders: readonly EventGroup[],
  renderer: Renderer,
  onOrder: (share: number) => void,
): Promise<Uint8Array> {
  const { timelineIndex, textWidth } = subject;
  const { timeline } = timelineIndex;
  const surface = { ...STAGE, textWidth };
  const gif = new GifWriter(ANIMATION.width * ANIMATION.zoom, ANIMATION.height * ANIMATION.zoom);
  const drawing: { pixels: Promise<Uint8Array>; ms: number }[] = [];
  const write = async (frames: typeof drawing): Promise<void> => {
    for (const { pixels, ms } of frames) gif.addFrame(await pixels, ms);
  };
  const add = (scene: Scene, stage: Drawing, caption: Drawing, ms: number): Promise<void> => {
    // The caption covers what overflows, and clipping it would take longer than all the drawing.
    const view = el('svg', { ...STAGE, viewBox: viewBoxOf(scene), overflow: 'visible' }, stage);
    drawing.push({ pixels: renderer.pixels(toDocument([view, caption], ANIMATION, renderer)), ms });
    return write(drawing.splice(0, drawing.length - FRAMES_AT_ONCE));
  };

  let from = sceneOf(stillAt(timelineIndex, (orders[0]?.seq ?? 1) - 1), surface);
  const about = `${timeline.rules.name} · ${counted(orders.length, 'order')}`;
  const title = drawCaption(
    { text: timeline.start.title, result: about, tone: 'plain' },
    0,
    subject,
  );
  await add(from, drawStage(from), title, MS.atEitherEnd);

  for (const [index, { seq, end }] of orders.entries()) {
    const to = sceneOf(momentAt(timelineIndex, end), surface);
    const line = lineOf(timeline, seq);
    const done = (index + 1) / orders.length;
    if (hasMotion(from, to) && gif.size < BYTES_PER_ORDER * (index + 1)) {
      const caption = drawCaption({ ...line, result: '' }, done, subject);
      for (const share of IN_FLIGHT)
        await add(to, drawInFlight(from, to, share), caption, MS.inFlight);
    }
    const reading = Math.min(MS.most, MS.least + MS.perLetter * (line.text + line.result).length);
    const pause = done === 1 ? MS.atEitherEnd : 0;
    await add(to, drawStage(to), drawCaption(line, done, subject), reading + pause);
    onOrder(done);
    from = to;
  }
  await write(drawing);
  return gif.finish();
}

/** The strip under the stage, with a line along its top for the share of the orders that is `done`. */
function drawCaption(line: Headline, done: number, { textWidth, caveats }: Subject): Drawing {
  const { width } = ANIMATION;
  const words = headlineBlock(line, { size: 16, maxHeight: 44 }, { width: width - 28, textWidth });
  const warning = { fill: ink('accent'), 'text-anchor': 'end' };
  return placedAt(
    { x: 0, y: STAGE.height },
    el('rect', { width, height: ANIMATION.height - STAGE.height, fill: ink('panel') }),
    el('rect', { width, height: 2, fill: ink('line') }),
    el('rect', { width: width * done, height: 2, fill: ink('accent') }),
    placedAt({ x: 14, y: 11 }, words.drawing),
    drawLine(caveats.join(' '), { size: 9 }, width - 8, 52, warning),
  );
}
