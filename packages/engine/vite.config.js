import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    target: 'es2023',
    outDir: '../../dist/engine',
    emptyOutDir: true,
    minify: false,
    license: { fileName: 'LICENSES.md' },
    lib: { entry: 'src/public.ts', formats: ['es'], fileName: () => 'index.js' },
    // Users subscribe with their own copy of RxJS, and its types name these two.
    rolldownOptions: { external: ['rxjs', 'zod'] },
  },
});
