/** The core's folders. Each may import only those before it. */
const layers = [
  'base',
  'stellar',
  'tables',
  'plugin',
  'config',
  'sources',
  'db',
  'archive',
  'log',
  'catalog',
  'host',
  'projection',
  'ingest',
  'leader',
  'indexer',
];

const core = '^packages/core/src/';

export default {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    ...layers.map((layer, position) => ({
      name: `core-layer-${layer}`,
      comment: 'A folder of the core imports only those before it: see docs/project/architecture.md.',
      severity: 'error',
      // A user's file that has no node_modules beside it is given the public API by the loader.
      from: { path: `${core}${layer}/`, pathNot: `${core}config/modules.ts` },
      to: { path: core, pathNot: `${core}(${layers.slice(0, position + 1).join('|')})/` },
    })),
    {
      name: 'adapters-use-the-public-api',
      comment: 'A built-in adapter imports only adapter.ts, all of which the package exports.',
      severity: 'error',
      from: { path: '^plugins/pools/src/adapters/' },
      to: { path: '^plugins/pools/src/', pathNot: '^plugins/pools/src/adapter.ts' },
    },
    {
      name: 'core-loader',
      severity: 'error',
      from: { path: `${core}config/modules.ts` },
      to: { path: core, pathNot: `${core}(base/|config/|index.ts)` },
    },
    {
      name: 'core-unlisted-folder',
      comment: 'Add a new folder of the core to the layers.',
      severity: 'error',
      from: {},
      to: { path: core, pathNot: `${core}((${layers.join('|')})/|index.ts)` },
    },
  ],
  options: {
    includeOnly: '^(packages|plugins)/[^/]+/src/',
    exclude: '\\.test(-d)?\\.ts$',
    // Type imports count too.
    tsPreCompilationDeps: true,
  },
};
