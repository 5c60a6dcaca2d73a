import { definePlugin, readWhere, toJsonText } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowTest } from '../../../packages/core/dist/catalog/row-filter.js';
import { add } from '../../support/counter.js';
import { aggregated, anyAggregate, anyFilter, anyOrder, anyRows, listed, things } from './query-model.js';

const seed = Number(process.env.TEST_SEED ?? 1);
const numRuns = Number(process.env.TEST_RUNS ?? 60);
const [rows] = fc.sample(anyRows, { seed, numRuns: 1 });
const asJson = (value: unknown) => JSON.parse(toJsonText(value));

describe.each(dialects)('random queries on %s', (dialect) => {
  it('give what a model in memory gives', async () => {
    const plugin = definePlugin({
      name: 'things',
      version: 1,
      tables: { things },
      setup: ({ subscribe }) => subscribe({}, (_, { db }) => rows.forEach((row) => db.things.insert(row))),
    });
    const api = await testHarness(dialect, { plugins: [plugin] });
    api.chain.emit(add(1));
    await api.sync();
    const queries = api.database.table(things);
    let telling = 0;

    async function check(filter, order, aggregate) {
      const expected = listed(rows, filter, order);
      if (expected.length > 0 && expected.length < rows.length) telling++;
      const get = (path, query) =>
        api.get(`${path}?${new URLSearchParams({ where: toJsonText(filter), ...query })}`);

      const limit = Math.ceil(expected.length / 3) || 1;
      const forward = [];
      for (let after = ''; after !== null;) {
        const page = await get('/tables/things', { order, limit, after, count: !after });
        expect(page.total).toBe(after ? undefined : expected.length);
        forward.push(...page.data);
        after = page.next_cursor;
      }
      expect(forward).toEqual(asJson(expected));

      const where = readWhere(things, filter);
      const backward = [];
      for (let before; before !== null;) {
        const page = await queries.list({ where, order, limit, before, fromEnd: true });
        backward.unshift(...page.data);
        before = page.previous_cursor;
      }
      expect(backward).toEqual(expected);

      // As streams test rows.
      expect(new Set(rows.filter(rowTest(things, where)))).toEqual(new Set(expected));

      const peers = rows.map(({ flag, price }) =>
        expected.filter((row) => flag !== null && price !== null && row.flag === flag && row.price === price),
      );
      const pages = await queries.related('peers', rows, { where, order, limit: 2 });
      expect(pages.map(({ data }) => data)).toEqual(peers.map((list) => list.slice(0, 2)));
      expect(await queries.countRelated('peers', rows, { where })).toEqual(peers.map(({ length }) => length));

      const { groups, measures } = aggregate;
      expect(
        await get('/tables/things/aggregate', { group_by: groups, measures, order: aggregate.order }),
      ).toEqual({
        data: asJson(aggregated(rows, filter, aggregate)),
      });
    }
    await fc.assert(fc.asyncProperty(anyFilter, anyOrder, anyAggregate, check), {
      seed,
      numRuns,
      endOnFailure: true,
    });
    // Or the filters would have matched all or nothing.
    expect(telling).toBeGreaterThan(numRuns / 3);
  });
});
