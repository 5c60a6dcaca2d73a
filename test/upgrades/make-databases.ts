// `npm run upgrades:keep -- <name>` keeps a small database of each kind, in a new folder of that name.
// It needs TEST_POSTGRES_URL and pg_dump. Once a version is released, its folder never changes.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createHarness, demoCheckmateContract, demoIlnContract } from '@starwake/testing';
import { HostileChain } from '../simulation/hostile-chain.js';
import { createDatabase, type Dialect, prerequisites } from '@starwake/testing/vitest';
import { Sqlite } from '../support/sqlite.js';
import { type Kept, keptFolder, webhooksEntry } from './kept.js';

const LEDGERS = 12;
const root = new URL('../../', import.meta.url);
const [, , version] = process.argv;
if (!version) throw new Error('Name the folder, after the version or the format.');

const options: Record<string, object> = {
  checkmate: { contracts: [demoCheckmateContract] },
  iln: { contracts: [demoIlnContract] },
};
const plugins = readdirSync(new URL('plugins', root))
  .filter((name) => name !== 'webhooks')
  .map((name): Kept['plugins'][number] => [name, options[name] ?? {}]);

/** Gives the API key that it made. `sync` sends no webhooks, so they stay queued. */
async function fill(database: string): Promise<string> {
  const chain = new HostileChain(2);
  const webhooks = webhooksEntry('https://receiver.invalid/');
  const harness = await createHarness({ chain, database, plugins: [...plugins, webhooks] });
  try {
    await harness.sync();
    chain.playTo(chain.latestLedger + LEDGERS);
    await harness.sync();
    return (await harness.command('keys create', { name: 'upgrade test' }, { admin: true }))[0]!;
  } finally {
    await harness.close();
  }
}

const savers: Record<Dialect, (location: string) => [file: string, content: string | Buffer]> = {
  sqlite(location) {
    new Sqlite(location).exec('vacuum').close();
    return ['sqlite.db.gz', gzipSync(readFileSync(location), { level: 9 })];
  },
  postgres(location) {
    const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=1000', location];
    const dump = execFileSync('pg_dump', flags, { encoding: 'utf8', maxBuffer: 2 ** 26 });
    // Only psql understands these two lines.
    return ['postgres.sql', dump.replace(/^\\(un)?restrict \w+\n/gm, '')];
  },
};

if (!prerequisites.postgres)
  throw new Error('Set TEST_POSTGRES_URL to a server on which a database may be created.');
const folder = new URL(`${version}/`, keptFolder);
// This fails for a folder that exists.
mkdirSync(folder);
const keys: Record<string, string> = {};
for (const [dialect, save] of Object.entries(savers)) {
  const { location, drop } = await createDatabase(dialect as Dialect);
  try {
    keys[dialect] = await fill(location);
    const [file, content] = save(location);
    writeFileSync(new URL(file, folder), content);
    console.log(`Wrote ${version}/${file}: ${Math.round(content.length / 1000)} kB.`);
  } finally {
    await drop();
  }
}
writeFileSync(new URL('kept.json', folder), `${JSON.stringify({ plugins, keys }, null, 2)}\n`);
