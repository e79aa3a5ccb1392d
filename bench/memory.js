// Run as a process of its own: reads and audits a log, and prints the most memory that it held, in MB.
import { readFileSync } from 'node:fs';
import { loadEngine } from './engine.js';

const { audit, readLog, unwrap } = await loadEngine();
if (!audit(unwrap(readLog(readFileSync(process.argv[2], 'utf8')))).ok)
  throw new Error('the log has a fault');
console.log(process.resourceUsage().maxRSS / 1024);
