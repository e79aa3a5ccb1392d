import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/find-browser.js';

/** A made-up name for loopback. Unlike 127.0.0.1 and localhost, a page there is not a secure context. */
export const INSECURE_HOST = 'table.test';

export const launchBrowser = () =>
  chromium.launch({
    executablePath: findBrowser(),
    args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, '--no-proxy-server'],
  });

let launched;

/** One browser for all the test files of a worker, which ends with it. Each test opens its own context. */
export const sharedBrowser = () => (launched ??= launchBrowser());
