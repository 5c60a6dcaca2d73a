import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  column,
  contractsOption,
  definePlugin,
  extensionPoint,
  HttpError,
  type PluginDefinition,
  table,
} from '@starwake/core';
import { loadConfig, resolveConfig } from '@starwake/core/internal';
import { generateChain, type Harness, SimulatedChain } from '@starwake/testing';
import { dialects, testDatabase, testFolder, testHarness } from '@starwake/testing/vitest';
import { Counter } from 'prom-client';
import { describe, expect, it } from 'vitest';
import { scenes } from '../../../packages/cli/dist/config/scenes.js';
import { A, add, B } from '../../support/counter.js';
import { builtInPlugins } from '../api/support/built-ins.js';

const columns = { id: column.text(), total: column.amount() };
const positions = table('positions', {
  columns,
  primaryKey: ['id'],
  indexes: [{ name: 'by_total', columns: ['total'] }],
});
const owners = table('owners', { durable: true, columns: { id: column.text() }, primaryKey: ['id'] });
const notes = table('notes', {
  durable: true,
  // A column may have the name of a table.
  columns: { owner: column.text().references('owners', 'id'), positions: column.text() },
  primaryKey: ['owner'],
});

const bonuses = extensionPoint<{ bonus(): bigint }>('vault.bonuses', { type: 'object', required: ['bonus'] });

const vault = definePlugin({
  name: 'vault',
  version: 1,
  mount: '/',
  options: {
    type: 'object',
    properties: { contracts: contractsOption('Vaults.'), factor: { type: 'integer', default: 1 } },
  },
  env: { FACTOR: 'factor' },
  extensionPoints: [bonuses],
  tables: { positions, owners, notes },
  commands: [
    {
      usage: 'note <text>',
      description: 'Stores a note.',
      run: ({ database, name, args }) =>
        database.transaction(async (transaction) => {
          await transaction(owners.name).insert({ id: name });
          await transaction.insert({ owner: name, positions: args.text }).into('notes');
          expect(await database.table(notes, transaction).count()).toBe(1);
        }),
    },
  ],
  setup({ options, subscribe, routes, database, metrics, extensions, tableName, hooks, name }) {
    const handled = new Counter({ name: 'vault_adds_total', help: 'Adds.', registers: [metrics] });
    const bonus = extensions(bonuses).reduce((sum, { value }) => sum + value.bonus(), 0n);
    subscribe({ topics: ['add'] }, async (event, { db, read }) => {
      const total = (await read(positions).get({ id: 'all' }))?.total ?? 0n;
      db.positions.upsert({
        id: 'all',
        total: total + (event.value as bigint) * BigInt(options.factor) + bonus,
      });
      handled.inc();
    });
    hooks.beforeCommit.tap('names', (commit) =>
      expect(commit.tableName(positions)).toMatch(RegExp(`^${tableName(positions)}`)),
    );
    routes.before((request) => {
      if (request.headers['x-refuse'] === name) throw new HttpError(403, 'forbidden', 'refused');
    });
    routes.get(
      '/total',
      { summary: 'The total, read in each way', response: { row: positions } },
      async () => [
        (await database.table(positions).get({ id: 'all' }))?.total,
        (await database.snapshot((snapshot) => snapshot.table(positions).get({ id: 'all' })))?.total,
        ...(await database.knex('positions').pluck('total')),
        ...(await database.knex.from(database.knex.raw(tableName(positions))).pluck('total')),
        ...(await database.knex
          .from({ n: 'notes' })
          .join('owners as o', 'o.id', 'n.owner')
          .whereExists((inner) => void inner.from('positions'))
          .pluck('positions')),
      ],
    );
  },
});

/** Another author's plugin, which has a table `positions` too. */
const mirror = definePlugin({
  name: 'mirror',
  version: 1,
  requires: [vault],
  tables: {
    positions: table('positions', {
      columns,
      primaryKey: ['id'],
      relations: {
        imported: { table: positions, on: { id: 'id' } },
        named: { table: 'positions', plugin: 'vault', on: { id: 'id' } },
        own: { table: 'positions', on: { id: 'id' } },
      },
    }),
  },
  setup({ subscribe }) {
    subscribe({ topics: ['add'] }, async (_event, { db, read }) => {
      db.positions.upsert({ id: 'all', total: -((await read(positions).get({ id: 'all' }))?.total ?? 0n) });
    });
  },
});

const totalIn = async (harness: Harness, name: string) =>
  (await harness.get(`/tables/${name}`)).data[0].total;
const resolve = (...plugins: unknown[]) => resolveConfig({ plugins: plugins as [] }, { folder: '.' });

describe.each(dialects)('instances on %s', (dialect) => {
  it('run one plugin twice, beside another with a table of the same name', async () => {
    const chain = new SimulatedChain();
    chain.emit(add(1), add(2, B), add(4));
    const second = vault({ as: 'big-vault', contracts: [B], factor: 10 });
    const plugins = [vault({ contracts: [A] }), second, mirror({ tablePrefix: 'm_' })];
    const harness = await testHarness(dialect, {
      chain,
      plugins: [...plugins, mirror({ as: 'other', requires: { vault: 'big-vault' } })],
    });
    await harness.sync();
    await harness.command('note', { text: 'small' });
    await harness.command('big-vault note', { text: 'big' });
    await harness.rebuild('big-vault');
    await harness.sync();

    expect(await harness.get('/total')).toEqual(['5', '5', '5', '5', 'small']);
    expect(await harness.get('/big-vault/total')).toEqual(['20', '20', '20', '20', 'big']);
    const names = ['positions', 'big_vault_positions', 'm_positions', 'other_positions'];
    expect(await Promise.all(names.map((name) => totalIn(harness, name)))).toEqual(['5', '20', '-5', '-20']);
    expect((await harness.status()).plugins.map(({ name, generation }) => [name, generation]).sort()).toEqual(
      [
        ['big-vault', 2],
        ['mirror', 1],
        ['other', 2],
        ['vault', 1],
      ],
    );
    expect(await harness.get('/tables/other_positions/all?include=imported,named,own')).toMatchObject({
      imported: { total: '20' },
      named: { total: '20' },
      own: { total: '-20' },
    });
    const documented = (await harness.get('/openapi.json')).paths['/big-vault/total'];
    expect(JSON.stringify(documented)).toContain('schemas/big_vault_positions');
    const metrics = await (await harness.fetch('/metrics')).text();
    expect(metrics).toMatch(/^vault_adds_total 2$[^]*^big_vault_vault_adds_total 2$/m);
    const { knex } = harness.database;
    const indexes =
      dialect === 'sqlite' ? knex('sqlite_master').pluck('name') : knex('pg_indexes').pluck('indexname');
    expect(await indexes).toEqual(expect.arrayContaining(['by_total', 'big_vault_by_total_2']));

    const refusing = { headers: { 'x-refuse': 'vault' } };
    const paths = ['/total', '/big-vault/total', '/tables'];
    const answers = await Promise.all(paths.map((path) => harness.fetch(path, refusing)));
    expect(answers.map(({ status }) => status)).toEqual([403, 200, 200]);
  });
});

it('gives the same rows, and fails no route, when every built-in plugin has another name', async () => {
  const chain = generateChain({ ledgers: 25, scenes });
  const builtIns = await builtInPlugins(chain);
  const plain = await testHarness('sqlite', { chain, plugins: builtIns });
  const renamed = await testHarness('sqlite', {
    chain,
    plugins: builtIns.map(({ definition, options }) => ({
      definition,
      options: { ...options, as: `my-${definition.name}`, tablePrefix: 'my_' },
    })),
  });
  await plain.sync();
  await renamed.sync();
  const rows = Object.entries(await plain.snapshot());
  expect(await renamed.snapshot()).toEqual(
    Object.fromEntries(rows.map(([name, table]) => [`my_${name}`, table])),
  );

  const [key] = await renamed.command('my-api-keys keys create', { name: 'admin' }, { admin: true });
  const contracts = [...new Set(chain.events().map(({ contractId }) => contractId))];
  const paths = Object.entries<{ get?: object }>((await renamed.get('/openapi.json')).paths)
    .filter(([path, { get }]) => get && path.startsWith('/my-'))
    .flatMap(([path]) => contracts.map((id) => path.replace(/\{\w+\}/g, id)));
  const statuses = new Map<string, number>();
  for (const path of new Set(paths)) {
    const response = await renamed.fetch(path, { headers: { 'x-api-key': key! } });
    await response.body?.cancel();
    statuses.set(path, response.status);
  }
  expect([...statuses].filter(([, status]) => status >= 500)).toEqual([]);
  expect([...statuses.values()].filter((status) => status === 200).length).toBeGreaterThan(50);
  expect(await (await renamed.fetch('/metrics')).text()).toMatch(
    /^my_webhooks_starwake_webhook_pending_backlog 0$/m,
  );
});

it('refuses another prefix for tables that exist, whose rows would seem lost', async () => {
  const database = await testDatabase('sqlite');
  await testHarness('sqlite', { database, plugins: [vault({ tablePrefix: 'a_' })] });
  await expect(testHarness('sqlite', { database, plugins: [vault] })).rejects.toThrow(
    'keeps its table positions as a_positions',
  );
});

it("migrates an instance's own tables", async () => {
  const keeper = (...migrations: NonNullable<PluginDefinition['migrations']>) =>
    definePlugin({ name: 'keeper', version: 1, tables: { owners }, migrations });
  const harness = await testHarness('sqlite', { plugins: [keeper()({ as: 'k' })] });
  const migrated = keeper({
    name: 'fill',
    async up(transaction) {
      await transaction.schema.alterTable('owners', (added) => void added.text('more'));
      await transaction('owners').insert({ id: 'a', more: 'b' });
    },
  });
  await harness.restart({ plugins: [migrated({ as: 'k' })] });
  expect(await harness.database.knex('k_owners')).toEqual([{ id: 'a', more: 'b' }]);
});

it('lets a requirement follow a new name, and gives each instance variables of its own', async () => {
  const { plugins } = await resolve(mirror, vault({ as: 'v' }));
  expect(plugins.map(({ name, requires }) => [name, requires])).toEqual([
    ['v', []],
    ['mirror', ['v']],
  ]);
  const cwd = testFolder();
  const options = `{ type: 'object', properties: { n: { type: 'integer' } } }`;
  writeFileSync(
    join(cwd, 'p.mjs'),
    `export default { definition: { name: 'p', version: 1, options: ${options}, env: { N: 'n' }, setup() {} } };`,
  );
  writeFileSync(join(cwd, 'indexer.config.yaml'), 'plugins:\n  - ./p.mjs\n  - [./p.mjs, { as: two }]\n');
  const config = await loadConfig({ cwd, env: { N: '1', TWO_N: '2' } });
  expect(config.plugins.map(({ options }) => options.n)).toEqual([1, 2]);
});

it('gives a required plugin the options that it is required with', async () => {
  const tenfold = definePlugin({ name: 'tenfold', version: 1, requires: [vault({ factor: 10 })] });
  for (const listed of [[], [vault], [[vault, { factor: '10' }]]])
    expect((await resolve(...listed, tenfold)).plugins[0]?.options).toEqual({ factor: 10 });
  await expect(resolve(vault({ factor: 2 }), tenfold)).rejects.toThrow(
    'plugins.vault.factor: tenfold requires vault with another value',
  );
});

it.each([
  [[vault, vault], 'listed twice'],
  [[vault({ as: 'My Vault' })], '"as" is "My Vault"'],
  [[vault({ tablePrefix: 'a"b' })], "cannot start a table's name"],
  [[vault({ as: 'a' }), vault({ as: 'b' }), mirror], 'vault is listed as a and b'],
  [[mirror({ requires: { vault: 'nope' } })], '"nope" is not the name of a listed vault plugin'],
  [[mirror({ requires: { valt: 'vault' } })], 'does not require a plugin named "valt"'],
  [
    [vault, definePlugin({ name: 'x', version: 1, extend: ({ add }) => add(bonuses, { bonus: () => 1n }) })],
    'it adds to vault.bonuses, so it must require',
  ],
  [
    [
      definePlugin({
        name: 'x',
        version: 1,
        requires: [vault],
        extend: ({ add }) => add(bonuses, {} as never),
      }),
    ],
    'what it adds to vault.bonuses is invalid: bonus: missing',
  ],
])('names what is wrong with a list of plugins: %#', async (plugins, message) => {
  await expect(resolve(...plugins)).rejects.toThrow(message);
});

it("rebuilds by a contributor's name and version, and never by a function's text", async () => {
  const contributor = (version: number, bonus: () => bigint) =>
    definePlugin({ name: 'bonus', version, requires: [vault], extend: ({ add }) => add(bonuses, { bonus }) });
  const harness = await testHarness('sqlite', { plugins: [vault] });
  harness.chain.emit(add(1));
  const after = async (...plugins: ReturnType<typeof contributor>[]) => {
    await harness.restart({ plugins: [...plugins, vault] });
    await harness.sync();
    return totalIn(harness, 'positions');
  };
  expect(await after()).toBe('1');
  expect(await after(contributor(1, () => 10n))).toBe('11');
  expect(await after(contributor(1, () => 20n))).toBe('11');
  expect(await after(contributor(2, () => 20n))).toBe('21');
  expect(await after()).toBe('1');
});
