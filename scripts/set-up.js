// Runs before `npm start` and `npm test`, so that a fresh clone needs no other command.

import { execFileSync } from 'node:child_process';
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

/** SQLite is a native module, which loads only in the major version of Node that it was installed for. */
function sqliteLoads() {
  try {
    const probe = "new (require('better-sqlite3'))(':memory:')";
    execFileSync(process.execPath, ['--eval', probe], { cwd: root, stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

try {
  if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
    console.error('Installing dependencies. This takes a few minutes if SQLite has to be compiled.');
    npm('ci', '--include=dev');
  } else if (!sqliteLoads()) {
    console.error(`Installing SQLite for Node ${process.version}.`);
    npm('rebuild', 'better-sqlite3');
  }
  node('node_modules/typescript/bin/tsc', '--build');
} catch (error) {
  console.error(`The set-up failed: ${error.message}`);
  process.exit(1);
}
