import { column, definePlugin, table } from '@starwake/core';
import { account, contract, event, Random, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';

const token = contract('token');
const items = table('items', {
  columns: {
    id: column.text(),
    slot: column.integer(),
    owner: column.text(),
    total: column.amount(),
    at: column.createdAt(),
  },
  primaryKey: ['id', 'slot'],
  indexes: [['owner']],
});
const seen = table('seen', {
  columns: { event_id: column.text(), saw: column.text() },
  primaryKey: ['event_id'],
});

const describeRow = (row) => (row ? `${row.id} ${row.slot} ${row.owner} ${row.total}` : 'none');

/** Does what each event says, and notes what it read. */
const obedient = definePlugin({
  name: 'obedient',
  version: 1,
  tables: { items, seen },
  setup({ subscribe }) {
    subscribe(
      {},
      async ({ id: event_id, contractId, topics: [action, name, slot, owner], value }, { db }) => {
        const key = { id: `${contractId}:${name}`, slot };
        const note = (...rows) => db.seen.insert({ event_id, saw: rows.map(describeRow).join() });
        if (action === 'find') note(...(await db.items.find({ owner })));
        else if (action === 'get') note(await db.items.get(key));
        else if (action === 'delete') db.items.delete(key);
        else if (action === 'set') db.items.upsert({ ...key, owner, total: value });
        else db.items.upsert({ ...key, owner, total: ((await db.items.get(key))?.total ?? 0n) + value });
      },
    );
  },
});

const order = (action: string, name: string, slot = 0, owner = 'nobody', amount = 1) =>
  event(token, [action, name, sc.u32(slot), owner], sc.i128(amount));

async function readsOf(harness, work: () => Promise<unknown>): Promise<number> {
  let count = 0;
  const note = ({ sql }) => void (count += Number(/^select .* from .items./.test(sql)));
  harness.database.knex.on('query', note);
  await work().finally(() => harness.database.knex.removeListener('query', note));
  return count;
}

it('keeps a cached row as it was when a handler changes its date', async () => {
  const days = table('days', {
    columns: { id: column.integer(), at: column.timestamp() },
    primaryKey: ['id'],
  });
  const times: number[] = [];
  const careless = definePlugin({
    name: 'careless',
    version: 1,
    tables: { days },
    setup: ({ subscribe }) =>
      subscribe({}, async (_, { db }) => {
        const row = await db.days.get({ id: 1 });
        if (!row) return db.days.insert({ id: 1, at: new Date(1000) });
        for (const { at } of [row, ...(await db.days.find({ id: 1 }))]) {
          times.push(at.getTime());
          at.setTime(0);
        }
      }),
  });
  const harness = await testHarness('sqlite', { plugins: [careless], ledgersPerBatch: 1 });
  for (let n = 0; n < 3; n++) harness.chain.emit(order('any', 'thing'));
  await harness.sync();
  expect(times).toEqual([1000, 1000, 1000, 1000]);
});

describe.each(dialects)('the row cache on %s', (dialect) => {
  it.each([0, 0.01, 32])(
    'gives handlers what a plain map would, with %f MB (seeded)',
    async (rowCacheMegabytes) => {
      const random = new Random(`cache ${rowCacheMegabytes}`);
      const chain = new SimulatedChain();
      const model = new Map<string, object>();
      const expected: string[] = [];
      const inOrder = () => [...model].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
      for (let ledger = 0; ledger < 30; ledger++) {
        const orders = Array.from({ length: random.integer(1, 25) }, () => {
          const action = random.pick(['find', 'get', 'get', 'delete', 'set', 'add', 'add']);
          const [name, slot, owner] = [
            `n${random.integer(10, 29)}`,
            random.integer(0, 1),
            `o${random.integer(0, 5)}`,
          ];
          const [key, amount] = [`${name} ${slot}`, random.integer(1, 99)];
          const before = action === 'add' ? (model.get(key)?.total ?? 0) : 0;
          if (action === 'find')
            expected.push(
              inOrder()
                .filter((row) => row.owner === owner)
                .map(describeRow)
                .join(),
            );
          else if (action === 'get') expected.push(describeRow(model.get(key)));
          else if (action === 'delete') model.delete(key);
          else model.set(key, { id: `${token}:${name}`, slot, owner, total: before + amount });
          return order(action, name, slot, owner, amount);
        });
        chain.emit(...orders);
      }
      const harness = await testHarness(dialect, {
        chain,
        ledgersPerBatch: 1,
        rowCacheMegabytes,
        plugins: [obedient],
      });
      await harness.sync({ to: 1015 });
      await harness.sync();
      expect((await harness.rows(seen)).map(({ saw }) => saw)).toEqual(expected);
      expect((await harness.rows(items)).map(describeRow)).toEqual(inOrder().map(describeRow));
    },
  );

  it('asks nothing more once it has the whole table, and guesses the keys of a batch when it has not', async () => {
    const chain = new SimulatedChain();
    const holders = Array.from({ length: 600 }, (_, n) => account(`holder ${n}`));
    const addToAll = () => chain.emit(...holders.map((holder, n) => order('add', holder, n % 7)));
    addToAll();
    addToAll();
    chain.emit(order('find', 'any'));
    const harness = await testHarness(dialect, { chain, ledgersPerBatch: 1, plugins: [obedient] });
    expect(await readsOf(harness, () => harness.sync())).toBe(1);

    await harness.restart({ rowCacheMegabytes: 0 });
    for (let count = 0; count < 3; count++) addToAll();
    // One look at the table's size, and one query for each batch.
    expect(await readsOf(harness, () => harness.sync())).toBe(4);
    expect(new Set((await harness.rows(items)).map(({ total }) => total))).toEqual(new Set([5n]));
  });
});

it('asks for no new key, even once the table has outgrown the cache', async () => {
  const chain = new SimulatedChain();
  for (let n = 0; n < 20; n++) chain.emit(order('add', `name${n}`));
  chain.emit(order('add', 'name0'));
  const harness = await testHarness('sqlite', {
    chain,
    ledgersPerBatch: 1,
    rowCacheMegabytes: 0,
    plugins: [obedient],
  });
  // One look at the table's size, and one for the row that comes again.
  expect(await readsOf(harness, () => harness.sync())).toBe(2);
  expect((await harness.rows(items))[0]).toMatchObject({ total: 2n });
});

it('does not hide from handlers what a hook writes, or what pruning takes', async () => {
  const columns = { id: column.text(), ledger: column.integer(), count: column.integer() };
  const counting = (name: string, extra: object, tap?) => {
    const counts = table(name, { columns, primaryKey: ['id'], ...extra });
    return definePlugin({
      name,
      version: 1,
      tables: { counts },
      setup({ subscribe, hooks }) {
        if (tap) hooks.beforeCommit.tapPromise('double', tap);
        subscribe({}, async ({ name: id, ledger }, { db }) =>
          db.counts.upsert({ id, ledger, count: ((await db.counts.get({ id }))?.count ?? 0) + 1 }),
        );
      },
    });
  };
  const doubled = counting(
    'doubled',
    {},
    async ({ transaction }) => void (await transaction.raw('update doubled set count = count * 2')),
  );
  const pruned = counting('pruned', { retention: { ledger: 'ledger' } });
  const harness = await testHarness('sqlite', { plugins: [doubled, pruned], retentionLedgers: 2 });
  const countsOf = async ({ tables }) => (await harness.rows(tables.counts)).map(({ count }) => count);
  harness.chain.emit(event(token, ['a']));
  harness.start();
  await expect.poll(() => countsOf(doubled)).toEqual([2]);
  harness.chain.advanceTo(1010);
  await expect.poll(() => countsOf(pruned)).toEqual([]);
  harness.chain.emit(event(token, ['a']));
  await expect.poll(() => countsOf(pruned)).toEqual([1]);
  expect(await countsOf(doubled)).toEqual([10]);
});
