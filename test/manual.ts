import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);

export const PAGES = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const pageUrl = (page) => new URL(page, root);
export const readPage = (page) => readFileSync(pageUrl(page), 'utf8');

/** A page's fenced blocks. A word after the language names the file that a reader would save it as. */
export function blocksOf(page) {
  return [...readPage(page).matchAll(/^```(\w+)(?: (\S+))?\n([^]*?)^```/gm)].map(
    ([, language, file, text]) => ({ language, file, text }),
  );
}

/** The pieces of the shown output that the real output lacks. An ellipsis stands for anything. */
export function missingFrom(output, shown) {
  const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
  return shown
    .split(/[…\n]/)
    .map(squeezed)
    .filter((piece) => !squeezed(output).includes(piece));
}
