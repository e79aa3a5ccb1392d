import { expect, test } from 'vitest';
import { resvgRenderer } from './resvg';

test('letters that the typeface lacks are drawn in their Latin spelling, and no others are', async () => {
  const lacking = [];
  const renderer = resvgRenderer((character) => lacking.push(character));
  const drawn = (text) =>
    renderer.png(
      `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="30"><text y="20" font-family="Inter">${text}</text></svg>`,
    );
  expect(await drawn('ヤマト Жé→')).toEqual(await drawn('yamato Жé→'));
  expect(await drawn('Ж')).not.toEqual(await drawn('Zh'));
  expect(lacking).toEqual(['ヤ', 'マ', 'ト']);
});
