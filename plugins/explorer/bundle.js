// Bundles the browser's code and styles into dist/site. `tsc` checks their types.

import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const licences = ['preact', '@preact/signals'].map(
  (name) => `${name}\n${readFileSync(new URL('../LICENSE', import.meta.resolve(name)), 'utf8')}`,
);

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [
    'src/client/main.tsx',
    { in: 'src/client/styles/main.css', out: 'main' },
    { in: 'src/client/styles/logo.svg', out: 'logo' },
  ],
  outdir: 'dist/site',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.svg': 'copy' },
  banner: { js: `/*! This file includes:\n\n${licences.join('\n')}*/` },
});
