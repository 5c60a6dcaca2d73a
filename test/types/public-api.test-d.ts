// Checked by tsc against the built declarations, and never run. The line after each @ts-expect-error must
// fail to compile.

import {
  column,
  type Database,
  defineConfig,
  definePlugin,
  type Json,
  type NewRow,
  paging,
  type Row,
  type RowKey,
  table,
  type Value,
} from '@starwake/core';
import sep41 from '@starwake/plugin-sep41';
import type { Harness } from '@starwake/testing';
import { expectTypeOf, test } from 'vitest';

const orders = table('orders', {
  columns: {
    market: column.address(),
    id: column.integer(),
    side: column.oneOf('buy', 'sell'),
    size: column.amount(),
    memo: column.text().nullable(),
    open: column.boolean().default(true),
    terms: column.json<Json>(),
    created_at: column.createdAt(),
  },
  primaryKey: ['market', 'id'],
  indexes: [['side', '-size']],
});
type Order = Row<typeof orders>;

const book = definePlugin({
  name: 'book',
  version: 1,
  options: {
    type: 'object',
    required: ['contracts'],
    properties: {
      contracts: { type: 'array', items: { type: 'string', format: 'contract' } },
      depth: { type: 'integer', default: 10 },
      label: { type: 'string' },
    },
  },
  tables: { orders },
  setup({ options, subscribe, routes }) {
    expectTypeOf(options.contracts).toExtend<readonly string[]>();
    expectTypeOf(options.depth).toEqualTypeOf<number>();
    expectTypeOf(options.label).toEqualTypeOf<string | undefined>();
    // @ts-expect-error It is not declared.
    void options.width;

    subscribe({ contracts: options.contracts, topics: ['order'] }, async (event, { db }) => {
      expectTypeOf(event.value).toEqualTypeOf<Value>();
      expectTypeOf(event.closedAt).toEqualTypeOf<Date>();
      const key = { market: event.contractId, id: 1 };
      const order = await db.orders.get(key);
      expectTypeOf(order?.size).toEqualTypeOf<bigint | undefined>();
      if (typeof event.value === 'bigint')
        db.orders.upsert({ ...key, side: 'buy', size: event.value, terms: null });
      // @ts-expect-error A value from the chain must be narrowed first.
      db.orders.upsert({ ...key, side: 'buy', size: event.value, terms: null });
      // @ts-expect-error An amount is never a float.
      db.orders.upsert({ ...key, side: 'buy', size: 1.5, terms: null });
      // @ts-expect-error Half of the key is missing.
      await db.orders.get({ id: 1 });
      // @ts-expect-error The plugin has no such table.
      void db.trades;
    });

    routes.get(
      '/orders/:id',
      {
        summary: 'An order',
        params: { id: { type: 'integer' } },
        query: { ...paging, side: { type: 'string', enum: ['buy', 'sell'] } },
      },
      ({ params, query }) => {
        expectTypeOf(params.id).toEqualTypeOf<number>();
        expectTypeOf(query.limit).toEqualTypeOf<number>();
        expectTypeOf(query.side).toEqualTypeOf<'buy' | 'sell' | undefined>();
        // @ts-expect-error It is not declared.
        void query.market;
      },
    );
  },
});

test('a table gives the types of its rows and its key', () => {
  expectTypeOf<Order>().toEqualTypeOf<{
    market: string;
    id: number;
    side: 'buy' | 'sell';
    size: bigint;
    memo: string | null;
    open: boolean;
    terms: Json;
    created_at: Date;
  }>();
  expectTypeOf<RowKey<typeof orders>>().toEqualTypeOf<{ market: string; id: number }>();
  expectTypeOf<Omit<Order, 'memo' | 'open' | 'created_at'>>().toExtend<NewRow<typeof orders>>();
  expectTypeOf<Omit<Order, 'size'>>().not.toExtend<NewRow<typeof orders>>();
});

test('a key or an index names only declared columns', () => {
  const columns = { id: column.text() };
  // @ts-expect-error There is no such column.
  table('a', { columns, primaryKey: ['key'] });
  // @ts-expect-error There is no such column.
  table('a', { columns, primaryKey: ['id'], indexes: [['-ledger']] });
});

test("a plugin's options and tables keep their types for its users", () => {
  book({ contracts: [], mount: '/book' });
  // @ts-expect-error The contracts are required.
  book({ depth: 5 });
  // @ts-expect-error The depth is a number.
  book({ contracts: [], depth: '5' });
  expectTypeOf<Row<typeof book.tables.orders>>().toEqualTypeOf<Order>();
  expectTypeOf<Row<typeof sep41.tables.transfers>['amount']>().toEqualTypeOf<bigint>();
});

test('a config takes plugins in each of their forms', () => {
  defineConfig({ contracts: 'all', plugins: ['nft', sep41, book({ contracts: [] }), ['iln', {}]] });
  // @ts-expect-error It is a number, "oldest" or "latest".
  defineConfig({ startLedger: 'newest' });
  // @ts-expect-error The key is misspelt.
  defineConfig({ contract: [] });
});

declare const database: Database;
declare const harness: Harness;

test('queries and the harness give typed rows', async () => {
  const page = await database.table(orders).list({ where: { size: { gt: 0n } } });
  expectTypeOf(page.data[0]?.side).toEqualTypeOf<'buy' | 'sell' | undefined>();
  // @ts-expect-error There is no such column.
  await database.table(orders).list({ where: { price: 1n } });
  expectTypeOf(await harness.rows(orders)).toEqualTypeOf<Order[]>();
});
