import {
  deflated,
  type Exported,
  exportingBattle,
  type ExportOptions,
  finishInSlices,
  formatLog,
  type Review,
  unwrap,
} from '@broadside/engine';
import { catchError, EMPTY, fromEvent, lastValueFrom, takeUntil } from 'rxjs';
import type { JobWorker } from '../analysis/job-worker';
import type { Opened } from '../model/log-loader';
import { DESCRIPTIONS, type ShareFormat } from './formats';

export type Prepared = Exported | { readonly picture: Blob; readonly warnings: readonly string[] };

interface Means {
  readonly worker: JobWorker;
  readonly signal: AbortSignal;
  readonly progress: (share: number) => void;
}

/** Makes what the Share menu offers, without holding up the page. It throws a `Refusal` for options that do not fit. */
export async function prepare(
  { timelineIndex: { timeline }, text, damage }: Opened,
  format: ShareFormat,
  options: ExportOptions,
  means: Means,
): Promise<Prepared> {
  if (format === 'log') return { text: text ?? formatLog(timeline.events), warnings: [] };
  if (format === 'png' || format === 'gif') {
    const { pictureOf } = await import('../pictures/in-browser');
    const bytes = await pictureOf({ timeline, damage }, format, {
      ...options,
      review: (budget) => reviewWith(means, budget),
      signal: means.signal,
      onProgress: means.progress,
    });
    const picture = new Blob([bytes.slice()], { type: DESCRIPTIONS[format].mediaType });
    return { picture, warnings: [] };
  }
  const script = format === 'html' ? await pageScript() : {};
  const work = exportingBattle({ timeline, damage }, format, { ...options, ...script });
  return unwrap(await finishInSlices(work, { signal: means.signal, onProgress: means.progress }));
}

/** The script for an exported page. The browser packs it smaller than the engine does, and off the main thread. */
async function pageScript(): Promise<ExportOptions> {
  const { default: viewer } = await import('virtual:bundle');
  const stream = new Blob([viewer]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  return { viewer, deflate: (text) => (text === viewer ? packed : deflated(text)) };
}

/** The worker remembers the runs of the replay's own review. A battle that cannot be reviewed gives none. */
async function reviewWith({ worker, signal }: Means, budget: number): Promise<Review | undefined> {
  const estimates = worker.run('review', { budget }).pipe(
    takeUntil(fromEvent(signal, 'abort')),
    catchError(() => EMPTY),
  );
  return (await lastValueFrom(estimates, { defaultValue: undefined }))?.report;
}
