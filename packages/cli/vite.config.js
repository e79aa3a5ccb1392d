import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';
import { pictureFiles } from './picture-files.js';
import root from '../../package.json' with { type: 'json' };

export default defineConfig({
  define: { VERSION: JSON.stringify(root.version), 'process.env.NODE_ENV': '"production"' },
  // Everything is bundled: loading one file starts far faster than loading hundreds.
  // Without the `node` condition, RxJS and yaml come as ES modules, of which only the used parts are kept.
  ssr: {
    noExternal: true,
    // It comes compiled for each system, so it is installed.
    external: ['@resvg/resvg-js'],
    resolve: { conditions: ['es2015', 'module'] },
  },
  build: {
    ssr: true,
    target: 'node20',
    minify: true,
    outDir: '../../dist/cli',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { broadside: 'src/main.ts', 'study-worker': 'src/workers/study-worker.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
  plugins: [
    pictureFiles,
    { name: 'executable', writeBundle: ({ dir }) => chmodSync(`${dir}/broadside.js`, 0o755) },
  ],
});
