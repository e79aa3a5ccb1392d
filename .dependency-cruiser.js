// The rules for imports, which `npm run lint` checks. Imports of types count like any other.

/** Each package's folders, lowest first. A folder imports only from the rows above its own. */
const LAYERS = {
  engine: [
    ['base'],
    ['schema'],
    ['dice'],
    ['events'],
    ['rules'],
    ['simulation'],
    ['kit'],
    ['rule-sets'],
    ['log'],
    ['driver'],
    ['commands'],
    ['load', 'story', 'odds'],
    ['audit', 'forms'],
    ['live'],
    ['links', 'analysis'],
    ['flow'],
    ['hosting'],
    ['statistics'],
    ['export'],
    ['hangar'],
  ],
  viewer: [
    ['kit'],
    ['drawing'],
    ['rule-sets'],
    ['model'],
    ['storage', 'analysis'],
    ['stage', 'story', 'scrubber', 'sheets', 'statistics', 'audit', 'inspector'],
    ['pictures'],
    ['share'],
    ['replay'],
    ['console'],
    ['phone'],
    ['seat'],
    ['app'],
  ],
  cli: [
    ['terminal'],
    ['files'],
    ['remote'],
    ['server', 'play', 'workers', 'pictures'],
    ['host'],
    ['lobby'],
    ['commands'],
  ],
};

const source = (name, folders) =>
  `^packages/${name}/src/${folders ? `(${folders.join('|')})/` : ''}`;

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

function layerRules([name, layers]) {
  const folderRules = layers.flatMap((layer, index) =>
    layer.map((folder) =>
      forbid(
        'layers',
        'A folder imports only from lower layers.',
        { path: source(name, [folder]) },
        { path: source(name), pathNot: source(name, [folder, ...layers.slice(0, index).flat()]) },
      ),
    ),
  );
  const unlisted = forbid(
    'folder-without-layer',
    'Give each new folder its place in LAYERS.',
    {},
    { path: `${source(name)}[^/]+/`, pathNot: source(name, layers.flat()) },
  );
  return [...folderRules, unlisted];
}

export default {
  forbidden: [
    forbid('no-loops', 'No files import each other in a loop.', {}, { circular: true }),
    ...Object.entries(LAYERS).flatMap(layerRules),
  ],
  options: {
    includeOnly: '^packages/[^/]+/src/',
    exclude: ['\\.test\\.ts$', 'node_modules'],
    tsPreCompilationDeps: true,
  },
};
