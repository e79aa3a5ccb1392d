import {
  type Audit,
  auditing,
  finish,
  type Log,
  type LogEvent,
  readingLog,
  type Receipt,
  unwrap,
} from '@broadside/engine';

/** The first job brings a log's text. Any job may bring the events that it has gained. */
export interface Job {
  readonly id: number;
  readonly text?: string | undefined;
  readonly events: readonly LogEvent[];
  readonly receipts: readonly Receipt[];
}

/** A verdict, or how far off one is. */
export type Finding =
  | { readonly audit: Audit; readonly share?: never }
  | { readonly audit?: never; readonly share: number };

export interface Report {
  readonly id: number;
  readonly finding: Finding;
}

/** Reading's part of the whole job. */
const READING = 0.3;

/** What broadside.js does when it is run as a worker. */
export function serveAudits(): void {
  let log: Log | undefined;
  addEventListener('message', ({ data: { id, text, events, receipts } }: MessageEvent<Job>) => {
    const send = (finding: Finding): void => postMessage({ id, finding } satisfies Report);
    log ??= unwrap(finish(readingLog(text ?? ''), (share) => send({ share: share * READING })));
    log.timeline.append(events);
    const work = auditing(log, receipts);
    send({ audit: finish(work, (share) => send({ share: READING + share * (1 - READING) })) });
  });
  postMessage('ready');
}
