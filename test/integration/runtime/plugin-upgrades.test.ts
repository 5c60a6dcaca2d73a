import { column, definePlugin, table } from '@starwake/core';
import { plan, resolveConfig } from '@starwake/core/internal';
import { createHarness } from '@starwake/testing';
import { dialects, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { A, add, B, counter, stateOf, totals } from '../../support/counter.js';

/** One row for each event. `row` gives the columns beside the id. */
const rows = (version, columns = {}, row = (): object => ({}), more = {}) =>
  definePlugin({
    name: 'rows',
    version,
    ...more,
    tables: {
      seen: table('seen', { columns: { id: column.text(), ...columns }, primaryKey: ['id'] }),
      ...more.tables,
    },
    setup: ({ subscribe }) =>
      subscribe({}, async ({ id }, { db }) => db.seen.insert({ id, ...(await row()) })),
  });
const first = rows(1, { note: column.text() }, () => ({ note: 'old' }));
const served = async (harness) =>
  (await harness.get('/tables/seen?order=id')).data.map((row) => ({ ...row, id: undefined }));
const run = (harness, sql) => harness.database.transaction((transaction) => transaction.raw(sql));

describe.each(dialects)('changing a plugin over a pruned log, on %s', (dialect) => {
  async function pruned(plugins) {
    const database = await testDatabase(dialect);
    const harness = await createHarness({ database, plugins, retentionLedgers: 2 });
    onTestFinished(() => harness.close());
    harness.chain.emit(add(1));
    harness.chain.advanceTo(1010);
    await harness.sync();
    expect((await harness.status()).log.floor).toBe(1008);
    harness.chain.emit(add(2));
    const planFor = async (changed) => {
      const config = await resolveConfig({ database, contracts: 'all', plugins: changed }, { folder: '.' });
      const log = { debug() {}, child: () => log };
      return (await plan(config, log)).map(
        ({ subject, action, detail }) => `${subject} ${action}: ${detail}`,
      );
    };
    return { harness, planFor };
  }

  it('adds tables and optional columns in place', async () => {
    const { harness, planFor } = await pruned([first]);
    const columns = {
      note: column.text(),
      a: column.amount().nullable(),
      b: column.text().default("it's ?"),
    };
    const tables = { other: table('other', { columns: { id: column.text() }, primaryKey: ['id'] }) };
    const plugins = [rows(1, columns, () => ({ note: 'new', a: 5n }), { tables })];
    expect(await planFor([first])).toEqual([]);
    expect(await planFor(plugins)).toEqual([
      'rows migrate: adds seen.a, seen.b in place',
      'rows migrate: adds other in place',
    ]);
    expect(await harness.database.knex.schema.hasTable('other')).toBe(false);
    await harness.restart({ plugins });
    await harness.sync();
    expect(await served(harness)).toEqual([
      { note: 'old', a: null, b: "it's ?" },
      { note: 'new', a: '5', b: "it's ?" },
    ]);
    expect(await stateOf(harness, 'rows')).toMatchObject({ state: 'live', generation: 1, versionFrom: null });
  });

  it('keeps the rows of a new version and of the plugins that require it', async () => {
    const pair = (version, factor) => [
      counter('user', { requires: [counter('counter', { version, factor })] }),
    ];
    const { harness, planFor } = await pruned(pair(1, 1n));
    expect(await planFor(pair(2, 10n))).toEqual([
      expect.stringMatching(/^counter carry-over: .* from ledger 1011$/),
    ]);
    await harness.restart({ plugins: pair(2, 10n) });
    await harness.sync();
    expect([await totals(harness), await totals(harness, 'user')]).toEqual([[21n], [3n]]);
    expect(await stateOf(harness)).toMatchObject({
      state: 'live',
      version: 2,
      versionFrom: 1011,
      partial: false,
    });
    expect(await stateOf(harness, 'user')).toMatchObject({ state: 'live', generation: 1, stale: false });
  });

  it("keeps the values of a column that is no longer declared, and the operator's index", async () => {
    const { harness } = await pruned([first]);
    await run(harness, 'create unique index mine on seen (note)');
    await harness.restart({ plugins: [rows(2)] });
    await harness.sync();
    expect(await harness.database.knex('seen').orderBy('id').pluck('note')).toEqual(['old', null]);
    await expect(run(harness, `update seen set note = 'same'`)).rejects.toThrow(/unique/i);
  });

  it('stops at a change that needs a migration, and goes on with one', async () => {
    const { harness, planFor } = await pruned([first]);
    const changed = (more) => [
      rows(2, { note: column.text(), size: column.integer() }, () => ({ note: 'new', size: 7 }), more),
    ];
    expect(await planFor(changed())).toEqual([expect.stringMatching(/^rows stop: .*seen.size is new/)]);
    await harness.restart({ plugins: changed() });
    await expect(harness.sync()).rejects.toThrow('seen.size is new, and neither nullable nor defaulted');
    expect(await served(harness)).toEqual([{ note: 'old' }]);

    async function up(transaction) {
      await transaction.schema.alterTable('seen', (seen) => seen.bigInteger('size'));
      await transaction('seen').update({ size: transaction.raw('length(note)') });
    }
    await harness.restart({ plugins: changed({ migrations: [{ name: 'size', up }] }) });
    await harness.sync();
    expect(await served(harness)).toEqual([
      { note: 'old', size: 3 },
      { note: 'new', size: 7 },
    ]);
  });

  it('looks at the generation once for a request, and logs why one failed on older tables', async () => {
    const { harness } = await pruned([first]);
    const faulty = definePlugin({
      name: 'faulty',
      version: 1,
      setup: ({ routes }) => routes.get('/', {}, () => Promise.reject(new Error('the true cause'))),
    });
    await harness.restart({ plugins: [rows(2, { size: column.integer() }), faulty] });
    await harness.url();
    const looks = [];
    harness.database.knex.on('query', ({ sql, bindings }) => {
      if (sql.includes('plugin_cursors') && bindings.includes('live')) looks.push(sql);
    });
    // The watch for other processes' commits also looks, once, as it starts.
    await expect
      .poll(async () => {
        looks.length = 0;
        return [(await harness.fetch('/faulty')).status, looks.length];
      })
      .toEqual([503, 1]);
    expect(harness.logs).toContainEqual(
      expect.objectContaining({ level: 'error', message: 'A request failed: the true cause' }),
    );
  });

  it('goes on as partial when a contract is added', async () => {
    const { harness } = await pruned([counter('counter', { contracts: [A] })]);
    await harness.restart({ plugins: [counter('counter', { contracts: [A, B] })] });
    await harness.sync();
    expect(await totals(harness)).toEqual([3n]);
    expect(await stateOf(harness)).toMatchObject({ state: 'live', stale: false, partial: true });
  });
});

describe.each(dialects)('a rebuild on %s', (dialect) => {
  it('serves each generation by its own declaration', async () => {
    const harness = await testHarness(dialect, { plugins: [first, 'graphql'] });
    harness.chain.emit(add(1));
    await harness.sync();
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    const columns = { note: column.amount(), size: column.integer() };
    await harness.restart({ plugins: [rows(2, columns, () => gate), 'graphql'] });
    harness.start();
    const query = (fields) => harness.get(`/graphql?query={seen{nodes{${fields}}}}`);
    expect(await served(harness)).toEqual([{ note: 'old' }]);
    expect(await query('note')).toEqual({ data: { seen: { nodes: [{ note: 'old' }] } } });
    open({ note: 5n, size: 1 });
    await expect.poll(() => served(harness)).toEqual([{ note: '5', size: 1 }]);
    expect(await query('note size')).toEqual({ data: { seen: { nodes: [{ note: '5', size: 1 }] } } });
  });

  it("carries an operator's indexes and views over, or names the one that no longer fits", async () => {
    const harness = await testHarness(dialect, { plugins: [first] });
    harness.chain.emit(add(1));
    await harness.sync();
    await run(harness, 'create index mine on seen (lower(note))');
    await run(harness, 'create view notes as select note from seen');
    await harness.restart({ plugins: [rows(2, { note: column.text() }, () => ({ note: 'new' }))] });
    await harness.sync();
    expect(await harness.database.knex('notes')).toEqual([{ note: 'new' }]);

    for (const object of dialect === 'sqlite' ? ['index mine', 'view notes'] : ['view notes', 'index mine']) {
      await harness.restart({ plugins: [rows(3)] });
      await expect(harness.sync()).rejects.toThrow(`the ${object} does not fit the new seen`);
      expect(await served(harness)).toEqual([{ note: 'new' }]);
      await run(harness, `drop ${object}`);
    }
    await harness.restart();
    await harness.sync();
    expect(await stateOf(harness, 'rows')).toMatchObject({ state: 'live', version: 3, error: null });
  });

  if (dialect === 'postgres')
    it('carries grants, policies and constraints over', async () => {
      const harness = await testHarness(dialect, { plugins: [first] });
      harness.chain.emit(add(1));
      await harness.sync();
      await run(
        harness,
        `grant select on seen to pg_monitor; grant update (note) on seen to public;
        alter table seen enable row level security, add constraint short check (length(note) < 9);
        create policy few on seen for select using (note <> 'secret');
        create table mine (id text collate "C" references seen)`,
      );
      const facts = `select relacl::text, relrowsecurity, (select array_agg(attacl::text) from pg_attribute where attrelid = c.oid),
        (select string_agg(qual, '') from pg_policies), (select array_agg(conname::text order by conname) as names from pg_constraint
        where c.oid in (conrelid, confrelid) and contype <> 'p') from pg_class c where relname = 'seen'`;
      const before = (await run(harness, facts)).rows;
      expect(before).toMatchObject([{ names: ['mine_id_fkey', 'short'] }]);
      await harness.rebuild('rows');
      expect((await run(harness, facts)).rows).toEqual(before);
    });

  it('drops old notifications without retention, once every sink has had them', async () => {
    let isDown = true;
    const write = () => (isDown ? Promise.reject(new Error('down')) : undefined);
    const after = (_, { notify }) => notify('added', {});
    const plugins = [counter('counter', { after, setup: ({ sink }) => sink({ name: 'out', write }) })];
    const harness = await testHarness(dialect, { plugins });
    const count = async () => (await harness.database.knex('notifications')).length;
    await harness.sync();
    harness.chain.emit(add(1));
    harness.chain.closeLedger([{ events: [add(1)] }], { at: 20_000 });
    await expect(harness.sync()).rejects.toThrow('down');
    expect(await count()).toBe(2);
    isDown = false;
    await harness.sync();
    expect(await count()).toBe(1);
  });

  if (dialect === 'postgres')
    it("goes on with the log while a plugin's index is built", async () => {
      const harness = await testHarness(dialect, { plugins: [first, counter()] });
      harness.chain.emit(add(1));
      await harness.sync();
      const { seen } = first.tables;
      const definition = {
        ...first.definition,
        tables: { seen: { ...seen, indexes: [{ columns: ['note'] }] } },
      };
      await harness.restart({ plugins: [definePlugin(definition), counter()] });
      // The lock makes the index take as long as the test likes.
      await harness.database.knex.transaction(async (transaction) => {
        await transaction.raw('lock seen in row exclusive mode');
        harness.start();
        const waiting = `select from pg_locks where not granted and relation = 'seen'::regclass`;
        await expect.poll(async () => (await transaction.raw(waiting)).rowCount).toBe(1);
        harness.chain.emit(add(2));
        await expect.poll(() => totals(harness)).toEqual([3n]);
      });
      await expect.poll(() => served(harness)).toHaveLength(2);
    });
});
