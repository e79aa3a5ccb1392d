import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';
import root from '../../package.json' with { type: 'json' };

export default defineConfig({
  define: { VERSION: JSON.stringify(root.version) },
  // Everything is bundled: loading one file starts far faster than loading hundreds.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist/cli',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { broadside: 'src/main.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
  plugins: [
    { name: 'executable', writeBundle: ({ dir }) => chmodSync(`${dir}/broadside.js`, 0o755) },
  ],
});
