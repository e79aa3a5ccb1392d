import { readFile } from 'node:fs/promises';
import { el, remembering, type Renderer, toMarkup, weightOf } from '@broadside/viewer/pictures';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const FONT_FAMILY = 'Inter';

/** The typeface has Latin, Greek and Cyrillic letters, and no emoji. */
export const canDraw = (text: string): boolean =>
  !/[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]|\p{Emoji_Presentation}/u.test(
    text,
  );

/** The path is from dist/cli, where this code runs. */
const readInstalled = (name: string): Promise<Buffer> =>
  readFile(new URL(`pictures/${name}`, import.meta.url));

await initWasm(await readInstalled('resvg.wasm'));

/** Draws with the typeface that comes with the package, so that every machine makes the same picture. */
export async function resvgRenderer(): Promise<Renderer> {
  const fontBuffers = await Promise.all(['Inter-Medium.ttf', 'Inter-Bold.ttf'].map(readInstalled));
  const parse = (svg: string): InstanceType<typeof Resvg> =>
    new Resvg(svg, { font: { fontBuffers } });

  return {
    fontFamily: FONT_FAMILY,
    textWidth: remembering((text, font) => {
      const style = {
        'font-family': FONT_FAMILY,
        'font-size': font.size,
        'font-weight': weightOf(font),
      };
      const line = el('svg', { xmlns: 'http://www.w3.org/2000/svg' }, el('text', style, text));
      return freeing(parse(toMarkup(line)), (tree) => tree.getBBox()?.width ?? 0);
    }),
    png: (svg) =>
      Promise.resolve(
        freeing(parse(svg), (tree) => freeing(tree.render(), (image) => image.asPng())),
      ),
    pixels: (svg) =>
      Promise.resolve(
        freeing(parse(svg), (tree) => freeing(tree.render(), (image) => image.pixels)),
      ),
  };
}

/** WebAssembly's memory is not collected during a long loop, so each object is freed after its use. */
function freeing<T extends { free(): void }, R>(object: T, use: (object: T) => R): R {
  try {
    return use(object);
  } finally {
    object.free();
  }
}
