import axe from 'axe-core';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { sharedBrowser } from '../../../test/browser';

export const distPath = (path: string) =>
  fileURLToPath(new URL(`../../../dist/${path}`, import.meta.url));

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Runs in the page. Every replay there, even inside the app, acts as if it had `manual-review`. */
export function leaveReviewsToTheReader() {
  const define = customElements.define.bind(customElements);
  customElements.define = (name, element, options) => {
    if (name === 'broadside-replay')
      Object.defineProperty(element.prototype, 'manualReview', { get: () => true, set: () => {} });
    define(name, element, options);
  };
}

/**
 * Serves the built site on loopback, for the test file that calls this.
 * Build first: `npm run build -w packages/viewer`. An error on any page fails the test.
 */
export function useSite() {
  /** More to serve, by path: `files.set('/battle.jsonl', text)`. */
  const files = new Map<string, string>();
  const server = createServer((request, response) => {
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const built = distPath(path.startsWith('/viewer/') ? path : `site${path}`);
    const body = files.get(path) ?? (existsSync(built) ? readFileSync(built) : undefined);
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': `${TYPES[extname(path)] ?? 'text/plain'}; charset=utf-8`,
    });
    response.end(body);
  });
  const errors: string[] = [];
  let browser: Browser;

  beforeAll(async () => {
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    browser = await sharedBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => void server.close());

  const url = (path: string) =>
    new URL(path, `http://127.0.0.1:${(server.address() as AddressInfo).port}`).href;

  /** Opens a path of the site, or a whole address, in a context of its own. A review is costly, so it starts by itself only with `review`. */
  async function open(
    path = '/',
    { review, ...options }: BrowserContextOptions & { review?: boolean } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 1360, height: 860 },
      ...options,
    });
    if (!review) await context.addInitScript(leaveReviewsToTheReader);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.text().includes('NaN') && errors.push(message.text()));
    await page.goto(url(path));
    await page.locator('broadside-app:not(:defined)').waitFor({ state: 'detached' });
    return page;
  }

  return { files, url, open };
}

/** What axe-core finds wrong with a page, a line for each element. */
export async function violations(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const found = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target.flat().join(' ')}: ${node.failureSummary}`),
  );
}
