import { type Log, quoted, type Review, reviewOf } from '@broadside/engine';
import { drawPicture, type PictureFormat, type PictureOptions } from '@broadside/viewer/pictures';
import { resvgRenderer } from '../pictures/resvg';
import { progressLine } from '../terminal/progress';
import { studyOnEveryCore } from '../workers/studies';

/** The `png` and `gif` of `export`, which imports this on demand since it brings the whole stage. */
export async function exportPicture(
  log: Log,
  format: PictureFormat,
  options: PictureOptions,
): Promise<{ content: Uint8Array; warnings: string[] }> {
  const { timeline } = log;
  const review = async (budget: number): Promise<Review | undefined> =>
    reviewOf(timeline).ok
      ? studyOnEveryCore(timeline, { kind: 'review', options: { budget } })
      : undefined;
  let lacking = '';
  const renderer = resvgRenderer((character) => (lacking += character));
  const progress = progressLine('Drawing');
  const content = await drawPicture(log, format, renderer, {
    ...options,
    review,
    onProgress: progress.show,
  }).finally(progress.clear);

  if (lacking === '') return { content, warnings: [] };
  const advice = "The viewer's Share menu draws pictures with your own fonts";
  const warning = `the typeface lacks ${quoted(lacking)}, so that is spelt in Latin letters. ${advice}`;
  return { content, warnings: [warning] };
}
