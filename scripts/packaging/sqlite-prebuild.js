import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * Offers this checkout's better-sqlite3 binary to its installer as a local prebuild, which saves minutes of
 * compiling wherever no prebuild can be downloaded. Another version of it would not match, and would compile.
 * Gives the environment that points the installer at it.
 */
export function offerSqlitePrebuild(scratch) {
  const require = createRequire(import.meta.url);
  const { version } = require('better-sqlite3/package.json');
  const folder = join(scratch, 'prebuilds');
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  mkdirSync(folder);
  execFileSync('tar', ['-czf', join(folder, name), 'build/Release/better_sqlite3.node'], {
    cwd: dirname(require.resolve('better-sqlite3/package.json')),
  });
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}
