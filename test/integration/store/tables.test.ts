import { column, definePlugin, table } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { add } from '../../support/counter.js';

const things = table('things', {
  columns: {
    group: column.text(),
    id: column.amount(),
    amount: column.amount({ postgresType: 'text' }).nullable(),
    flag: column.boolean().default(false),
    at: column.timestamp().nullable(),
    data: column.json().default(null),
  },
  primaryKey: ['group', 'id'],
  indexes: [['-amount']],
});

/** Runs `steps[n]` as the handler of the nth event. */
async function run(dialect, steps, ledgersPerBatch = Infinity) {
  const plugin = definePlugin({
    name: 'things',
    version: 1,
    tables: { things },
    setup: ({ subscribe }) => subscribe({}, ({ value }, { db }) => steps[Number(value)](db.things)),
  });
  const harness = await testHarness(dialect, { plugins: [plugin], ledgersPerBatch });
  steps.forEach((_, position) => harness.chain.emit(add(position)));
  await harness.sync();
  return harness;
}

const awkward = ['', 'a', 'B', 'a|b', '%7C', '%00', "'; --", '\\N', 'tab\t\r\n', 'é?', '{"', 'NULL'];
const amount = fc.oneof(fc.bigInt(-12n, 12n), fc.bigInt(-(2n ** 255n), 2n ** 256n));
const rowOf = (id) =>
  fc.record({
    group: fc.constantFrom(...awkward),
    id,
    amount: fc.option(amount),
    flag: fc.boolean(),
    at: fc.option(
      fc.constantFrom(new Date(0), new Date('0001-01-01T00:00:00Z'), new Date('9999-12-31T23:59:59.999Z')),
    ),
    data: fc.constantFrom(null, 'text', 5, [1, '\\u0000'], { a: { b: true } }),
  });

const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const byKey = (a, b) => compare(a.group, b.group) || compare(a.id, b.id);

describe.each(dialects)('declared tables on %s', (dialect) => {
  it.each([1, 7, Infinity])(
    'behave as a map under random writes, at %s ledgers a batch',
    async (ledgersPerBatch) => {
      const actions = fc.sample(
        fc.tuple(fc.constantFrom('insert', 'upsert', 'update', 'delete'), rowOf(fc.bigInt(9n, 10n))),
        { seed: 1, numRuns: 120 },
      );
      const model = new Map();
      const steps = actions.map(([action, row]) => {
        const key = { group: row.group, id: row.id };
        const id = `${row.group} ${row.id}`;
        const before = model.get(id);
        if (action === 'delete') model.delete(id);
        else if (action !== 'update') model.set(id, row);
        else if (before) model.set(id, { ...before, flag: row.flag });
        const [after, flagged] = [model.get(id), [...model.values()].filter(({ flag }) => flag).sort(byKey)];
        return async (writer) => {
          if (action === 'delete') writer.delete(key);
          else if (action === 'update') await writer.update(key, { flag: row.flag });
          else writer[before ? 'upsert' : action](row);
          expect(await writer.get(key)).toEqual(after);
          expect(await writer.find({ flag: true })).toEqual(flagged);
        };
      });
      const harness = await run(dialect, steps, ledgersPerBatch);
      expect(await harness.rows(things)).toEqual([...model.values()].sort(byKey));
    },
  );

  it('page through any order, and compare and sum amounts exactly', async () => {
    const rows = fc
      .sample(rowOf(fc.constant(0n)), { seed: 2, numRuns: 60 })
      .map((row, position) => ({ ...row, id: BigInt(position - 30) }));
    const { database } = await run(dialect, [(writer) => rows.forEach((row) => writer.insert(row))]);
    const queries = database.table(things);

    for (const order of [['amount'], ['-amount'], ['-at', 'flag'], ['flag', '-id'], ['-group']]) {
      const tieSign = order.at(-1).startsWith('-') ? -1 : 1;
      const byTerm = (a, b) => (term) => {
        const [left, right] = [a, b].map((row) => row[term.replace('-', '')]);
        return left === null || right === null
          ? compare(left === null, right === null)
          : compare(left, right) * (term.startsWith('-') ? -1 : 1);
      };
      const paged = [];
      let after;
      do {
        const page = await queries.list({ order, limit: 7, after });
        paged.push(...page.data);
        after = page.next_cursor;
      } while (after);
      expect(paged).toEqual(
        rows.toSorted((a, b) => order.map(byTerm(a, b)).find(Boolean) ?? tieSign * byKey(a, b)),
      );
    }

    const amounts = rows.flatMap(({ amount }) => amount ?? []);
    for (const bound of [-10n, 0n, 9n, amounts[3]]) {
      expect(await queries.count({ where: { amount: { gte: bound } } })).toBe(
        amounts.filter((each) => each >= bound).length,
      );
    }
    const sum = database.amounts.sum('amount');
    const sums = await queries
      .query()
      .select('flag', { total: sum })
      .groupBy('flag')
      .orderByRaw('?', [database.amounts.sortKey(sum)]);
    const expected = [true, false].map((flag) =>
      rows.filter((row) => row.flag === flag).reduce((total, row) => total + (row.amount ?? 0n), 0n),
    );
    expect(sums.map(({ total }) => total)).toEqual(expected.sort(compare).map(String));
    expect(await queries.query().where({ group: 'none' }).first({ total: sum })).toEqual({ total: '0' });
    expect(await queries.count({ where: { group: 'nul\0' } })).toBe(0);
    await expect(queries.list({ after: 'nonsense' })).rejects.toThrow('invalid after');
  });

  it.each([
    [{ id: 5 }, 'things.id needs a bigint, and was given 5'],
    [{ group: undefined }, 'things.group needs a string'],
    [{ group: 'a\0' }, 'without NUL'],
    [{ group: 'é'.repeat(1001) }, 'at most 2000 bytes'],
    [{ at: new Date(2 ** 50) }, 'years 1 to 9999'],
    [{ data: { text: '\ud800' } }, 'JSON whose text is Unicode'],
    [{ colour: 'red' }, 'has no column colour'],
  ])('refuse a row that either database could not hold (%#)', async (fields, message) => {
    await expect(
      run(dialect, [(writer) => writer.insert({ group: 'a', id: 1n, ...fields })]),
    ).rejects.toThrow(message);
  });
});
