import { column, definePlugin, table } from '@starwake/core';
import graphql from '@starwake/plugin-graphql';
import { event, sc } from '@starwake/testing';
import { type Dialect, dialects, openStream, testDatabase, testHarness } from '@starwake/testing/vitest';
import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { jar } from '../test/tips.js';

const secrets = table('secrets', { columns: { name: column.text() }, primaryKey: ['name'], durable: true });
const shops = table('shops', {
  columns: { name: column.text(), sales: column.integer(), hours: column.oneOf('24/7').default('24/7') },
  primaryKey: ['name'],
  relations: { secret: { table: secrets, on: { name: 'name' } } },
});
const orders = table('orders', {
  columns: {
    id: column.integer(),
    shop_name: column.text(),
    kind: column.oneOf('sale', 'refund'),
    paid: column.amount(),
    rate: column.decimal(),
    at: column.timestamp(),
  },
  primaryKey: ['id'],
  relations: { shop: { table: shops, on: { shop_name: 'name' }, inverse: 'orders' } },
});

const mall = definePlugin({
  name: 'mall',
  version: 1,
  tables: { shops, orders, secrets },
  setup: ({ subscribe }) =>
    subscribe({}, async ({ value }, { db }) => {
      const id = Number(value);
      const name = `shop ${id % 3}`;
      db.shops.upsert({ name, sales: ((await db.shops.get({ name }))?.sales ?? 0) + 1 });
      const [kind, at] = [id % 4 ? 'sale' : 'refund', new Date(id * 40_000)] as const;
      db.orders.insert({ id, shop_name: name, kind, paid: 2n ** 127n - BigInt(id), rate: `0.${id}`, at });
    }),
});

async function open(dialect: Dialect, count = 9) {
  const api = await testHarness(dialect, { database: await testDatabase(dialect), plugins: [graphql, mall] });
  const order = (...ids: number[]) => (
    api.chain.emit(...ids.map((id) => event(jar, ['order'], sc.u32(id)))),
    api.sync()
  );
  await order(...Array.from({ length: count }, (_, n) => n + 1));
  const send = (query: string) => api.fetch('/graphql', { method: 'POST', body: JSON.stringify({ query }) });
  const ask = async (query: string) => {
    const { data, errors } = await (await send(query)).json();
    expect(errors).toBeUndefined();
    return data;
  };
  return { api, order, send, ask };
}

const ids = (...list: number[]) => list.map((id) => ({ id }));

describe.each(dialects)('GraphQL queries on %s', (dialect) => {
  it('nest relations with one query for each, page backward, and aggregate', async () => {
    const { api, ask, order } = await open(dialect);
    const statements: string[] = [];
    api.database.knex.on('query', ({ sql }) => /["`](shops|orders)["`]/.test(sql) && statements.push(sql));
    const nested = await ask(`{ shops { totalCount nodes { hours
      orders(where: { not: { kind: { eq: refund } } }, orderBy: rate_DESC, first: 2) {
        totalCount pageInfo { hasNextPage } nodes { id shop { sales } } } } } }`);
    const page = (totalCount: number, ...list: number[]) => ({
      hours: '24/7',
      orders: {
        totalCount,
        pageInfo: { hasNextPage: totalCount > 2 },
        nodes: list.map((id) => ({ id, shop: { sales: 3 } })),
      },
    });
    expect(nested.shops).toEqual({ totalCount: 3, nodes: [page(3, 9, 6), page(2, 7, 1), page(2, 5, 2)] });
    expect(statements).toHaveLength(5);

    const filter =
      'where: { or: [{ kind: { eq: "refund" } }, { shopName: { contains: " 0" }, rate: { gt: 0.3 } }] }';
    const info = 'nodes { id } pageInfo { hasNextPage hasPreviousPage startCursor }';
    const { orders: end } = await ask(`{ orders(${filter}, last: 3) { ${info} } }`);
    expect(end).toMatchObject({
      nodes: ids(6, 8, 9),
      pageInfo: { hasNextPage: false, hasPreviousPage: true },
    });
    expect(
      await ask(`{ orders(${filter}, last: 3, before: "${end.pageInfo.startCursor}") { ${info} } }`),
    ).toMatchObject({
      orders: { nodes: ids(4), pageInfo: { hasNextPage: true, hasPreviousPage: false } },
    });

    expect(
      await ask(`{
        one: shopsByKey(name: "shop 1") { orders(last: 2) { nodes { id } } }
        none: ordersByKey(id: 99) { kind }
        ordersAggregate(groupBy: at_MINUTE, orderBy: count_DESC, first: 1) { truncated nodes { key { at } ...measures } } }
        fragment measures on OrdersGroup { sum { paid rate } avg { paid } max { kind } countDistinct { shopName } }`),
    ).toEqual({
      one: { orders: { nodes: ids(4, 7) } },
      none: null,
      ordersAggregate: {
        truncated: true,
        nodes: [
          {
            key: { at: '1970-01-01T00:02:00Z' },
            sum: { paid: String(2n ** 128n - 7n), rate: '0.7' },
            avg: { paid: `${2n ** 127n - 4n}.5` },
            max: { kind: 'sale' },
            countDistinct: { shopName: 2 },
          },
        ],
      },
    });

    const stream = await openStream(`${await api.url()}/graphql`, {
      method: 'POST',
      headers: { Accept: 'text/event-stream' },
      body: JSON.stringify({ query: 'subscription { orders { row { shop { sales } } } }' }),
    });
    const sales = () => stream.named('next').flatMap(({ data }) => data.data.orders.row?.shop.sales ?? []);
    await order(12);
    await expect.poll(sales).toEqual([4]);
    await order(15);
    await expect.poll(sales).toEqual([4, 5]);
    stream.close();
  });

  it('read one snapshot, which _meta describes, while ledgers commit', async () => {
    const { api, ask, order } = await open(dialect);
    const snapshot = api.database.snapshot.bind(api.database);
    api.database.snapshot = (work) =>
      snapshot(async (reads) => {
        await reads.table(shops).count();
        await order(10 + (await reads.table(orders).count()));
        return work(reads);
      });
    const query = `{ orders { totalCount } shopsAggregate { nodes { sum { sales } } } events { totalCount }
      _meta { indexedLedger hasGaps plugins { name state indexedLedger partial error } } }`;
    for (const later of [0, 1]) {
      const [totalCount, indexedLedger] = [9 + later, 1001 + later];
      expect(await ask(query)).toEqual({
        orders: { totalCount },
        events: { totalCount },
        shopsAggregate: { nodes: [{ sum: { sales: String(totalCount) } }] },
        _meta: {
          indexedLedger,
          hasGaps: false,
          plugins: expect.arrayContaining([
            { name: 'mall', state: 'live', indexedLedger, partial: false, error: null },
          ]),
        },
      });
    }
  });
});

it('refuses a wrong or excessive query with a 400, and reaches no private table', async () => {
  const { ask, send } = await open('sqlite', 101);
  const schema = JSON.stringify(await ask(getIntrospectionQuery()));
  expect(schema).toContain('OrdersKindChoice');
  expect(schema).not.toMatch(/secret/i);
  const nested = (outer: number) =>
    `{ shops(first: ${outer}) { nodes { orders(first: 100) { nodes { id } } } } }`;
  expect((await ask(nested(40))).shops.nodes).toHaveLength(3);
  const cases = {
    [nested(50)]: /costs more than 10000/,
    '{ shops { nodes { orders(first: 1001) { totalCount } } } }': /^invalid first/,
    '{ shops { nodes { orders(before: "x") { nodes { id } } } } }': /^invalid before/,
    '{ orders(first: 1, last: 1) { totalCount } }': /^invalid last/,
    '{ orders(where: { or: [{ shopName: { startsWith: "\\u0000" } }] }) { totalCount } }':
      /^invalid where.or\[0\].shopName.startsWith/,
    [`{ orders(where: ${'{ not: '.repeat(9)}{}${'}'.repeat(9)}) { totalCount } }`]:
      /^invalid where: .*8 deep/,
    '{ ordersAggregate(groupBy: id) { nodes { count } } }': /more than 100 groups/,
    '{ ordersAggregate(groupBy: id, first: 9000) { nodes { count } } }': /costs more/,
    '{ ordersAggregate { nodes { key { kind } } } }': /^invalid groupBy: must have kind/,
  };
  for (const [query, message] of Object.entries(cases)) {
    const response = await send(query);
    expect([response.status, (await response.json()).errors[0].message], query).toEqual([
      400,
      expect.stringMatching(message),
    ]);
  }
});
