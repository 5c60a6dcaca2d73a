// Installs Starwake outside the checkout in the three ways that users do, and indexes with each.
// Usage: node scripts/packaging/check.js [--on node20] [--on node24] [clone] [tarballs] [git]
// The clone and the git install take what is committed. Without --on, it uses the Node and npm at hand.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { account, contract, event, sc, SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import { loadSqlite } from '../../packages/core/dist/db/sqlite/library.js';
import { root, workspaces } from '../workspaces.js';
import { offerSqlitePrebuild } from './sqlite-prebuild.js';
import { installToolchain } from './toolchains.js';

const scratch = mkdtempSync(join(tmpdir(), 'starwake-packaging-'));
// `npm run` puts this checkout's tools on the path, where they would stand in for those that an install lacks.
const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
const plainEnv = { ...process.env, ...offerSqlitePrebuild(scratch), PATH: path.join(delimiter) };
let env = plainEnv;
const { version } = workspaces.find(({ manifest }) => manifest.name === 'starwake').manifest;
const tipsSource = join(root, 'examples/tips/tips.ts');
const [jar, alice, bob] = [contract('jar'), account('alice'), account('bob')];

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  return stdout;
}

function newPackage(name, manifest) {
  const folder = mkdtempSync(join(scratch, name));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name, version: '1.0.0', type: 'module', ...manifest }),
  );
  return folder;
}

/** Compiles the example against the types that `project` can see, and packs it as its author would. */
async function packPlugin(project) {
  const folder = newPackage('plugin', {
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

function starwakeIn(project) {
  return (...args) => run(project, join(project, 'node_modules/.bin/starwake'), ...args);
}

/** Checks the command at once, since any later `npm install` would mend an incomplete tree. */
async function install(project, ...args) {
  await run(project, 'npm', 'install', '--prefer-offline', ...args);
  const starwake = starwakeIn(project);
  assert.equal((await starwake('--version')).trim(), version);
  // This loads every built-in plugin, and so every dependency that one needs.
  assert.match(await starwake('--help'), /^ {2}keys /m);
  writeFileSync(join(project, '.env'), 'START_LEDGER=oldest\n');
  const flags = ['--rpc', rpc.url, '--contract', jar, '--database', 'first.db'];
  assert.match(await starwake('sync', ...flags), /Indexed 3 events/);
  const installed = readdirSync(join(project, 'node_modules'), { recursive: true });
  assert.ok(
    installed.some((path) => /explorer.dist.site.main\.js$/.test(path)),
    'the explorer is not bundled',
  );
}

async function checkDemo(clone) {
  const options = { cwd: clone, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] };
  const demo = spawn('npm', ['start', '--', '--port', '0'], options);
  const closed = once(demo, 'close');
  let errors = '';
  demo.stderr.on('data', (text) => (errors += text));
  for await (const line of createInterface(demo.stdout)) {
    const url = /^API: (\S+)/.exec(line)?.[1];
    if (!url) continue;
    const { status } = await globalThis
      .fetch(`${url}/explorer/assets/main.js`)
      .finally(() => process.kill(-demo.pid));
    demo.stdout.resume();
    await closed;
    return assert.equal(status, 200);
  }
  assert.fail(`npm start ended before it served:\n${errors}`);
}

const ways = {
  async clone() {
    const clone = mkdtempSync(join(scratch, 'clone'));
    await run(scratch, 'git', 'clone', '--quiet', root, clone);
    await checkDemo(clone);
    await run(clone, 'npm', 'test', '--', 'test/upgrades');
    assert.equal(await run(clone, 'git', 'status', '--porcelain'), '');
  },
  async tarballs() {
    const project = newPackage('from-tarballs', { private: true });
    const packed = mkdtempSync(join(scratch, 'packed'));
    await run(root, 'npm', 'pack', '--workspaces', '--silent', '--pack-destination', packed);
    const tarballs = readdirSync(packed).map((name) => join(packed, name));
    assert.equal(tarballs.length, workspaces.length);
    await install(project, ...tarballs);
    await run(project, 'npm', 'install', '--prefer-offline', await packPlugin(project));
    await checkPlugin(project);
  },
  async git() {
    const project = newPackage('from-git', { private: true });
    await install(project, '--allow-git=root', `git+${pathToFileURL(root)}`);
    // The core is inside the bundle, where npm does not look for a peer. Starwake hands it to the plugin.
    const plugin = await packPlugin(join(project, 'node_modules/starwake-monorepo'));
    await run(project, 'npm', 'install', '--prefer-offline', '--legacy-peer-deps', plugin);
    await checkPlugin(project);
  },
};

async function checkPlugin(project) {
  const config = { source: { rpc: rpc.url }, startLedger: 'oldest', contracts: [jar] };
  writeFileSync(
    join(project, 'indexer.config.ts'),
    `import { defineConfig } from '@starwake/core';
     export default defineConfig({ ...${JSON.stringify(config)}, plugins: ['sep41', 'starwake-plugin-tips'] });`,
  );
  assert.match(await starwakeIn(project)('sync'), /Indexed 3 events/);

  const database = new (loadSqlite())(join(project, 'starwake.db'), { fileMustExist: true });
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
  const { values, positionals } = parseArgs({
    options: { on: { type: 'string', multiple: true } },
    allowPositionals: true,
  });
  for (const toolchain of values.on ?? [undefined]) {
    env = toolchain ? installToolchain(toolchain, scratch, plainEnv) : plainEnv;
    const [node, npm] = await Promise.all(['node', 'npm'].map((tool) => run(scratch, tool, '--version')));
    for (const way of positionals.length > 0 ? positionals : Object.keys(ways)) {
      await ways[way]();
      console.log(`Installed from ${way} on Node ${node.trim()} with npm ${npm.trim()}: it works.`);
    }
  }
  rmSync(scratch, { recursive: true });
} finally {
  await rpc.close();
}
