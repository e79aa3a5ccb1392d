#!/usr/bin/env node
import crypto from 'node:crypto';
import { hashWith } from '@broadside/engine';
import { runProgram } from './program';
import { complain } from './terminal/output';

// Node's one-shot hash, from 20.12 on, is several times as fast as the engine's portable one.
if ('hash' in crypto) hashWith((text) => crypto.hash('sha256', text));

// A reader such as `head` may close the pipe early, and that is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 2);
});

// Past a limit on file size, the write should fail with a message, and not end the process.
process.on('SIGXFSZ', () => undefined);

const args = process.argv.slice(2);
const atTerminal = process.stdin.isTTY && process.stdout.isTTY;
await runProgram(args.length === 0 && atTerminal ? ['view'] : args);
