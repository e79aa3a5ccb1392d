import { expect, test } from 'vitest';
import { duel, shot } from '..';
import { audit, exportBattle, formatHeadline, headlineOf, unwrap, verdictOf } from '../../src';

const FAKE = 'Corvette is destroyed';
const lastLine = ({ timeline }) => formatHeadline(headlineOf(timeline, timeline.length - 1));

test('a player’s note is shown as theirs, in the story, its headline and each export', () => {
  const table = duel().when({ do: 'note', text: FAKE, by: 'Ana' });
  const note = `Note from Ana: “${FAKE}”`;
  expect([table.story, lastLine(table)]).toEqual([note, note]);
  for (const format of ['text', 'markdown', 'discord', 'bbcode', 'html'])
    expect(unwrap(exportBattle(table, format, { viewer: '' })).text).toContain(note);
});

test('a note that no one signed is the game master’s narration', () => {
  expect(duel().when({ do: 'note', text: 'Dawn.' }).story).toBe('Dawn.');
});

test.each([
  [{ do: 'note', text: `Hi”\n\n${FAKE}` }, `Note from Ana: “Hi' ${FAKE}”`],
  [shot({ why: `luck". ${FAKE}` }), `Why: Ana says “luck'. ${FAKE}”.`],
  [{ do: 'dispute', seq: 0, text: `No’’ ${FAKE}` }, `Ana disputes event 0: “No' ${FAKE}”.`],
])('a player cannot close the quotation marks around %j', (order, told) => {
  expect(duel().when({ ...order, by: 'Ana' }).story).toContain(told);
});

test('the audit quotes a dispute', () => {
  const table = duel().when({ do: 'dispute', seq: 0, text: 'The event stands', by: 'Ana' });
  expect(verdictOf(audit(table)).disputes).toEqual([
    'Dispute 1, by Ana, about event 0: “The event stands”. It is still open.',
  ]);
});

test('a note that takes several Discord posts is named as theirs in each', () => {
  const table = duel().when({ do: 'note', text: `${FAKE}. `.repeat(300), by: 'Ana' });
  const lines = unwrap(exportBattle(table, 'discord'))
    .posts.flatMap((post) => post.split('\n'))
    .filter((line) => line.includes('destroyed'));
  expect(lines.length).toBeGreaterThan(3);
  for (const line of lines) expect(line).toMatch(/^- \*\*(1\*\* Note from Ana:|Ana, continued:)/);
});
