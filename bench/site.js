import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const sitePath = (name) => fileURLToPath(new URL(`../dist/site/${name}`, import.meta.url));

export const siteFile = (name) => readFileSync(sitePath(name));

/** Answers a page's requests from the built site, whose modules do not load from disk. It gives the site's address. */
export async function routeSite(page) {
  await page.route('**', (route) =>
    route.fulfill({ path: sitePath(new URL(route.request().url()).pathname.slice(1)) }),
  );
  return 'http://localhost/';
}

/** replay.js, this game's scripts, and all that they import outright. A test holds that a first frame needs no others. */
export function firstFrameScripts(game) {
  const own = readdirSync(sitePath('parts')).filter((name) => name.startsWith(game));
  const names = new Set(['replay.js', ...own.map((name) => `parts/${name}`)]);
  for (const name of names)
    for (const [, path] of `${siteFile(name)}`.matchAll(/(?:import|from)\s*"(\.[^"]+\.js)"/g))
      names.add(new URL(path, `file:///${name}`).pathname.slice(1));
  return [...names];
}
