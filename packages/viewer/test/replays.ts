import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { useSite } from './site';

const scriptFor = (body: string) =>
  body.includes('<broadside-app')
    ? '<script type="module" src="/page.js"></script>'
    : '<script src="/broadside.js"></script>';

/** A host page as someone would write one: one script tag, and whatever is given. */
export const hostPage = (body: string, head = scriptFor(body)) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A host page</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">${head}</head>
  <body style="margin:0"><main style="height:100dvh">${body}</main></body></html>`;

export function useReplays() {
  const site = useSite();
  site.files.set(
    '/replay.html',
    hostPage('<broadside-replay standalone manual-review src="/log"></broadside-replay>'),
  );
  site.files.set(
    '/reviewed.html',
    hostPage('<broadside-replay standalone src="/log"></broadside-replay>'),
  );

  /** Opens a log in a replay on a page of its own, and waits for the verdict. A review is costly, so it is run only if asked for. */
  async function watch(
    log: string,
    { at, review, ...options }: BrowserContextOptions & { at?: number; review?: boolean } = {},
  ) {
    site.files.set('/log', log);
    const page = await site.open(
      `/${review ? 'reviewed' : 'replay'}.html${at === undefined ? '' : `#at=${at}`}`,
      { ...options, review },
    );
    await page.locator('.verdict:is(.good, .bad)').waitFor();
    return page;
  }
  return { ...site, watch };
}

const replayIn = (scope: Page | Locator) =>
  'goto' in scope ? scope.locator('broadside-replay') : scope;

/** A property of the replay, once it has caught up. */
export const read = (scope: Page | Locator, key: string) =>
  replayIn(scope).evaluate(async (replay, name) => {
    await replay.updateComplete;
    return replay[name];
  }, key);

export const set = (scope: Page | Locator, values: object) =>
  replayIn(scope).evaluate(async (replay, given) => {
    await Object.assign(replay, given).updateComplete;
  }, values);

/** Presses each key in turn, and gives `at` after each. */
export async function press(page: Page, ...keys: string[]) {
  const stops = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    stops.push(await read(page, 'at'));
  }
  return stops;
}

/** For `expect.poll`: the text of whatever matches, with its white space as one space. */
export const textOf = (locator: Locator) => async () =>
  (await locator.allTextContents()).join(' ').replace(/\s+/g, ' ').trim();

export const sheetOf = (page: Page, id: string) => page.locator(`article[data-ship="${id}"]`);
export const tokenOf = (page: Page, id: string) => page.locator(`.ship[data-ship="${id}"] .reach`);
export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}
