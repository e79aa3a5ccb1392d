import { memoisedBy } from '@broadside/engine';
import { fileURLToPath } from 'node:url';
import { el, remembering, type Renderer, toMarkup, weightOf } from '@broadside/viewer/pictures';
import { renderAsync, Resvg } from '@resvg/resvg-js';
import anyAscii from 'any-ascii';

const FONT_FAMILY = 'Inter';

/** No typeface has this character, so it is drawn as the sign for one that is lacking. */
const NO_SUCH_LETTER = '\u{10FFFD}';

/** The paths are from dist/cli, where this code runs. */
const fontFiles = ['Inter-Medium.ttf', 'Inter-Bold.ttf'].map((name) =>
  fileURLToPath(new URL(`pictures/${name}`, import.meta.url)),
);
const OPTIONS = { font: { fontFiles, loadSystemFonts: false } };

const lineOf = (text: string, size = 16, weight = 500): string => {
  const style = { 'font-family': FONT_FAMILY, 'font-size': size, 'font-weight': weight };
  return toMarkup(el('svg', { xmlns: 'http://www.w3.org/2000/svg' }, el('text', style, text)));
};

/**
 * Draws with the typeface that comes with the package, so that every machine makes the same picture.
 * A character that it lacks is spelt in Latin letters, and `onLacking` is told of it once.
 */
export function resvgRenderer(onLacking: (character: string) => void): Renderer {
  const outlineOf = (character: string): string =>
    /<path.*/s.exec(new Resvg(lineOf(character), OPTIONS).toString())?.[0] ?? '';
  const lacking = outlineOf(NO_SUCH_LETTER);

  const spelt = memoisedBy(
    String,
    (character: string) => {
      if (outlineOf(character) !== lacking) return character;
      onLacking(character);
      // The spelling goes into markup.
      return anyAscii(character).replace(/[<>&"']/g, '');
    },
    Infinity,
  );
  const legible = (svg: string): string => svg.replace(/\P{ASCII}/gu, spelt);

  return {
    fontFamily: FONT_FAMILY,
    textWidth: remembering((text, font) => {
      const line = lineOf(text, font.size, weightOf(font));
      return new Resvg(legible(line), OPTIONS).getBBox()?.width ?? 0;
    }),
    png: async (svg) => (await renderAsync(legible(svg), OPTIONS)).asPng(),
    pixels: async (svg) => (await renderAsync(legible(svg), OPTIONS)).pixels,
  };
}
