import { readFileSync } from 'node:fs';
import { marked } from 'marked';

const STYLE = `
  :root { color-scheme: light dark; }
  body {
    max-width: 34rem; margin: auto; padding: 4px 18px 24px; font: 16px/1.45 system-ui, sans-serif;
    color: light-dark(#1b2430, #e4e9f0); background: light-dark(#fcfaf5, #111823);
  }
  h1 { font-size: 24px; }
  ul { padding-left: 20px; }`;

/** Makes the players' page of the manual part of the site, since a table may have no internet. */
export const helpPage = {
  name: 'help-page',
  generateBundle() {
    const text = readFileSync(new URL('../../docs/playing.md', import.meta.url), 'utf8');
    const source = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>How to play</title>
<style>${STYLE}</style>
<main>${marked.parse(text)}</main>
</html>
`;
    this.emitFile({ type: 'asset', fileName: 'playing.html', source });
  },
};
