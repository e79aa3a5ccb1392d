import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig, Visitor } from 'vite';
import { helpPage } from './help-page.js';
import { licenceNotice } from './licence-notice.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const read = (relative) => readFileSync(path(relative), 'utf8');
const isSource = (id) => id.startsWith(path('src/').replaceAll('\\', '/'));

/** Answers `import('virtual:bundle')` with a module whose default export is `expression()`. */
const bundleText = (expression) => ({
  name: 'bundle-text',
  resolveId: (id) => (id === 'virtual:bundle' ? '\0bundle' : null),
  load: (id) => (id === '\0bundle' ? `export default ${expression()};` : null),
});

/**
 * Turns each `import('./file')` into an ordinary import, for a build that is one file. Left to
 * itself the bundler would wrap those files, and all that they import, in code that runs them late.
 */
const eagerImports = {
  name: 'eager-imports',
  transform(code, id) {
    if (!isSource(id)) return null;
    const imports = [];
    const body = code.replace(/\bimport\((['"]\.[^'"]+['"])\)/g, (_, file) => {
      imports.push(`import * as eager${imports.length} from ${file};`);
      return `Promise.resolve(eager${imports.length - 1})`;
    });
    return [body, ...imports].join('\n');
  },
};

const TIGHTEN = {
  css: (text) =>
    text
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};,]) ?|(:) /g, '$1$2')
      .replaceAll(';}', '}'),
  html: (text) => text.replace(/\n\s*/g, ' '),
  svg: (text) => text.replace(/\n\s*/g, ' '),
};

/**
 * Takes the indentation out of Lit's templates, which a script minifier must leave as they are.
 * Lit's own plugin for this loses text from attributes such as `style="translate:${x}px ${y}px"`.
 */
const tightTemplates = {
  name: 'tight-templates',
  transform(code, id) {
    if (!isSource(id)) return null;
    const pieces = [];
    new Visitor({
      TaggedTemplateExpression({ tag, quasi }) {
        const tighten = TIGHTEN[tag.name];
        if (tighten)
          pieces.push(...quasi.quasis.map(({ start, end }) => ({ start, end, tighten })));
      },
    }).visit(this.parse(code));
    const lastFirst = pieces.sort((a, b) => b.start - a.start);
    return lastFirst.reduce(
      (text, { start, end, tighten }) =>
        text.slice(0, start) + tighten(text.slice(start, end)) + text.slice(end),
      code,
    );
  },
};

/** Lets src/worker-entry.ts skip the modules after it, which share its function once bundled. */
const earlyEnd = {
  name: 'early-end',
  renderChunk: (code) => code.replace('END_OF_SCRIPT()', 'return'),
};

/** A browser reads a script in its page's encoding, which may not be UTF-8; ASCII is the same in all. */
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
  },
};

const page = {
  name: 'page',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'index.html', source: read('index.html') });
  },
};

const OPENING = '(function broadsideBundle(){';

/**
 * One classic script. The worker and the HTML export both need its text, even on a page
 * opened from disk, which cannot fetch; so it is one named function, which can read its own source.
 */
const site = {
  plugins: [
    bundleText(() => '`(${broadsideBundle})();`'),
    eagerImports,
    earlyEnd,
    asciiOnly,
    licenceNotice(OPENING),
    page,
    helpPage,
  ],
  build: {
    outDir: path('../../dist/site'),
    lib: { entry: 'src/site.ts', formats: ['iife'], name: 'site', fileName: () => 'broadside.js' },
    output: { postBanner: OPENING, postFooter: '})();' },
  },
};

/** A user's bundler may rewrite any function, so the module keeps the script's text in a chunk. */
const module = {
  plugins: [eagerImports, bundleText(() => JSON.stringify(read('../../dist/site/broadside.js')))],
  build: {
    outDir: path('../../dist/viewer'),
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: () => 'index.js' },
    output: { chunkFileNames: 'script-[hash].js' },
  },
};

/** replay.js, for a replay alone, and page.js, for the whole page, load what they need from parts/. */
const parts = {
  plugins: [],
  alias: { 'virtual:bundle': path('src/fetched-script.ts') },
  build: {
    outDir: path('../../dist/site'),
    emptyOutDir: false,
    license: false,
    modulePreload: { polyfill: false },
    input: { replay: 'src/on-demand.ts', page: 'src/page.ts' },
    output: {
      entryFileNames: '[name].js',
      chunkFileNames: 'parts/[name]-[hash].js',
      codeSplitting: {
        groups: [
          // page.js must not wait for the first frame's script before it asks for the rest.
          { name: 'loader', test: /built-in\.ts|preload-helper/ },
          { name: 'first-frame', test: /replay.register\.ts/ },
        ],
      },
    },
  },
};

export default defineConfig(({ mode }) => {
  const { plugins, alias, build } = { site, parts, module }[mode];
  const { input, output, ...target } = build;
  return {
    base: './',
    plugins: [...plugins, tightTemplates],
    // Without `es2015`, RxJS gives its larger build for old browsers.
    resolve: { alias, conditions: ['es2015', ...defaultClientConditions] },
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'warn',
    build: {
      target: 'es2023',
      chunkSizeWarningLimit: 1000,
      emptyOutDir: true,
      license: { fileName: 'LICENSES.md' },
      ...target,
      rolldownOptions: { input, output },
    },
  };
});
