import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { started } from './terminal';

const built = (path) => readFileSync(new URL(`../../../dist/${path}`, import.meta.url), 'utf8');
const namesIn = (list) => list.match(/(?<=^## )\S+(?= - )/gm);

test('the package has the text of every bundled licence, resvg’s among them', () => {
  const list = built('cli/LICENSES.md');
  expect(list).toContain('Mozilla Public License Version 2.0');
  expect(list.match(/^## .* - .*\s+(?=^## \S+ - )/gm)).toBeNull();
});

test('an exported page credits all that its script bundles, and the script has the licences', async () => {
  const page = await (await started()).ok('export', 'log', '-f', 'html');
  expect(page).toMatch(/^lit-html \(BSD-3-Clause\) Copyright .* Google LLC/m);
  expect(
    namesIn(built('site/LICENSES.md')).filter((name) => !page.includes(`\n${name} (`)),
  ).toEqual([]);
  const [, notice] = /^\(function broadsideBundle\(\)\{\/\*!(.*?)\*\//s.exec(
    built('site/broadside.js'),
  );
  for (const words of ['Redistribution and use', 'Apache License', 'free of charge'])
    expect(notice).toContain(words);
});
