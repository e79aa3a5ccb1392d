import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { runProgram } from '../src/program';

let busy = false;

/** A process has one working folder and one exit status, so it runs one command at a time. */
export const isBusy = () => busy;

/** Runs a command line as a process of its own would, without the cost of starting one. */
export async function runInThisProcess(args, { cwd, env, input }) {
  const [out, err] = [[], []];
  const into = (chunks) => (chunk) => chunks.push(Buffer.from(chunk)) > 0;
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(process.stdout, 'write').mockImplementation(into(out)),
    vi.spyOn(process.stderr, 'write').mockImplementation(into(err)),
  ];
  const before = process.cwd();
  busy = true;
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    await runProgram(args);
    const status = process.exitCode ?? 0;
    return { out: String(Buffer.concat(out)), err: String(Buffer.concat(err)), status };
  } finally {
    process.exitCode = 0;
    process.chdir(before);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    busy = false;
  }
}
