import type { Line } from './account';
import { plainLine } from './plain';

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

/** Forums and chats make links and pings out of bare text, and no escape stops that everywhere. */
const defused = (text: string): string =>
  text.replace(/@|:(?=\/\/)|\bwww(?=\.)|\.(?=[a-z]{2,}\/)/gi, `$&${INVISIBLE}`);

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
  escape: (text) => defused(text).replace(/[[<]/g, `$&${INVISIBLE}`),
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
