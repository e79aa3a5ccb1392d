import { plainSigns } from '../../../schema/scalars';

/** A line break that markup made. Line feeds are kept as they were, so that lines can be counted. */
export const BREAK = '\v';

const ENTITIES = new Map([
  ['nbsp', ' '],
  ['amp', '&'],
  ['shy', '\u00ad'],
  ['ndash', '-'],
  ['mdash', '-'],
  ['quot', '"'],
  ['apos', "'"],
  ['rsquo', '’'],
  ['times', 'x'],
]);

function entity(whole: string, name: string): string {
  const code = Number(name.replace(/^#(x?)/i, '0$1'));
  // A line break that was written as an entity is not one of the text's own lines.
  if (code >= 32 && code < 0xd800) return String.fromCodePoint(code);
  return ENTITIES.get(name.toLowerCase()) ?? whole;
}

/** The labels that are split from the value before them where a line break has been lost. */
const GLUED =
  /(?<=[a-z\d)]|\dD)(?<!Crew|[Ss]hip|Backup|Missile)(?=(?:Craft|Type|Scale|Length|Skill|Crew|Passengers|Cargo|Consumables|Cost|Hyperdrive|Nav|Maneuverability|Space|Atmosphere|Hull|Shields|Sensors|Weapons|Fire|Ammo|Damage)(?: ?[A-Z][a-z]{1,9})?:)/g;

/** Wiki markup, HTML, BBCode, Markdown and what a PDF leaves behind, each with its plain form. */
const MARKUP: readonly (readonly [RegExp, string])[] = [
  // A terminal's colours.
  [/\p{Cc}\[[\d;]{0,20}m/gu, ''],
  [/<ref\b[^<>\n]{0,200}>[^<\n]{0,500}<\/ref>|\[\d{1,2}\]/gi, '*'],
  // Pictures, categories and "edit" links say nothing about the ship.
  [
    /\[\[(?:file|image|category):[^[\]\n]{0,300}\]\]|!\[[^[\]\n]{0,200}\]\([^()\n]{0,500}\)|\[(?:edit[a-z |]{0,20})?\]/gi,
    '',
  ],
  [/\[([^[\]\n]{1,200})\]\(https?:[^()\s]{0,500}\)/g, '$1'],
  [/<\/?(?:br|p|div|li|tr|d[dt]|h\d)\b[^<>\n]{0,200}>|\[\*\]|[\f\u0085\u2028\u2029•◦▪·]/gi, BREAK],
  [/<\/?t[dh]\b[^<>\n]{0,200}>|[^\S\n\v]/gi, ' '],
  [
    /<\/?[a-z][^<>\n]{0,200}>|\[\/?(?:[biu]|size|color|font|list|quote|code|url|indent|center|spoiler)\b[^[\]\n]{0,200}\]/gi,
    '',
  ],
  // A blog or a word processor curls the three quotes that make a wiki's text bold.
  [/['‘’]{2,}|[“”]['‘’]|['‘’][“”]/g, ''],
  [/\[\[(?:[^[\]|\n]{0,200}\|)?|\]\]|\}\}|\*{2,}|_{2,}|={2,}|`|[^\P{C}\n\v\u00ad]/gu, ''],
  [/(?<=^|[\n\v] {0,8})[*_]([a-z ]{3,24})(?::[*_]|[*_]:)/gi, '$1:'],
  [/[ |]+/g, ' '],
  [/ \*(?=\w)/g, BREAK],
  [/(^|[\n\v])[ *:;#>-]+/g, '$1'],
  // A word that was broken over two lines is closed up, and the break moved to after it.
  [
    /(?:\u00ad|(?<=[a-z])-(?= ?\n\s{0,8}(?!class|link)[a-z]))(\s{0,8})([^\s\u00ad-]{0,40})/g,
    '$2$1',
  ],
  [GLUED, BREAK],
];

/** Pasted text with plain characters and line feeds, but with its markup still in it. */
export const plainCharacters = (pasted: string): string =>
  plainSigns(
    pasted
      .replace(/\r\n?/g, '\n')
      .replace(/&(#\d{1,5}|#x[\da-f]{1,4}|[a-z]{3,5});/gi, entity)
      // Raised digits mark footnotes, and normalising would make ordinary digits of them.
      .replace(/[¹²³⁴-⁹†‡]/g, '*')
      // Normalising a pile of accents takes time by its square.
      .replace(/[\p{M}\uff9e\uff9f]{9,}/gu, '')
      .normalize('NFKC'),
  );

export const withoutMarkup = (text: string): string =>
  MARKUP.reduce((plain, [markup, meaning]) => plain.replace(markup, meaning), text);

export const linesOf = (text: string): string[] => text.split(/[\n\v]/).map((line) => line.trim());

export const firstLine = (text = ''): string => linesOf(text)[0] ?? '';

export const unwrapped = (text: string): string => text.replace(/\s+/g, ' ').trim();
