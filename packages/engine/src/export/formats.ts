import type { Progress } from '../base/progress';
import { reject } from '../base/result';
import { formatLink } from '../links/format-link';
import type { Log } from '../log/log';
import { accountOf } from './account';
import { formatBattleFile } from './battle-file';
import { formatCsv, selectedRolls } from './csv';
import { discordPosts, joinPosts } from './discord';
import { formatHtml, gameWarnings } from './html';
import { BBCODE, formatLines, MARKDOWN, type Markup, TEXT } from './markup';
import { selectedHeads, type Selection } from './selection';
import { survivorsOf } from './survivors';
import { battleFileWarnings, lengthWarnings, reachWarnings, seedWarnings } from './warnings';
import { formatShips } from './yaml';

export type ExportFormat =
  | 'html'
  | 'link'
  | 'markdown'
  | 'discord'
  | 'bbcode'
  | 'text'
  | 'csv'
  | 'yaml'
  | 'ships';

export interface ExportOptions extends Selection {
  /** For `link`: the address of a copy of the viewer. */
  readonly base?: string | undefined;
  /** For `link`: the event that it opens at. */
  readonly at?: number | undefined;
  /** For `html`: the text of the viewer's script. */
  readonly viewer?: string | undefined;
  /** For `html`: raw DEFLATE of a text's UTF-8, where the platform's packs tighter than the engine's. */
  readonly deflate?: ((text: string) => Uint8Array) | undefined;
  /** For `ships`: what is mended before the next battle. */
  readonly restore?: readonly string[] | undefined;
}

export interface Exported {
  readonly text: string;
  /** For `discord`: the same, post by post. */
  readonly posts?: readonly string[];
  readonly warnings: readonly string[];
}

interface Format {
  readonly label: string;
  readonly extension: string;
  readonly mediaType: string;
  /** The parts of a selection that it can honour. */
  readonly takes: readonly (keyof Selection)[];
  write(log: Log, options: ExportOptions): Progress<Exported> | Exported;
}

export const SELECTION = ['from', 'to', 'round', 'side'] as const;

const story = (label: string, extension: string, markup: Markup): Format => ({
  label,
  extension,
  mediaType: 'text/plain',
  takes: SELECTION,
  *write({ timeline }, options) {
    return { text: formatLines(markup, yield* accountOf(timeline, options)), warnings: [] };
  },
});

export const FORMATS: Readonly<Record<ExportFormat, Format>> = {
  html: {
    label: 'Web page',
    extension: 'html',
    mediaType: 'text/html',
    takes: [],
    *write(log, { viewer = reject('an html export needs the viewer’s script'), deflate }) {
      return {
        text: yield* formatHtml(log, viewer, deflate),
        warnings: [...seedWarnings(log.timeline), ...gameWarnings(log.timeline.rules)],
      };
    },
  },
  link: {
    label: 'Link',
    extension: 'txt',
    mediaType: 'text/plain',
    takes: [],
    *write(log, { base, at }) {
      const link = yield* formatLink(log, { base, at });
      return {
        text: `${link}\n`,
        warnings: [...seedWarnings(log.timeline), ...reachWarnings(link), ...lengthWarnings(link)],
      };
    },
  },
  markdown: story('Markdown', 'md', MARKDOWN),
  discord: {
    ...story('Discord posts', 'txt', MARKDOWN),
    *write({ timeline }, options) {
      const posts = discordPosts(yield* accountOf(timeline, options));
      return { text: joinPosts(posts), posts, warnings: [] };
    },
  },
  bbcode: story('BBCode', 'txt', BBCODE),
  text: story('Plain text', 'txt', TEXT),
  csv: {
    label: 'Rolls, for a spreadsheet',
    extension: 'csv',
    mediaType: 'text/csv',
    takes: SELECTION,
    *write({ timeline }, options) {
      const anyRolls = selectedHeads(timeline, options).some(
        (head) => selectedRolls(timeline, head, options).length > 0,
      );
      return {
        text: yield* formatCsv(timeline, options),
        warnings: anyRolls ? [] : ['there are no rolls to list, so the table has only its heading'],
      };
    },
  },
  yaml: {
    label: 'Battle file',
    extension: 'yaml',
    mediaType: 'application/yaml',
    takes: [],
    *write({ timeline }) {
      return { text: yield* formatBattleFile(timeline), warnings: battleFileWarnings(timeline) };
    },
  },
  ships: {
    label: 'Survivors, for the next battle',
    extension: 'yaml',
    mediaType: 'application/yaml',
    takes: ['side'],
    write({ timeline }, { side, restore }) {
      const ships = survivorsOf(timeline, side, restore);
      const comment = `The survivors as of receipt ${timeline.receipt}, for ${timeline.rules.id}.`;
      return {
        text: formatShips(ships, comment),
        warnings: ships.length > 0 ? [] : ['no ship survived, so the list is empty'],
      };
    },
  },
};

export const EXPORT_FORMATS = Object.keys(FORMATS) as ExportFormat[];
