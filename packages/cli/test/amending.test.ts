import { BOOK_ROLLS, DUEL, shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { workplace } from './terminal';

const MISREAD = '{do: amend, seq: 1, set: {rolls: {damage: [5, 4, 6, 3, 4, 1]}}, why: misread}';

async function afterShot() {
  const place = workplace();
  place.write('wild.yaml', JSON.stringify({ ...DUEL, options: { wildOne: 'ask' } }));
  await place.ok('new', 'wild.yaml', '-o', 'log');
  await place.ok('order', 'log', JSON.stringify(shot({ rolls: BOOK_ROLLS })));
  const shield = async () => (await place.json('state', 'log')).ships.corvette.shields.front;
  return { ...place, shield };
}

// Without the 1 and the 6, the damage is 17, which the resistance of 19 stops.

test('an amendment that brings up a wild 1 waits for "answer"', async () => {
  const { ok, shield } = await afterShot();
  expect(await ok('order', 'log', MISREAD)).toContain('The wild die shows 1');
  await ok('answer', 'log', 'drop');
  expect(await shield()).toBe(6);
});

test('the prompt asks it, and "undo 2" then takes back two orders', async () => {
  const { pipe, json, shield } = await afterShot();
  const lines = [MISREAD, 'drop', 'end-round', 'end-round', 'end-round', 'undo 2'];
  const { out } = await pipe(`${lines.join('\n')}\n`, 'play', 'log');
  expect(out).toContain('The wild die shows 1');
  expect([await shield(), (await json('state', 'log')).round]).toEqual([6, 2]);
});
