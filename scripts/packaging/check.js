// Installs Starwake outside the checkout in the two ways that users do, and indexes with each.
// Usage: node scripts/packaging/check.js [tarballs] [git]. The git install takes what is committed.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { account, contract, event, sc, SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import Sqlite from 'better-sqlite3';
import { root, workspaces } from '../workspaces.js';
import { offerSqlitePrebuild } from './sqlite-prebuild.js';

const scratch = mkdtempSync(join(tmpdir(), 'starwake-packaging-'));
const env = { ...process.env, ...offerSqlitePrebuild(scratch) };
const { version } = workspaces.find(({ manifest }) => manifest.name === 'starwake').manifest;
const tipsSource = join(root, 'examples/tips/tips.ts');
const [jar, alice, bob] = [contract('jar'), account('alice'), account('bob')];

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  return stdout;
}

function newPackage(name, manifest) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name, version: '1.0.0', type: 'module', ...manifest }),
  );
  return folder;
}

/** Compiles the example against the types that `project` can see, and packs it as its author would. */
async function packPlugin(project) {
  const folder = newPackage(`plugin-${Date.now()}`, {
    name: 'starwake-plugin-tips',
    exports: './tips.js',
    peerDependencies: { '@starwake/core': `^${version}` },
  });
  copyFileSync(tipsSource, join(project, 'tips.mts'));
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const options = [
    '--ignoreConfig',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--outDir',
    folder,
  ];
  await run(project, process.execPath, tsc, ...options, 'tips.mts');
  copyFileSync(join(folder, 'tips.mjs'), join(folder, 'tips.js'));
  return join(folder, (await run(folder, 'npm', 'pack', '--silent')).trim());
}

const installs = {
  async tarballs(project) {
    const packed = join(scratch, 'packed');
    mkdirSync(packed);
    await run(root, 'npm', 'pack', '--workspaces', '--silent', '--pack-destination', packed);
    const tarballs = readdirSync(packed).map((name) => join(packed, name));
    assert.equal(tarballs.length, workspaces.length);
    await run(project, 'npm', 'install', '--prefer-offline', ...tarballs);
    await run(project, 'npm', 'install', '--prefer-offline', await packPlugin(project));
  },
  async git(project) {
    await run(project, 'npm', 'install', '--prefer-offline', `git+${pathToFileURL(root)}`);
    // The core is inside the bundle, where npm does not look for a peer. Starwake hands it to the plugin.
    const plugin = await packPlugin(join(project, 'node_modules/starwake-monorepo'));
    await run(project, 'npm', 'install', '--prefer-offline', '--legacy-peer-deps', plugin);
  },
};

async function checkIndexing(project, rpcUrl) {
  const starwake = (...args) => run(project, join(project, 'node_modules/.bin/starwake'), ...args);
  const config = { source: { rpc: rpcUrl }, startLedger: 'oldest', contracts: [jar] };
  writeFileSync(
    join(project, 'indexer.config.ts'),
    `import { defineConfig } from '@starwake/core';
     export default defineConfig({ ...${JSON.stringify(config)}, plugins: ['sep41', 'starwake-plugin-tips'] });`,
  );
  assert.equal((await starwake('--version')).trim(), version);
  // This loads every built-in plugin, and so every dependency that one needs.
  assert.match(await starwake('--help'), /^ {2}keys /m);
  assert.match(await starwake('sync'), /Indexed 3 events/);

  const database = new Sqlite(join(project, 'starwake.db'), { fileMustExist: true });
  assert.deepEqual(database.prepare('select address, tips from tippers').all(), [
    { address: alice, tips: 2 },
  ]);
  assert.deepEqual(database.prepare('select to_addr from token_transfers').all(), [{ to_addr: bob }]);
  database.close();
}

const chain = new SimulatedChain();
chain.emit(event(jar, ['tip', alice], sc.i128(5)), event(jar, ['tip', alice], sc.i128(7)));
chain.emit(event(jar, ['transfer', alice, bob], sc.i128(1)));
const rpc = await startSimulatedRpc(chain);
try {
  const wanted = process.argv.slice(2);
  for (const way of wanted.length > 0 ? wanted : Object.keys(installs)) {
    const project = newPackage(`from-${way}`, { private: true });
    await installs[way](project);
    await checkIndexing(project, rpc.url);
    console.log(`Installed from ${way}: starwake indexes, and loads a third-party plugin.`);
  }
  rmSync(scratch, { recursive: true });
} finally {
  await rpc.close();
}
