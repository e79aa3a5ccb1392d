import { readFileSync } from 'node:fs';
import { DUEL, fixturePath } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { sharedBrowser } from '../../../test/browser';
import { workplace } from './terminal';

/** Decodes pictures as a browser does, and counts the last frame's pixels of the theme's colours. */
async function decoded(...files: string[]) {
  const page = await (await sharedBrowser()).newPage();
  try {
    // Only a secure context, such as a file, has a decoder.
    await page.goto(`file://${fixturePath('crowds/crowd.yaml')}`.replace('crowd.yaml', ''));
    const pictures = files.map((file) => [file.slice(-3), readFileSync(file, 'base64')]);
    return await page.evaluate((all) => {
      const colours = { text: '228,233,240', side1: '95,208,220', side2: '255,154,107' };
      const read = async ([type, base64]) => {
        const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type: `image/${type}` });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const frames = decoder.tracks.selectedTrack.frameCount;
        const { image } = await decoder.decode({ frameIndex: frames - 1 });
        const size = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(...size).getContext('2d');
        context.drawImage(image, 0, 0);
        const pixels = context.getImageData(0, 0, ...size).data;
        const counts = new Map();
        for (let at = 0; at < pixels.length; at += 4) {
          const colour = `${pixels[at]},${pixels[at + 1]},${pixels[at + 2]}`;
          counts.set(colour, (counts.get(colour) ?? 0) + 1);
        }
        const shown = Object.keys(colours).filter((name) => counts.get(colours[name]) > 100);
        return { size, frames, shown };
      };
      return Promise.all(all.map(read));
    }, pictures);
  } finally {
    await page.close();
  }
}

test('the card and the animation open, with lettering and both sides’ ships in them', async () => {
  const { ok, run, path, write } = workplace();
  const [first, second] = DUEL.ships;
  const shot = {
    do: 'fire',
    ship: first.id,
    weapon: first.weapons[0].id,
    target: second.id,
    range: 'short',
  };
  const ships = [first, { ...second, name: '大和' }];
  write('shot.yaml', JSON.stringify({ ...DUEL, ships, orders: [shot, { do: 'end-round' }] }));
  await ok('run', 'shot.yaml', '-o', 'log', '--seed', 'x');
  const { err } = await run('export', 'log', '-f', 'png', '-o', 'card.png');
  expect(err).toContain('the typeface lacks "大和", so that is spelt in Latin letters');
  await ok('export', 'log', '-f', 'gif', '-o', 'battle.gif');

  const shown = ['text', 'side1', 'side2'];
  expect(await decoded(path('card.png'), path('battle.gif'))).toEqual([
    { size: [1200, 630], frames: 1, shown },
    // The title, the shot in three frames of flight and its result, and the end of the round.
    { size: [800, 540], frames: 6, shown },
  ]);
});

test('even in a crowd, an order adds less than a hundredth of 8 MB to an animation', async () => {
  const { ok, path } = workplace();
  await ok('run', fixturePath('crowds/crowd.yaml'), '-o', 'log', '--skip-refused');
  // Events 21 to 45 are the first three shots.
  await ok('export', 'log', '-f', 'gif', '--from', 21, '--to', 45, '-o', 'three.gif');
  expect(readFileSync(path('three.gif')).length).toBeLessThan(3 * 80_000);
});
