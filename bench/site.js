import { fileURLToPath } from 'node:url';

/** Answers a page's requests from the built site, whose modules do not load from disk. It gives the site's address. */
export async function routeSite(page) {
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      path: fileURLToPath(new URL(`../dist/site${pathname}`, import.meta.url)),
    });
  });
  return 'http://localhost/';
}
