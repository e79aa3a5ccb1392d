import { type ExportFormat, FORMATS, type Selection } from '@broadside/engine';

/** Every export, and the log itself. */
export type ShareFormat = ExportFormat | 'png' | 'gif' | 'log';

export type FieldName = keyof Selection | 'base' | 'restore' | 'at';

interface Description {
  readonly label: string;
  readonly purpose: string;
  readonly extension: string;
  readonly mediaType: string;
  readonly fields: readonly FieldName[];
}

function exported(format: ExportFormat, purpose: string, ...more: FieldName[]): Description {
  const { label, extension, mediaType, takes } = FORMATS[format];
  return { label, purpose, extension, mediaType, fields: [...takes, ...more] };
}

export const DESCRIPTIONS: Record<ShareFormat, Description> = {
  html: exported(
    'html',
    'One file with this viewer and the whole log. It plays from disk, with no network.',
  ),
  link: exported(
    'link',
    'The whole battle in an address that no server sees, opening at the event on show. Any copy of the viewer opens it when it is pasted in.',
    'base',
  ),
  png: {
    label: 'Picture card',
    purpose: 'One picture for a chat: who won, how the ships ended, and each side’s chances.',
    extension: 'png',
    mediaType: 'image/png',
    fields: ['at'],
  },
  gif: {
    label: 'Animation',
    purpose: 'The battle, or a part of it, as a moving picture with captions.',
    extension: 'gif',
    mediaType: 'image/gif',
    fields: ['from', 'to', 'round'],
  },
  markdown: exported('markdown', 'The story by round, the sheets and the receipt.'),
  discord: exported('discord', 'The story and the sheets, in posts of at most 2,000 characters.'),
  bbcode: exported('bbcode', 'The story, the sheets and the receipt, for a forum.'),
  text: exported('text', 'The story, the sheets and the receipt, without markup.'),
  csv: exported('csv', 'A row for each roll.'),
  yaml: exported('yaml', 'The orders that stand, with every roll typed in. It proves nothing.'),
  ships: exported(
    'ships',
    'The ships that are left, with any damage that you do not mend.',
    'restore',
  ),
  log: {
    label: 'The log itself',
    purpose: 'Every event with its hash, to audit or to play on.',
    extension: 'battle.jsonl',
    mediaType: 'application/jsonl',
    fields: [],
  },
};

export const SHARE_FORMATS = Object.keys(DESCRIPTIONS) as ShareFormat[];
