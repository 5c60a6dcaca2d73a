import { once } from 'node:events';
import { connect } from 'node:net';
import { column, definePlugin, table } from '@starwake/core';
import { type Dialect, dialects, openStream, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { add } from '../../support/counter.js';

const secrets = table('secrets', { columns: { name: column.text() }, primaryKey: ['name'], durable: true });

const markets = table('markets', {
  columns: { name: column.text(), fee: column.integer(), notes: column.json().default({ gt: 1 }) },
  primaryKey: ['name', 'fee'],
  relations: {
    secret: { table: secrets, on: { name: 'name' } },
    buys: { table: 'trades', on: { name: 'pair', fee: 'fee' }, where: { side: 'buy' } },
    listing: { plugin: 'listings', table: 'listings', on: { name: 'name' }, inverse: 'markets' },
  },
});

const trades = table('trades', {
  columns: {
    id: column.integer(),
    pair: column.text().nullable(),
    fee: column.integer(),
    side: column.oneOf('buy', 'sell'),
    sold: column.amount(),
    price: column.decimal(),
  },
  primaryKey: ['id'],
  relations: { market: { table: markets, on: { pair: 'name', fee: 'fee' }, inverse: 'trades' } },
});

const pairs = ['XLM/USD', '=1+1', '', null, 'a "b",\nc'];

/** Each event adds that many trades, and what `find` makes of a committed JSON value decides their fee. */
const exchange = (declared = { markets, trades, secrets }) =>
  definePlugin({
    name: 'exchange',
    version: 1,
    tables: declared,
    setup({ subscribe }) {
      subscribe({}, async ({ value }, { db }) => {
        const first = (await db.trades.find({ fee: 3 })).length;
        if (first === 0) db.markets.insert({ name: 'XLM/USD', fee: 3 });
        const [{ fee }] = await db.markets.find({ notes: { gt: 1 } });
        for (let id = first; id < first + Number(value); id++)
          db.trades.insert({
            id,
            pair: pairs[id % 5],
            fee,
            side: id % 2 ? 'sell' : 'buy',
            sold: BigInt(id - 1),
            price: `${id}.50`,
          });
      });
    },
  });

async function traded(dialect: Dialect, count: number) {
  const api = await testHarness(dialect, { database: await testDatabase(dialect), plugins: [exchange()] });
  const trade = (more: number) => (api.chain.emit(add(more)), api.sync());
  await trade(count);
  return { api, trade };
}

describe.each(dialects)('table routes on %s', (dialect) => {
  it('give rows by key, with chosen columns and related rows, and as files', async () => {
    const { api, trade } = await traded(dialect, 2600);
    const market = { name: 'XLM/USD', fee: 3, notes: { gt: 1 } };
    expect(
      await api.get('/tables/trades?select=price,seq&include=market&limit=2&count=true&id.lt=9'),
    ).toEqual({
      data: [
        { price: '0.5', seq: expect.any(Number), market },
        { price: '1.5', seq: expect.any(Number), market: null },
      ],
      next_cursor: expect.any(String),
      total: 9,
    });
    const found = await api.get('/tables/markets/XLM%2FUSD/3?include=trades.market,buys');
    expect(found.buys.data.slice(0, 2)).toMatchObject([{ id: 0 }, { id: 10 }]);
    expect([found.trades.data.length, found.trades.data[49]]).toMatchObject([50, { id: 245, market }]);
    const rest = await api.get(`/tables/trades?pair=XLM/USD&limit=1&after=${found.trades.next_cursor}`);
    expect(rest.data).toMatchObject([{ id: 250 }]);
    expect((await api.get('/tables/trades?pair.starts_with=a+&pair.contains=,&count=true')).total).toBe(520);
    expect(
      await api.get(
        '/tables/trades/aggregate?group_by=side&measures=count,sum:price&order=-sum_price&limit=1',
      ),
    ).toEqual({
      data: [{ side: 'sell', count: 1300, sum_price: '1690650' }],
      truncated: true,
    });

    const text = async (path: string) => (await api.fetch(path)).text();
    expect(await text('/tables/trades?format=csv&select=pair,sold&include=market&limit=5')).toBe(
      'pair,sold,market.name,market.fee,market.notes\r\nXLM/USD,-1,XLM/USD,3,"{""gt"":1}"\r\n' +
        `'=1+1,0,,,\r\n"",1,,,\r\n,2,,,\r\n"a ""b"",\nc",3,,,\r\n`,
    );
    expect(await text('/tables/trades/aggregate?group_by=side&format=csv')).toBe(
      'side,count\r\nbuy,1300\r\nsell,1300\r\n',
    );
    const ids = async (query: string) =>
      (await text(`/tables/trades?format=ndjson&${query}`))
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line).id);
    expect(await ids('order=-price')).toEqual(Array.from({ length: 2600 }, (_, n) => 2599 - n));
    expect(await ids('limit=1500')).toHaveLength(1500);

    const where = JSON.stringify({ or: [{ price: { gt: '2603' } }, { not: { side: 'sell' } }] });
    const stream = await openStream(`${await api.url()}/stream/tables/trades?where=${where}`);
    await trade(4);
    await expect.poll(() => stream.named('row').map(({ data }) => data.id)).toEqual([2600, 2602, 2603]);
    stream.close();
  });

  it('never end a file cleanly if a rebuild or a failure cuts into it', async () => {
    const { api } = await traded(dialect, 2100);
    const open = api.database.table.bind(api.database);
    let mishap: () => Promise<unknown>;
    api.database.table = (declared) => {
      const queries = open(declared);
      const scan = queries.scan.bind(queries);
      return Object.assign(queries, {
        async *scan(query) {
          let count = 0;
          for await (const row of scan(query)) {
            yield row;
            if (++count % 1000 === 0) await mishap();
          }
        },
      });
    };
    let rebuilding;
    mishap = () => (rebuilding ??= api.rebuild('exchange'));
    const response = await api.fetch('/tables/trades?format=ndjson');
    expect(response.status).toBe(200);
    await expect(response.text()).rejects.toThrow('terminated');

    // HTTP/1.0, which nginx speaks to a server by default, has no mark for the end of a body.
    const socket = connect(Number(new URL(await api.url()).port), '127.0.0.1');
    const begun = once(socket, 'data');
    let received = '';
    socket.on('data', (chunk) => (received += chunk));
    mishap = async () => {
      await expect.poll(() => received).toContain('"id":100,');
      throw new Error('no more');
    };
    socket.write('GET /tables/trades?format=ndjson HTTP/1.0\r\n\r\n');
    expect(String(await begun)).toMatch(/^HTTP\/1.1 200/);
    await expect(once(socket, 'close')).rejects.toThrow('ECONNRESET');
  });

  it('read one commit in a snapshot, and read again if a table is replaced under it', async () => {
    const { api } = await traded(dialect, 3);
    const counts = await api.database.snapshot(async (snapshot) => {
      const before = await snapshot.table(trades).count();
      await api.database.transaction((transaction) => transaction('trades').where({ id: 0 }).delete());
      return [before, await snapshot.table(trades).count()];
    });
    expect(counts).toEqual([3, 3]);

    let replaced;
    const count = await api.database.snapshot(async (snapshot) => {
      await snapshot.status();
      await (replaced ??= api.database.transaction(async (transaction) => {
        await transaction.raw('create table copied as select * from trades');
        await transaction.raw('drop table trades');
        await transaction.raw('alter table copied rename to trades');
      }));
      return snapshot.table(trades).count();
    });
    expect(count).toBe(2);
  });
});

describe('tables', () => {
  it('refuse a wrong or excessive query by the name of its field', async () => {
    const { api } = await traded('sqlite', 10_001);
    const where = (filter: unknown) => `trades?where=${JSON.stringify(filter)}`;
    const cases = {
      'trades/99999': /^404 trades has no row/,
      'trades/x': /^400 invalid id: must be a whole number/,
      'markets/XLM/USD/3': /^400 invalid key: .*markets\/{name}\/{fee}/,
      'trades?select=prize': /^400 invalid select: .*did you mean price/,
      'trades?select=constructor': /^400 invalid select/,
      'trades?count=1': /^400 invalid count/,
      'trades?price=1e5': /^400 invalid price: must be a decimal/,
      'trades?sold.contains=1': /^400 invalid sold.contains: the operator must be/,
      'trades?format=csv&after=x': /^400 invalid after/,
      'markets?include=secret': /^400 invalid include: markets has no relation "secret"/,
      'markets?include=listing': /^400 invalid include: markets has no relation/,
      'markets?include=trades&limit=201': /^400 invalid include: .*lower limit to 200/,
      'markets?include=trades&format=csv': /^400 invalid include: trades is a list/,
      'trades?include=market.trades.market.trades': /^400 invalid include: .*at most 3/,
      [where({ or: [{ id: 1 }, { sold: { gt: 1.5 } }] })]:
        /^400 invalid where.or\[1\].sold.gt: must be a whole/,
      [where({ side: 'lend' })]: /^400 invalid where.side: must be one of buy, sell/,
      [where({ and: {} })]: /^400 invalid where.and: must be a list/,
      [where({ or: Array(101).fill({ id: 1 }) })]: /^400 invalid where: .*100 conditions/,
      [`trades?where=${'{"not":'.repeat(9)}{}${'}'.repeat(9)}`]: /^400 invalid where: .*8 deep/,
      'trades/aggregate?group_by=id': /^400 invalid group_by: gives more than 10000 groups/,
      'trades/aggregate?group_by=id:day': /^400 invalid group_by: id is not a time/,
      'trades/aggregate?measures=sum:pair': /^400 invalid measures: pair holds text/,
      'trades/aggregate?measures=sum:sold&order=sold': /^400 invalid order: .*did you mean sum_sold/,
      'trades/aggregate?limit=10001': /^400 invalid limit/,
      'secrets/aggregate': /^404 no public table/,
    };
    for (const [path, expected] of Object.entries(cases)) {
      const response = await api.fetch(`/tables/${path}`);
      expect(`${response.status} ${(await response.json()).error}`, path).toMatch(expected);
    }

    const document = await api.get('/openapi.json');
    expect(JSON.stringify([document, await api.get('/tables')])).not.toContain('secret');
    expect(document.paths['/tables/markets/{name}/{fee}']).toBeDefined();
    expect(document.paths['/tables/trades/aggregate'].get.parameters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['price.gte', 'pair.starts_with', 'where', 'group_by']),
    );
  });

  it('gain a relation when its plugin is enabled, with no rebuild, and stop the start if one is wrong', async () => {
    const { api } = await traded('sqlite', 1);
    const listed = table('listings', { columns: { name: column.text() }, primaryKey: ['name'] });
    const listings = definePlugin({
      name: 'listings',
      version: 1,
      tables: { listed },
      setup: ({ subscribe }) => subscribe({}, (_, { db }) => db.listed.upsert({ name: 'XLM/USD' })),
    });
    const withRelations = (relations) => exchange({ markets, secrets, trades: { ...trades, relations } });
    await api.restart({ plugins: [withRelations({}), listings] });
    await api.sync();
    expect(await api.get('/tables/listings/XLM%2FUSD?include=markets.listing')).toMatchObject({
      markets: { data: [{ fee: 3, listing: { name: 'XLM/USD' } }] },
    });
    expect((await api.status()).plugins.map(({ generation }) => generation)).toEqual([1, 1]);

    for (const [relations, message] of [
      [{ a: { table: listed, on: { pair: 'name' } } }, /relation a, but that table is not/],
      [{ a: { table: markets, on: { sold: 'fee' } } }, /sold \(amount\) cannot be matched with markets.fee/],
      [{ a: { table: markets, on: { fee: 'fee' }, inverse: 'name' } }, /markets already uses that name/],
      [{ side: { table: markets, on: { fee: 'fee' } } }, /both a column and a relation named side/],
    ] as const)
      await expect(testHarness('sqlite', { plugins: [withRelations(relations)] })).rejects.toThrow(message);
  });
});
