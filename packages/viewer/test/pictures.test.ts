import { given, playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { drawPicture } from '../src/pictures';
import { fire, longBattle, MARKUP, quarrel, warship } from './battles';

/** What a picture says is read from the SVG that it is made of. The command line's tests check pixels. */
async function documentsOf(timeline, format, options = {}, damage = undefined) {
  const documents: string[] = [];
  const keep = (svg: string) => (
    documents.push(svg),
    Promise.resolve(new Uint8Array(800 * 540 * 4))
  );
  const textWidth = (text, { size }) => text.length * size * 0.55;
  await drawPicture(
    { timeline, damage },
    format,
    { fontFamily: 'x', textWidth, png: keep, pixels: keep },
    options,
  );
  return documents;
}

const wordsIn = (svg: string) =>
  [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text.replace(/<[^>]*>/g, ''));

const ROLLS = { attack: [6, 5, 4, 3, 2, 2, 2, 2, 2, 2, 3], damage: 34, resistance: 12 };
const duel = () =>
  given({
    title: 'A duel',
    rules: 'd6-capital',
    ships: [
      warship('anvil', 'North', {
        weapons: [{ id: 'guns', arcs: { turret: 1 }, fireControl: '5D', damage: '5D' }],
      }),
      warship('hammer', 'South'),
    ],
  });

test('the card has the title, the winner, each ship as it ended, and the chances', async () => {
  const { timeline } = duel().when(
    { do: 'ruling', ship: 'hammer', set: { hull: 0 }, why: 'a mine' },
    { do: 'end-battle', winner: 'North' },
  );
  const chances = [{ seq: 0, sides: { North: 0.5, South: 0.5 }, runs: 200 }];
  const questions = { North: 'North holds the field', South: 'Hammer escapes' };
  const review = async () => ({ margin: 0.07, questions, chances, turningPoints: [] });
  const [card] = await documentsOf(timeline, 'png', { review });
  expect(card).toMatch(/^<svg [^>]*width="1200" height="630"/);
  expect(wordsIn(card)).toEqual(
    expect.arrayContaining([
      ...['A duel', 'Victory to North', '1 round · 2 ships · 1 destroyed', 'Anvil', 'Hammer'],
      ...['destroyed', 'The chance that', 'Hammer escapes', 'estimate, ±7 points'],
    ]),
  );
  expect(card).not.toContain('var(--');

  const [unreviewed] = await documentsOf(timeline, 'png', {}, { line: 9, seq: 8, message: '' });
  expect(wordsIn(unreviewed)).toEqual(
    expect.arrayContaining([
      'Health of each ship',
      `The log is damaged after event ${timeline.length - 1}.`,
    ]),
  );
});

test('at any event of an order, the card has that whole order and its dice', async () => {
  const { timeline } = duel().when(fire('anvil', 'hammer', { rolls: ROLLS }), { do: 'end-round' });
  const [card] = await documentsOf(timeline, 'png', { at: 1 });
  expect([...card.matchAll(/data-face="(\d+)"/g)].map(([, face]) => Number(face))).toEqual(
    ROLLS.attack,
  );
  // 34 against 12 is a margin of 22, which is 4 points.
  expect(wordsIn(card)).toEqual(
    expect.arrayContaining([
      'Anvil hits Hammer',
      'Attack 11D · Anvil',
      '33',
      '34',
      '12',
      '−4 front shield',
    ]),
  );
});

test('an animation captions each order that stands, within the selection', async () => {
  const note = (text: string) => ({ do: 'note', text });
  const { timeline } = duel().when(
    note('first'),
    note('undone'),
    { do: 'undo' },
    note('second'),
    note('third'),
  );
  const told = async (selection) =>
    (await documentsOf(timeline, 'gif', selection)).map((frame) =>
      /A duel|first|undone|second|third/i.exec(wordsIn(frame).join())[0].toLowerCase(),
    );
  expect(await told({})).toEqual(['a duel', 'first', 'second', 'third']);
  expect(await told({ from: 2, to: 4 })).toEqual(['a duel', 'second']);
});

test('markup in a name stays text', async () => {
  const { timeline, amended } = quarrel();
  for (const options of [{}, { at: amended }]) {
    const [card] = await documentsOf(timeline, 'png', options);
    expect(card).toContain('&#60;img');
    expect(card).not.toContain(MARKUP.slice(0, 4));
  }
});

test.each([
  ['png', { side: 'Rebel' }, 'a picture shows every side'],
  ['png', { from: 3 }, 'for a run of orders, make a gif'],
  ['png', { at: 9999 }, 'there is no event 9999'],
  ['gif', { at: 3 }, 'a gif shows a run of orders'],
  ['gif', { to: 0 }, 'there is no order to animate'],
])('a %s with %j is refused', async (format, options, message) => {
  await expect(documentsOf(playFixture('dogfight'), format, options)).rejects.toThrow(message);
});

test('a gif of more than 500 orders is refused, and one can be cancelled', async () => {
  const { timeline } = longBattle(4000);
  await expect(documentsOf(timeline, 'gif')).rejects.toThrow('at most 500 orders');
  const control = new AbortController();
  const options = {
    to: 200,
    signal: control.signal,
    onProgress: () => control.abort(new Error('enough')),
  };
  await expect(documentsOf(timeline, 'gif', options)).rejects.toThrow('enough');
});
