import { column, definePlugin, table } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { alice, tip } from './support/tips.js';

const things = table('things', {
  columns: {
    id: column.integer(),
    amount: column.amount().nullable(),
    text_amount: column.amount({ postgresType: 'text' }),
    label: column.text().nullable(),
    flag: column.boolean(),
    at: column.timestamp().nullable(),
  },
  primaryKey: ['id'],
});

const amounts = fc.constantFrom(0n, 9n, 10n, -9n, -10n, 2n ** 53n, 2n ** 53n + 1n, 2n ** 255n, -(2n ** 127n));
const values = {
  amount: amounts,
  text_amount: amounts,
  label: fc.constantFrom(
    'a',
    'B',
    'a|b',
    '%00',
    '%7C',
    '%',
    'é',
    '😀',
    '\uffee',
    "'",
    '?',
    ':value',
    '10',
    '9',
    'x'.repeat(20_000),
    `${'x'.repeat(20_000)}y`,
  ),
  flag: fc.boolean(),
  at: fc.constantFrom(
    ...['0001', '1969', '2026', '9999'].map((year) => new Date(`${year}-06-01T00:00:00.5Z`)),
  ),
};
const names = Object.keys(values);
const nullable = { amount: fc.option(amounts), label: fc.option(values.label), at: fc.option(values.at) };
const rows = fc
  .sample(fc.record({ ...values, ...nullable }), { seed: 1, numRuns: 40 })
  .map((row, id) => ({ ...row, id }));

const plugin = definePlugin({
  name: 'things',
  version: 1,
  tables: { things },
  setup: ({ subscribe }) => subscribe({}, (_, { db }) => rows.forEach((row) => db.things.insert(row))),
});

const compare = (a, b): number =>
  typeof a === 'string' ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : a < b ? -1 : a > b ? 1 : 0;

const signsOf = { eq: [0], in: [0], ne: [-1, 1], gt: [1], gte: [0, 1], lt: [-1], lte: [-1, 0] };
const fitsInUrl = (value): boolean => String(value).length < 1000;
const filter = fc.constantFrom(...names).chain((name) =>
  fc.record({
    name: fc.constant(name),
    op: fc.constantFrom(...Object.keys(signsOf)),
    value: values[name].filter(fitsInUrl),
  }),
);
const term = fc.record({ name: fc.constantFrom(...names), sign: fc.constantFrom(1, -1) });

/** The ids that the documented rules give, worked out with no database. */
function expectedIds(filters, order): number[] {
  const terms = [...order, { name: 'id', sign: order.at(-1)?.sign ?? 1 }];
  const byTerm = (a, b, { name, sign }) =>
    a[name] === null || b[name] === null
      ? Number(a[name] === null) - Number(b[name] === null)
      : sign * compare(a[name], b[name]);
  return rows
    .filter((row) =>
      filters.every(({ name, op, value }) =>
        row[name] === null ? op === 'ne' : signsOf[op].includes(compare(row[name], value)),
      ),
    )
    .sort((a, b) => terms.map((each) => byTerm(a, b, each)).find(Boolean) ?? 0)
    .map(({ id }) => id);
}

describe.each(dialects)('cursors and filters on %s', (dialect) => {
  async function indexed() {
    const api = await testHarness(dialect, { plugins: [plugin] });
    api.chain.emit(tip(alice, 1n));
    await api.sync();
    return api;
  }

  it('give each matching row once and in order, at any page size', async () => {
    const api = await indexed();
    const property = fc.asyncProperty(
      fc.uniqueArray(filter, { maxLength: 2, selector: ({ name, op }) => name + op }),
      fc.uniqueArray(term, { maxLength: 3, selector: ({ name }) => name }),
      fc.integer({ min: 1, max: 15 }),
      async (filters, order, limit) => {
        const query = new URLSearchParams({ limit: String(limit) });
        query.set('order', order.map(({ name, sign }) => (sign < 0 ? `-${name}` : name)).join());
        for (const { name, op, value } of filters)
          query.set(`${name}.${op}`, value instanceof Date ? value.toISOString() : String(value));
        const ids: number[] = [];
        do {
          const { data, next_cursor } = await api.get(`/tables/things?${query}`);
          ids.push(...data.map(({ id }) => id));
          query.set('after', next_cursor ?? '');
        } while (query.get('after') && ids.length <= rows.length);
        expect(ids).toEqual(expectedIds(filters, order));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('go on from a row with long text only while that text stands, but a scan goes on regardless', async () => {
    const notes = table('notes', { columns: { id: column.text(), text: column.text() }, primaryKey: ['id'] });
    // Each of these bytes takes four characters of a cursor.
    const idOf = (number) => String(number).padStart(2000, '%');
    let written = Array.from({ length: 1001 }, (_, number) => ({
      id: idOf(number),
      text: `${1000 + number}`.padEnd(4000),
    }));
    const writer = definePlugin({
      name: 'notes',
      version: 1,
      tables: { notes },
      setup: ({ subscribe }) => subscribe({}, (_, { db }) => written.forEach((row) => db.notes.upsert(row))),
    });
    const api = await testHarness(dialect, { plugins: [writer] });
    const write = () => (api.chain.emit(tip(alice, 1n)), api.sync());
    await write();
    const path = '/tables/notes?order=text&limit=1&select=id';
    const { next_cursor } = await api.get(path);
    expect((await api.get(`${path}&after=${next_cursor}`)).data).toEqual([{ id: idOf(1) }]);
    const stored = api.database.table(notes);
    const bySeq = { order: ['text', 'seq'], limit: 1 };
    const second = await stored.list({ ...bySeq, after: (await stored.list(bySeq)).next_cursor });
    const before = await stored.list({ ...bySeq, before: second.next_cursor, fromEnd: true });
    expect([before.data[0].id, second.data[0].id]).toEqual([idOf(0), idOf(1)]);

    const scanned = [];
    for await (const { id } of stored.scan({ order: ['text'] })) {
      // The last row of the scan's first page changes.
      written = [0, 999].map((number) => ({ id: idOf(number), text: '' }));
      if (scanned.push(id) === 1) await write();
    }
    expect(scanned.slice(-2)).toEqual([idOf(999), idOf(1000)]);
    const refusal = await api.fetch(`${path}&after=${next_cursor}`);
    expect([refusal.status, (await refusal.json()).error]).toEqual([
      400,
      'invalid after: its row has changed or gone, or it is for another order; start from the first page',
    ]);
  });

  it('answer a damaged cursor with a page or a 400', async () => {
    const api = await indexed();
    const path = '/tables/things?order=at,-amount,label,flag&limit=1';
    const text = Buffer.from((await api.get(path)).next_cursor, 'base64url').toString();
    const inserted = fc.oneof(
      fc.string({ maxLength: 2 }),
      fc.constantFrom('\0', '|', '%00', '9'.repeat(950)),
    );
    const statuses = new Set<number>();
    for (const [at, cut, insert] of fc.sample(fc.tuple(fc.nat(text.length), fc.nat(3), inserted), {
      seed: 1,
      numRuns: 200,
    })) {
      const after = Buffer.from(text.slice(0, at) + insert + text.slice(at + cut)).toString('base64url');
      statuses.add((await api.fetch(`${path}&after=${after}`)).status);
    }
    expect([...statuses].sort()).toEqual([200, 400]);
  });
});
