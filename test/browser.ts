import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/find-browser.js';

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser() });
