// Run as a process of its own, because a child of a large process is slow to start, and that would flatter the ratio.
import { execFileSync } from 'node:child_process';
import { sideBySide } from './timing.js';

const running = (args) => () => execFileSync(process.execPath, args);
console.log(JSON.stringify(sideBySide([running(process.argv.slice(2)), running(['-e', '0'])], 15)));
