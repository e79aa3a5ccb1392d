// The viewer's rows of the benchmark, measured in Chromium on the built site.
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/find-browser.js';
import { firstFrameScripts, siteFile } from './site.js';

/** Gives `use` a replay with no log yet, on a wide page of its own. */
async function withReplay(attributes, use) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.setContent(
      `<body style="margin:0;height:100vh"><broadside-replay standalone ${attributes}></broadside-replay>`,
    );
    await page.addScriptTag({ content: siteFile('broadside.js').toString() });
    return await use(page.locator('broadside-replay'));
  } finally {
    await browser.close();
  }
}

/**
 * Seeks to random events, one a frame, and gives the median and 95th-percentile milliseconds from
 * setting `at` to finished layout. In such a scrub the story and the inspector wait until it stops;
 * with `everyPanel` they are drawn on each seek too, as they are for a single step. With
 * `reviewing`, the review runs in its worker meanwhile.
 */
export function scrubFrameMs(
  logText,
  { seeks = 300, warmUp = 100, everyPanel = false, reviewing = false } = {},
) {
  return withReplay(reviewing ? '' : 'manual-review', async (replay) => {
    await replay.evaluate((element, log) => void (element.log = log), logText);
    // The audit would otherwise compete for the processor.
    await replay.locator('.verdict:is(.good, .bad)').waitFor({ timeout: 600_000 });

    const times = await replay.evaluate(timeSeeks, { count: warmUp + seeks, everyPanel });
    const sorted = times.slice(warmUp).sort((a, b) => a - b);
    const quantile = (share) => sorted[Math.floor(share * (sorted.length - 1))];
    return { median: quantile(0.5), p95: quantile(0.95) };
  });
}

/** Runs in the page. Each seek starts in an animation frame, and ends when that frame's layout is done. */
async function timeSeeks(replay, { count, everyPanel }) {
  replay.at = Infinity;
  const events = replay.at + 1;
  // Resize observers are called after layout and before paint, in the order in which they were made.
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = 'position:fixed;height:1px';
  let laidOut = () => {};
  new ResizeObserver(() => laidOut(performance.now())).observe(probe);

  const times = [];
  for (let seek = 0, seed = 1; seek < count; seek++) {
    seed = (seed * 48271) % 2147483647;
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    replay.at = seed % events;
    if (everyPanel) await replay.updateComplete;
    probe.style.width = `${1 + (seek % 2)}px`;
    times.push((await new Promise((resolve) => (laidOut = resolve))) - start);
  }
  return times;
}

/** Milliseconds from giving a replay its log until the chance to win is first drawn. */
export function firstReviewMs(logText) {
  return withReplay('', (replay) =>
    replay.evaluate(async (element, log) => {
      const start = performance.now();
      element.log = log;
      const scrubber = () => element.shadowRoot.querySelector('broadside-scrubber')?.shadowRoot;
      while (!scrubber()?.querySelector('.chance')) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, logText),
  );
}

/** The gzipped kilobytes that the first frame of a battle waits for. */
export const firstFrameKb = (game = 'd6-capital') =>
  firstFrameScripts(game).reduce((bytes, name) => bytes + gzipSync(siteFile(name)).length, 0) /
  1000;
