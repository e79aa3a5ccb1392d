import * as z from 'zod';
import type { History } from '../log/history';
import type { TableView } from './protocol';
import { seatChoices } from './shares';

/** What the game master's pages and their own Broadside say to each other about hosting. */

export interface ScannableLink {
  readonly link: string;
  /** The address of a picture of the link's QR code. */
  readonly qr: string;
}

/** A seat's link at the host's likeliest address, and at its others. */
export interface Invitation extends ScannableLink {
  readonly others: readonly ScannableLink[];
}

/** Something for each link of a table. */
export interface Invitations<T = Invitation> {
  readonly gm: T;
  readonly watch: T;
  readonly seats: Readonly<Record<string, T>>;
}

/** A battle on its way from a browser's storage to the data folder. */
export const Handover = z.strictObject({
  log: z.string(),
  /** The one that the engine's next roll needs. */
  secret: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .optional(),
  reserves: z.array(z.unknown()).readonly(),
  /** The ships that were on autopilot. */
  autopilot: z.array(z.string()).readonly().optional(),
  seats: z
    .array(z.strictObject({ name: z.string(), what: z.array(z.string()).readonly() }))
    .readonly(),
});
export type Handover = z.infer<typeof Handover>;

/** A battle in the data folder. */
export interface BattleOnDisk {
  /** Its file's name, without the extension. */
  readonly name: string;
  readonly path: string;
  readonly title: string;
  /** The round, how the battle ended, or why its file cannot be read. */
  readonly stage: string;
  readonly ended: boolean;
  readonly updated: number;
  readonly host: 'this' | 'another' | null;
}

/** Who is at a table, and what each of them plays, in words. */
export type Guest = Pick<TableView['seats'][number], 'name' | 'connected'> & {
  readonly plays: readonly string[];
};

/** What a seat is given, in words: `Ilsa of Magpie`, `all of Rebel`. */
export function playsInWords(history: History, what: readonly string[]): string[] {
  const choices = seatChoices(history);
  return what.map((one) => {
    const { kind, label = one } = choices.find((choice) => choice.what === one) ?? {};
    return kind === 'side' ? `all of ${label}` : label;
  });
}

export const guestsAt = (history: History, { seats }: Pick<TableView, 'seats'>): Guest[] =>
  seats.map(({ name, connected, what }) => ({
    name,
    connected,
    plays: playsInWords(history, what),
  }));

export interface OpenTable {
  /** The game master's link, for this machine. */
  readonly ownLink: string;
  /** Only the Broadside that hosts a table knows them. */
  readonly players?: {
    readonly title: string;
    readonly guests: readonly Guest[];
    readonly invitations: Omit<Invitations, 'gm'>;
  };
}
