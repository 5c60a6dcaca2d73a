// Runs before `npm start` and `npm test`, so that a fresh clone needs no other command.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

function node(...args) {
  // Standard output is left to the command that follows.
  execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
}

function npm(...args) {
  node(process.env.npm_execpath, ...args);
}

function isInstalled([path, { version, optional, devOptional, link }]) {
  if (optional || devOptional || !path.includes('node_modules/')) return true;
  const manifest = join(path, 'package.json');
  return existsSync(join(root, manifest)) && (link || readJson(manifest).version.endsWith(version));
}

/** What keeps SQLite from loading, if anything. A process of its own, as a binary that does not fit may crash. */
function sqliteFault() {
  const probe = `import('./packages/core/dist/db/sqlite/library.js')
    .then(({ loadSqlite }) => loadSqlite())
    .catch(({ message }) => (console.error(message), process.exit(1)))`;
  const { status, signal, stderr } = spawnSync(process.execPath, ['--eval', probe], {
    cwd: root,
    encoding: 'utf8',
  });
  return status === 0 ? undefined : stderr.trim() || `SQLite ends the process with ${signal}.`;
}

/** No dependency needs its install script, except for the SQLite of an older Node. */
const wholeTree = ['--include=dev', '--include=optional', '--ignore-scripts'];

/** The cheaper first. npm reports success for both even if it has skipped a package or blocked its script. */
const sqliteRemedies = [
  ['install', '--no-save', ...wholeTree],
  ['rebuild', 'better-sqlite3', '--foreground-scripts'],
];

try {
  if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
    console.error('Installing dependencies.');
    npm('ci', ...wholeTree);
  }
  node('node_modules/typescript/bin/tsc', '--build');
  node('plugins/explorer/bundle.js');
  for (let fault = sqliteFault(); fault; fault = sqliteFault()) {
    const remedy = sqliteRemedies.shift();
    if (!remedy) throw new Error(fault);
    console.error(
      `Installing SQLite for Node ${process.version}. This takes minutes if it has to be compiled.`,
    );
    npm(...remedy);
  }
} catch (error) {
  console.error(`The set-up failed: ${error.message}`);
  process.exit(1);
}
