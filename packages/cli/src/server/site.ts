import type { Games } from '@broadside/engine';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { createMiddleware } from 'hono/factory';
import { readSiteFile, siteScripts } from '../files/installed';

const HEADERS = Object.entries({
  'cache-control': 'no-cache',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'x-frame-options': 'SAMEORIGIN',
  'referrer-policy': 'no-referrer',
});

/** Keeps other sites from framing or reading what is served, and caches from serving it stale. */
export const safeHeaders = createMiddleware(async (context, next) => {
  for (const [name, value] of HEADERS) context.header(name, value);
  await next();
});

/** The viewer's page and scripts, and those of these games that are from outside. Each file has a route of its own, so no path can reach another file. */
export function siteRoutes(attributes: string, games: Games): Hono {
  const outside = games.flatMap(({ id, file }) =>
    file ? { address: `games/${file.sha256}/${id}.js`, source: file.source } : [],
  );
  const addresses = outside.map(({ address }) => address).join(' ');
  const appTag = ['<broadside-app', attributes, addresses && `games="${addresses}"`]
    .filter(Boolean)
    .join(' ');
  const page = readSiteFile('index.html').replace('<broadside-app', appTag);
  const site = new Hono();
  site.on('GET', ['/', '/index.html'], (context) => context.html(page));
  const help = readSiteFile('playing.html');
  site.get('/playing.html', (context) => context.html(help));
  // Some chat programs turn a link's # into %23, which makes its fragment part of the path.
  site.get('/*', async (context, next) => {
    const [, fragment] = /^\/(?:index\.html)?(?:#|%23)([\w.&=%-]+)/.exec(context.req.path) ?? [];
    if (fragment === undefined) return next();
    return context.redirect(`./#${fragment.replace(/%3D/gi, '=').replaceAll('%26', '&')}`);
  });
  for (const { address, source } of outside)
    site.get(`/${address}`, (context) => context.text(source));
  for (const name of siteScripts()) {
    const script = readSiteFile(name);
    site.get(`/${name}`, etag(), compress(), (context) =>
      context.body(script, 200, { 'content-type': 'text/javascript; charset=utf-8' }),
    );
  }
  return site;
}
