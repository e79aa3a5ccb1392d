import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/find-browser.js';

const BUNDLE = new URL('../dist/site/broadside.js', import.meta.url);

/**
 * Opens a log in the built `<broadside-replay>` in Chromium, and seeks to random events, one a
 * frame. Gives the median and 95th-percentile milliseconds from setting `at` to finished layout.
 * Each seek starts in an animation frame, and ends when that frame's resize observers are called.
 */
export async function scrubFrameMs(logText, { seeks = 300, warmUp = 100 } = {}) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.setContent(
      '<body style="margin:0;height:100vh"><broadside-replay standalone></broadside-replay>',
    );
    await page.addScriptTag({ content: readFileSync(BUNDLE, 'utf8') });
    const replay = page.locator('broadside-replay');
    await replay.evaluate((element, log) => void (element.log = log), logText);
    // The audit would otherwise compete for the processor.
    await page.locator('.verdict:is(.good, .bad)').waitFor({ timeout: 600_000 });

    const times = await replay.evaluate(timeSeeks, warmUp + seeks);
    const sorted = times.slice(warmUp).sort((a, b) => a - b);
    const quantile = (share) => sorted[Math.floor(share * (sorted.length - 1))];
    return { median: quantile(0.5), p95: quantile(0.95) };
  } finally {
    await browser.close();
  }
}

/** Runs in the page. */
async function timeSeeks(replay, count) {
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
    probe.style.width = `${1 + (seek % 2)}px`;
    times.push((await new Promise((resolve) => (laidOut = resolve))) - start);
  }
  return times;
}
