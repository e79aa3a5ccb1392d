import { readFile } from 'node:fs/promises';
import { el, remembering, type Renderer, toMarkup, weightOf } from '@broadside/viewer/pictures';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import anyAscii from 'any-ascii';

const FONT_FAMILY = 'Inter';

/** No typeface has this character, so it is drawn as the sign for one that is lacking. */
const NO_SUCH_LETTER = '\u{10FFFD}';

/** The path is from dist/cli, where this code runs. */
const readInstalled = (name: string): Promise<Buffer> =>
  readFile(new URL(`pictures/${name}`, import.meta.url));

await initWasm(await readInstalled('resvg.wasm'));

const lineOf = (text: string, size = 16, weight = 500): string => {
  const style = { 'font-family': FONT_FAMILY, 'font-size': size, 'font-weight': weight };
  return toMarkup(el('svg', { xmlns: 'http://www.w3.org/2000/svg' }, el('text', style, text)));
};

/**
 * Draws with the typeface that comes with the package, so that every machine makes the same picture.
 * A character that it lacks is spelt in Latin letters, and `onLacking` is told of it once.
 */
export async function resvgRenderer(onLacking: (character: string) => void): Promise<Renderer> {
  const fontBuffers = await Promise.all(['Inter-Medium.ttf', 'Inter-Bold.ttf'].map(readInstalled));
  const read = (svg: string): InstanceType<typeof Resvg> =>
    new Resvg(svg, { font: { fontBuffers } });
  const outlineOf = (character: string): string =>
    freeing(read(lineOf(character)), (tree) => /<path.*/s.exec(tree.toString())?.[0] ?? '');
  const lacking = outlineOf(NO_SUCH_LETTER);

  const spellings = new Map<string, string>();
  function spelt(character: string): string {
    if (!spellings.has(character)) {
      const lacks = outlineOf(character) === lacking;
      if (lacks) onLacking(character);
      // The spelling goes into markup.
      spellings.set(character, lacks ? anyAscii(character).replace(/[<>&"']/g, '') : character);
    }
    return spellings.get(character) ?? character;
  }
  const parse = (svg: string): InstanceType<typeof Resvg> =>
    read(svg.replace(/\P{ASCII}/gu, spelt));

  return {
    fontFamily: FONT_FAMILY,
    textWidth: remembering((text, font) =>
      freeing(parse(lineOf(text, font.size, weightOf(font))), (tree) => tree.getBBox()?.width ?? 0),
    ),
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
