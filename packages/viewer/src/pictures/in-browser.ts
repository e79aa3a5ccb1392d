import type { Log } from '@broadside/engine';
import { textWidthIn } from '../drawing/in-page';
import { drawPicture, type PictureFormat, type PictureOptions } from './picture';
import type { Renderer } from './renderer';

/** An SVG image cannot use a page's web fonts, so pictures keep to fonts that are installed. */
const FONT_FAMILY = 'system-ui, sans-serif';

/** A PNG or GIF of a battle, drawn by this browser. */
export const pictureOf = (
  log: Log,
  format: PictureFormat,
  options?: PictureOptions,
): Promise<Uint8Array> => drawPicture(log, format, canvasRenderer(), options);

/** Each picture has a canvas of its own, since several frames are drawn at once. */
async function painted(svg: string): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser cannot draw pictures');
  context.drawImage(image, 0, 0);
  return context;
}

const canvasRenderer = (): Renderer => ({
  fontFamily: FONT_FAMILY,
  textWidth: textWidthIn(FONT_FAMILY),
  async png(svg) {
    const blob = await (await painted(svg)).canvas.convertToBlob();
    return new Uint8Array(await blob.arrayBuffer());
  },
  async pixels(svg) {
    const context = await painted(svg);
    const { width, height } = context.canvas;
    return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  },
});
