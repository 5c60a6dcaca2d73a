import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { version } from '../version.js';

const require = createRequire(import.meta.url);

function folderOf(manifest: string): string {
  return realpathSync(dirname(require.resolve(manifest)));
}

/** False for a checkout, a git install and tarballs, whose version the registry may not have. */
export function isFromRegistry(cli = folderOf('../../package.json')): boolean {
  const modules = dirname(cli);
  if (basename(modules) !== 'node_modules' || basename(dirname(modules)) === 'starwake-monorepo')
    return false;
  const lockfile = join(modules, '.package-lock.json');
  if (!existsSync(lockfile)) return true;
  const { packages } = JSON.parse(readFileSync(lockfile, 'utf8')) as {
    packages?: Record<string, { resolved?: string }>;
  };
  return !/^(file:|git)/.test(packages?.['node_modules/starwake']?.resolved ?? '');
}

/** Starwake's packages for a new package in `folder`. Links reuse this copy, with its compiled SQLite. */
export function starwakeDependencies(folder: string, isLinked: boolean): Record<string, string> {
  const range = (manifest: string): string =>
    isLinked
      ? `file:${relative(realpathSync(folder), folderOf(manifest)).replaceAll('\\', '/')}`
      : `^${version}`;
  return {
    '@starwake/core': range('@starwake/core/package.json'),
    '@starwake/testing': range('@starwake/testing/package.json'),
    starwake: range('../../package.json'),
  };
}
