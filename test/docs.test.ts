import { existsSync, readFileSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { diceWithKey, hashOf, originInWords, booksOf, GAMES } from '@broadside/engine';
import { SECRET, sha256 } from '@broadside/engine/testing';
import { format } from 'oxfmt';
import { expect, test } from 'vitest';
import { BIN, workplace } from '../packages/cli/test/terminal';
import { blocksOf, missingFrom, PAGES, pageUrl, readPage } from './manual';

/** Each `broadside` command on a page, with any output that is shown for it. */
function commandsOf({ language, text }) {
  if (language === 'sh')
    return text
      .split('\n')
      .filter((line) => line.includes('broadside '))
      .map((line) => [line, '']);
  if (language !== 'console') return [];
  return text
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => /(.*)\n([^]*)/.exec(entry).slice(1));
}

const ON_LOOPBACK = { view: '--no-open', host: '--bind 127.0.0.1' };

/** Stops a server once it says how to stop it. Ending any sooner is a failure. */
async function untilServing(child) {
  const err = text(child.stderr);
  let out = '';
  for await (const chunk of child.stdout) {
    out += chunk;
    if (out.includes('Ctrl-C')) child.kill();
  }
  return { out, err: await err, status: child.killed ? 0 : 'ended by itself' };
}

/** Runs a line of the manual. The shell reads its words, and runs it only if it is more than one command. */
async function asTyped({ launch, finished, run }, command) {
  const shell = (script) => launch('sh', ['-c', script, process.execPath, BIN]);
  const words = command.replace('broadside ', '');
  // `view` and `host` run until they are stopped, which is done once they have given an address.
  const serves = ON_LOOPBACK[command.split(' ')[1]];
  if (serves) return untilServing(shell(`exec "$0" "$1" ${words} ${serves} --port 0`));
  if (!/^broadside [^|<>&;]*$/.test(command))
    return finished(shell(`n=$0 b=$1; broadside() { "$n" "$b" "$@"; }; ${command}`));
  const { out } = await finished(shell(`printf '%s\\0' ${words}`));
  return run(...out.split('\0').slice(0, -1));
}

test.each(PAGES.filter((page) => blocksOf(page).flatMap(commandsOf).length > 0))(
  'the commands in %s work as shown',
  async (page) => {
    const place = workplace();
    // A reader starts in an empty folder.
    rmSync(place.path('duel.yaml'));
    for (const block of blocksOf(page)) {
      if (block.file) place.write(block.file, block.text);
      for (const [command, shown] of commandsOf(block)) {
        const { out, err, status } = await asTyped(place, command);
        expect({ command, status, missing: missingFrom(out + err, shown) }, out + err).toEqual({
          command,
          status: 0,
          missing: [],
        });
      }
    }
  },
);

/** The anchors that a page's headings get when it is rendered. */
const anchorsOf = (url) =>
  [...readFileSync(url, 'utf8').matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );

const leadsSomewhere = (url) => existsSync(url) && (!url.hash || anchorsOf(url).includes(url.hash));

test('every link between pages leads somewhere, and the README lists every page', () => {
  const broken = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/\]\((?!https?:)([^)]+)/g)]
      .filter(([, to]) => !leadsSomewhere(new URL(to, pageUrl(page))))
      .map(([, to]) => `${page}: ${to}`),
  );
  expect(broken).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !readPage('README.md').includes(`(${page})`))).toEqual([]);
});

test('the log format’s test vectors are the engine’s', () => {
  const page = readPage('docs/log-format.md');
  const vectors = [...page.matchAll(/^\| `(".*")` +\| (\d+) +\| (\d+) +\| ([\d ]+?) +\|$/gm)];
  expect(vectors).toHaveLength(7);
  for (const [, key, draw, sides, faces] of vectors) {
    const pool = {
      sides: Number(sides),
      dice: faces.split(' ').length,
      modifier: 0,
      style: 'plain',
    };
    expect(diceWithKey(JSON.parse(key))(Number(draw), pool).join(' ')).toBe(faces);
  }
  expect(page).toContain(hashOf('0'.repeat(64), JSON.parse(/the event `(.*?)`/.exec(page)[1])));
  expect(page).toContain(sha256(SECRET));
});

test.each(booksOf(GAMES))(
  'the page on $id is made from the texts that the product shows',
  async ({ id, name, credit, texts }) => {
    const rules = texts.map(
      (rule) =>
        `## ${rule.title}\n\n${rule.text}\n\n\`${rule.id}\` · **${rule.origin}** · ${originInWords(rule)}`,
    );
    const intro = `${credit} \`broadside rules ${id}\` prints the same texts, from which this page is made.`;
    await expect(
      (await format('rules.md', [`# ${name}`, intro, ...rules].join('\n\n'))).code,
    ).toMatchFileSnapshot(`../docs/rules-${id}.md`);
  },
);
