import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const FILES = {
  'resvg.wasm': '@resvg/resvg-wasm/index_bg.wasm',
  'Inter-Medium.ttf': '@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf',
  'Inter-Bold.ttf': '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf',
  'Inter-LICENSE.txt': '@expo-google-fonts/inter/LICENSE_FONT',
};

/** resvg's package names its licence and leaves out the text. */
const resvgLicence = () =>
  `The source of pictures/resvg.wasm is at https://github.com/yisibl/resvg-js.\n\n${readFileSync(new URL('licences/MPL-2.0.txt', import.meta.url), 'utf8')}`;

/** A vite plugin that puts the renderer and its typeface where src/pictures/resvg.ts reads them. */
export const pictureFiles = {
  name: 'picture-files',
  generateBundle: {
    order: 'post',
    handler(_, { 'LICENSES.md': list }) {
      const { resolve } = createRequire(import.meta.url);
      for (const [name, from] of Object.entries(FILES)) {
        const source = readFileSync(resolve(from));
        this.emitFile({ type: 'asset', fileName: `pictures/${name}`, source });
      }
      list.source = list.source.replace(/^## @resvg.*\n/m, (name) => `${name}\n${resvgLicence()}`);
    },
  },
};
