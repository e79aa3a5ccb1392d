import { expect, test } from 'vitest';
import { duel, ruling } from '../../../test/d6-duel';
import { startOf } from './setting';

const redAfter = (...orders) => duel().when(...orders).timeline.fold.battle.ships[0];

test('damage outlasts a battle, and power and position do not', () => {
  const lasting = { hull: 5, ion: 1, crew: { gunnery: '2D' }, guns: { guns: { front: 0 } } };
  expect(startOf(redAfter())).toEqual({});
  expect(
    startOf(redAfter(ruling({ ...lasting, power: { engines: 1 }, position: { x: 1, y: 1 } }))),
  ).toEqual(lasting);
});

test('a forged sheet may name a weapon that the ship never had', () => {
  const guns = { constructor: [{ bearing: 'rear', guns: 2, fired: 0 }] };
  expect(startOf({ ...redAfter(), guns })).toEqual({ guns: { constructor: { rear: 2 } } });
});
