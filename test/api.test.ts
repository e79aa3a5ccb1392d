import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { program } from '../packages/cli/src/program';

// Programs are written against these. A snapshot may gain lines; losing one breaks a release.

test.each(['engine', 'viewer'])('the types of broadside/%s', async (entry) => {
  const types = readFileSync(new URL(`../dist/types/${entry}.d.ts`, import.meta.url), 'utf8');
  await expect(types.replace(/^ *\/\*\*[^]*?\*\/\n/gm, '')).toMatchFileSnapshot(`api/${entry}.txt`);
});

test('the commands, with their arguments and options', async () => {
  const linesOf = (command, above = '') => [
    `${above}${command.name()} ${command.usage()}`,
    ...command.options.map(({ flags, argChoices }) =>
      `  ${flags} ${argChoices?.join('|') ?? ''}`.trimEnd(),
    ),
    ...command.commands.flatMap((inner) => linesOf(inner, `${command.name()} `)),
  ];
  const lines = program().commands.flatMap((command) => linesOf(command));
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('api/commands.txt');
});
