import { Option } from 'commander';

export { type Json, portNumber } from './subcommand';

export const jsonOption = (): Option => new Option('--json', 'print JSON, for programs');

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  broadside ${line}`).join('\n')}`;
