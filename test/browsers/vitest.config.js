import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

// Firefox and WebKit are large installs, so these run by their own command and not in `npm test`.
export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    include: ['test/browsers/*.check.ts'],
    // Firefox is driven over a WebSocket, which Node 20 has only with this flag.
    execArgv: ['--experimental-websocket'],
    expect: { ...usual.test.expect, poll: { timeout: 30_000, interval: 250 } },
  },
});
