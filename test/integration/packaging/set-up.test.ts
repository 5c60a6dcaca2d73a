import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/workspaces.js';

test('the set-up fails if npm reports success and SQLite still does not load', () => {
  const checkout = testFolder();
  const library = ['packages/core/dist/db/sqlite/library.js', 'packages/core/dist/base'];
  for (const path of ['scripts/set-up.js', ...library])
    cpSync(join(root, path), join(checkout, path), { recursive: true });
  const files = {
    'package.json': '{ "type": "module" }',
    'package-lock.json': '{ "packages": {} }',
    'node_modules/typescript/bin/tsc': '',
    'plugins/explorer/bundle.js': '',
    'npm.js': 'console.log("npm", process.argv[2])',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), text);
  }
  const options = { cwd: checkout, env: { npm_execpath: 'npm.js' }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, ['scripts/set-up.js'], options);
  expect(stderr).toMatch(/npm install.*npm rebuild.*The set-up failed: SQLite does not load/s);
  expect(status).toBe(1);
});
