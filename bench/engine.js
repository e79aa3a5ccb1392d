// The engine's whole workspace entry, bundled the way that the command line bundles it.
import { hash } from 'node:crypto';
import { fileURLToPath } from 'node:url';

export const ENGINE = new URL('dist/engine.js', import.meta.url);

export async function buildEngine() {
  const { build } = await import('vite');
  const input = {
    engine: fileURLToPath(new URL('../packages/engine/src/index.ts', import.meta.url)),
  };
  const outDir = fileURLToPath(new URL('.', ENGINE));
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, resolve: { conditions: ['es2015', 'module'] } },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { ssr: true, outDir, rolldownOptions: { input } },
  });
}

export async function loadEngine() {
  const engine = await import(ENGINE);
  engine.hashWith((text) => hash('sha256', text));
  return engine;
}
