import { plainLine } from './plain';

/** A line of an account or a report, before any format's markup. Its text is not escaped yet. */
export interface Line {
  readonly role: 'title' | 'heading' | 'subheading' | 'paragraph' | 'item' | 'detail';
  /** Set off in front of the text: an event's number, or what a sheet's line is about. */
  readonly label?: string;
  readonly text: string;
  /** Whose words may be in it, to be named again wherever the line has to be cut. */
  readonly by?: string | undefined;
  readonly struck?: boolean;
}

/** How one format writes an account. `roles` are handed text that is already escaped. */
export interface Markup {
  escape(text: string): string;
  bold(text: string): string;
  strike(text: string): string;
  readonly roles: Record<Line['role'], (text: string) => string>;
}

export function formatLine(markup: Markup, { role, label, text, struck }: Line): string {
  const body = markup.escape(plainLine(text).trim());
  const lead = label === undefined ? '' : `${markup.bold(markup.escape(plainLine(label).trim()))} `;
  return markup.roles[role](lead + (struck ? markup.strike(body) : body));
}

export const formatLines = (markup: Markup, lines: readonly Line[]): string =>
  `${lines
    .map((line) => formatLine(markup, line))
    .join('\n')
    .trim()}\n`;

const same = (text: string): string => text;

export const TEXT: Markup = {
  escape: same,
  bold: same,
  strike: same,
  roles: {
    title: same,
    heading: (text) => `\n${text}`,
    subheading: (text) => `\n${text}`,
    paragraph: (text) => `\n${text}`,
    item: (text) => `  ${text}`,
    detail: (text) => `      ${text}`,
  },
};

const INVISIBLE = '\u200b';

/** The first character of a ping, a web address, a bare domain or an emoji code such as `:skull:`. */
const LIVE_TEXT = /@|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|(?<=[\p{L}\d])\.(?=\p{L}{2})/giu;

/** The start of what forums turn into a smiley: `:P`, `;)`, `8)`, `???`, `^-^`, `O0`, `o_O`, `(y)`. A receipt is left whole. */
const SMILEY =
  /[:;](?![\s\u200b]|[\da-f]{32}|$)|[8B=](?=-?\))|\?(?=\?\?)|\^(?=[-_]?\^)|O(?=0)|o(?=_O)|\((?=[yn]\))/g;

/** No escape stops forums and chats from making links, pings and emoji of bare text, but an invisible space does. */
const defused = (text: string): string => text.replace(LIVE_TEXT, `$&${INVISIBLE}`);

export const MARKDOWN: Markup = {
  escape: (text) => defused(text).replace(/[\\`*_[\]<>#|~&$]|^[-+]|(?<=^\d+)[.)]/g, '\\$&'),
  bold: (text) => `**${text}**`,
  strike: (text) => `~~${text}~~`,
  roles: {
    title: (text) => `# ${text}`,
    heading: (text) => `\n## ${text}\n`,
    subheading: (text) => `\n### ${text}\n`,
    paragraph: (text) => `\n${text}`,
    item: (text) => `- ${text}`,
    detail: (text) => `  - ${text}`,
  },
};

export const BBCODE: Markup = {
  // BBCode has no escape that every forum knows, but a tag with an invisible space in it is text in all.
  escape: (text) =>
    defused(text).replace(SMILEY, `$&${INVISIBLE}`).replace(/[[<]/g, `$&${INVISIBLE}`),
  bold: (text) => `[b]${text}[/b]`,
  strike: (text) => `[s]${text}[/s]`,
  roles: {
    ...TEXT.roles,
    title: (text) => `[b][u]${text}[/u][/b]`,
    heading: (text) => `\n[b][u]${text}[/u][/b]`,
    subheading: (text) => `\n[u]${text}[/u]`,
    item: same,
    detail: (text) => `[i]· ${text}[/i]`,
  },
};

export const HTML: Markup = {
  escape: (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  bold: (text) => `<b>${text}</b>`,
  strike: (text) => `<s>${text}</s>`,
  roles: {
    title: (text) => `<h1>${text}</h1>`,
    heading: (text) => `<h2>${text}</h2>`,
    subheading: (text) => `<h3>${text}</h3>`,
    paragraph: (text) => `<p>${text}</p>`,
    item: (text) => `<p>${text}</p>`,
    detail: (text) => `<small>${text}</small>`,
  },
};
