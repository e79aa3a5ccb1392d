import {
  type Command,
  formatProblem,
  type Pending,
  pendingAt,
  type Preview,
  previewOrder,
  type Receipt,
  Refusal,
  screenedPreview,
  type Sight,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import type { Recording } from '../remote/recording';
import { printNews, printSince } from '../terminal/change';
import { complain, print, warn } from '../terminal/output';
import { printVerdict } from '../terminal/verdict';
import type { Keyboard } from './keyboard';

/** A battle at the prompt: its log, the keyboard, and how much of the story has been told. */
export class Prompt {
  /** The last event that has been told. A command is recorded only if the log still ends there. */
  #told: Receipt;
  /** The order that the game master was last told someone wants back. */
  #takeBack: number | undefined;

  constructor(
    readonly recording: Recording,
    readonly keyboard: Keyboard,
  ) {
    this.#told = recording.timeline.head;
  }

  get timeline(): Timeline {
    return this.recording.timeline;
  }

  /** The roll or choice that an unfinished order waits for. */
  get pending(): Pending | null {
    return pendingAt(this.timeline);
  }

  get sight(): Sight {
    return this.recording.status?.sight;
  }

  /** An order's pools and chances, as far as they may be seen from here. It throws a `Refusal`. */
  preview(order: unknown): Preview {
    const whole = unwrap(previewOrder(this.timeline, order, { ask: true }));
    return screenedPreview(this.timeline, whole, this.sight);
  }

  /** Reads what other programs have added to the log, and tells all that has not been told. */
  async catchUp(): Promise<void> {
    await this.recording.refresh();
    const { timeline } = this;
    if (timeline.eventAt(this.#told.seq)?.hash === this.#told.hash)
      printSince(timeline, this.#told.seq + 1, this.sight);
    else {
      warn('another program has replaced the log');
      this.recap(1);
    }
    this.tellVerdict(Math.min(this.#told.seq, timeline.length - 1));
    this.#told = timeline.head;
    this.#tellTakeBack();
  }

  #tellTakeBack(): void {
    const { seat, table } = this.recording.status ?? {};
    const asked = seat?.role === 'gm' ? table?.takeBacks[0] : undefined;
    if (asked && asked.seq !== this.#takeBack)
      print(`${asked.seat} asks to take back order ${asked.seq}. Type "grant" or "refuse".`);
    this.#takeBack = asked?.seq;
  }

  /** Tells the verdict, unless the log had it after the event `since`. */
  tellVerdict(since?: number): void {
    printVerdict(this.timeline, since, this.recording.status?.seat?.role !== 'player');
  }

  /**
   * Stores a command, to be told at the next `catchUp`. It throws a `Refusal` if the rules do, or if
   * another program has added to the log meanwhile: an answer might then meet another question.
   */
  async record(command: Command): Promise<void> {
    unwrap(await this.recording.submit(command, this.#told)).warnings.forEach(warn);
  }

  /** Tells the last few passages again. */
  recap(count: number): void {
    for (const head of this.timeline.heads.slice(-count))
      printNews(this.timeline, head, this.sight);
  }

  close(): void {
    this.recording.close();
    this.keyboard.close();
  }
}

/** Does something that may be refused, and says why if it is. It gives whether the work was done. */
export async function reportingRefusals(work: () => Promise<void> | void): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const problem of error.problems) complain(formatProblem(problem));
    return false;
  }
}
