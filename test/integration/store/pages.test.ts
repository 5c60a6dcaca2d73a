import { column, definePlugin, table, toJsonText } from '@starwake/core';
import { dialects, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { isKeyRange } from '../../../packages/core/src/db/sql/key-range.js';
import { add } from '../../support/counter.js';

const samples = table('samples', {
  columns: {
    id: column.integer(),
    text: column.text().nullable(),
    amount: column.amount().nullable(),
    price: column.decimal().nullable(),
    flag: column.boolean().nullable(),
    at: column.timestamp().nullable(),
    uuid: column.uuid().nullable(),
    json: column.json().nullable(),
  },
  primaryKey: ['id'],
});

const texts = ['', 'plain ~[]', '"', '\\', 'a\n', '\u007f', 'é\u2028😀', '\u001f'];
const rows = texts.map((text, id) => ({
  id: id - 2,
  text,
  amount: [0n, -(2n ** 127n), 7n, null][id % 4],
  price: ['-0.5', '3', null][id % 3],
  flag: [true, false, null][id % 3],
  at: [new Date(0), new Date(1_700_000_000_123), null][id % 3],
  uuid: id % 2 ? null : '123e4567-e89b-42d3-a456-426614174000',
  json: [{ a: [text, 1.5, null] }, text, null][id % 3],
}));

async function filled(dialect) {
  const plugin = definePlugin({
    name: 'samples',
    version: 1,
    tables: { samples },
    setup: ({ subscribe }) => subscribe({}, (_, { db }) => rows.forEach((row) => db.samples.insert(row))),
  });
  const api = await testHarness(dialect, { database: await testDatabase(dialect), plugins: [plugin] });
  api.chain.emit(add(1));
  await api.sync();
  return api;
}

describe.each(dialects)('a page on %s', (dialect) => {
  it('has the same JSON whether or not its rows were decoded, and shows what a route changes', async () => {
    const api = await filled(dialect);
    const list = () => api.database.table(samples).list();
    const expected = toJsonText({ data: rows, next_cursor: null });
    expect(await (await api.fetch('/tables/samples')).text()).toBe(expected);
    expect(toJsonText({ ...(await list()) })).toBe(expected);

    const changes = [
      (page) => (page.data[0].text = 'changed'),
      (page) => (page.data = []),
      (page) => (page.total = 8),
      (page) => (page.next_cursor = 'more'),
      (page) => delete page.next_cursor,
    ];
    for (const change of changes) {
      const [page, plain] = [await list(), structuredClone({ data: rows, next_cursor: null })];
      [page, plain].forEach(change);
      expect(toJsonText(page)).toBe(toJsonText(plain));
    }
  });

  it('is read right by a prepared statement after its table has been replaced by one with other columns', async () => {
    const api = await filled(dialect);
    const paths = ['/tables/samples/-1', '/tables/samples?order=-id'];
    const answers = async () => [await api.get(paths[0]), await api.get(paths[1])];
    const before = await answers();
    await api.database.transaction(async (transaction) => {
      const columns = Object.keys(samples.columns).toReversed();
      await transaction.raw(
        `create table copied as select 1 as added, ${columns.map((name) => `"${name}"`)} from samples`,
      );
      await transaction.raw('drop table samples');
      await transaction.raw('alter table copied rename to samples');
    });
    expect(await answers()).toEqual(before);
  });
});

it('takes a filter for a stretch of the key only if no row in it can fail', () => {
  const columns = { a: column.text(), b: column.integer(), c: column.integer(), other: column.text() };
  const keyed = table('keyed', { columns, primaryKey: ['a', 'b', 'c'] });
  const stretches = [
    {},
    { a: 'x', other: undefined },
    { a: { gt: 'x' } },
    { and: [{ a: 'x' }, { b: { gte: 1, lt: 9 } }] },
    { a: 'x', b: 1, c: 2, other: 'y' },
  ];
  const searches = [
    { b: 1 },
    { a: 'x', c: 1 },
    { a: 'x', other: 'y' },
    { a: { contains: 'x' } },
    { a: { ne: 'x' } },
    { a: { gt: 'x' }, b: 1 },
    { or: [{ a: 'x' }] },
    { not: { a: 'x' } },
  ];
  expect(stretches.filter((where) => !isKeyRange(keyed, where))).toEqual([]);
  expect(searches.filter((where) => isKeyRange(keyed, where))).toEqual([]);
  expect(isKeyRange(table('sized', { columns: { size: column.amount() }, primaryKey: ['size'] }), {})).toBe(
    false,
  );
});
