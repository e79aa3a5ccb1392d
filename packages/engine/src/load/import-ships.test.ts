import { expect, test } from 'vitest';
import { fixture, gameFrom } from '../../test';
import { whyNotImported } from '../../test/importing';
import { importShips, unwrap } from '..';

test.each([
  ['', 'empty'],
  ['Dear diary', 'ordinary text'],
  [fixture('battles/ambush.yaml'), 'a battle file already'],
  ['- id: tug\n  hull: 2D\n', 'a list for a battle file already'],
  [fixture('frozen/format-1/d6-capital.battle.jsonl'), 'a battle log'],
  ['%PDF-1.7', 'a PDF'],
  ['{"name": "Orc", "type": "npc", "system": {"abilities": {}}}', 'from Foundry'],
  ['{"ship": 1}', 'JSON'],
  ['Silhouette: 4\nSpeed: 3\nHull Trauma: 22', 'written for another game'],
  ['name,length,hull,shields\nTern,100,2D,1D\n', 'a spreadsheet'],
  ['Type: Smuggler\nMove: 10', 'a list of labels'],
])('text %# is told what it seems to be, and what can be read', (text, seems) => {
  const [message] = whyNotImported(text);
  expect(message).toContain(`seems to be ${seems}`);
  expect(message).toMatch(/Foundry.*D6 stat blocks.*Endless Horizons/);
});

test('a game from outside brings its own reader, and is blamed for its faults', () => {
  const reading = (read) => {
    const make = ({ defineGame }) =>
      defineGame({ id: 'cards', version: 1, orders: {}, readers: [{ reads: 'cards', read }] });
    return importShips('sloop', [unwrap(gameFrom(make, '', 'cards.js'))]);
  };
  expect(unwrap(reading((id) => ({ ships: [{ id }] }))).ships).toEqual([{ id: 'sloop' }]);
  expect(reading(() => undefined).problems[0].message).toContain('Broadside reads cards');
  expect(reading(() => ({ ships: 1 })).problems[0].message).toContain('reader of cards');
  expect(reading((text) => text.no.such).problems[0].message).toContain('cards.js: readers.0.read');
});
