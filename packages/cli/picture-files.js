import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const FILES = {
  'Inter-Medium.ttf': '@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf',
  'Inter-Bold.ttf': '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf',
  'Inter-LICENSE.txt': '@expo-google-fonts/inter/LICENSE_FONT',
};

/** resvg is installed beside the bundle, so the bundler does not list it. */
const resvgLicence = (resolve) =>
  `\n## @resvg/resvg-js - MPL-2.0\n\n${readFileSync(resolve('@resvg/resvg-js/LICENSE'), 'utf8')}`;

/** A vite plugin that puts the pictures' typeface where src/pictures/resvg.ts reads it. */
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
      list.source += resvgLicence(resolve);
    },
  },
};
