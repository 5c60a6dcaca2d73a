import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspaces.js';

/**
 * Offers this checkout's better-sqlite3 binary to its installer as a local prebuild, which saves minutes of
 * compiling wherever no prebuild can be downloaded. Another version of it would not match, and would compile.
 * Gives the environment that points the installer at it, which is empty if the checkout has built none.
 */
export function offerSqlitePrebuild(scratch) {
  const installed = join(root, 'node_modules/better-sqlite3');
  const binary = 'build/Release/better_sqlite3.node';
  if (!existsSync(join(installed, binary))) return {};
  const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const folder = join(scratch, 'prebuilds');
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  mkdirSync(folder);
  execFileSync('tar', ['-czf', join(folder, name), binary], { cwd: installed });
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}
