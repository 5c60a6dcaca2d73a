import { column, definePlugin, eventColumns, eventFields, table } from '@starwake/core';
import { account } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import { A, add, B } from '../../support/counter.js';

const adds = table('adds', {
  columns: eventColumns({ amount: column.amount(), size: column.oneOf('small', 'large') }),
  primaryKey: ['contract_id', 'amount'],
});

const serving = (declare) =>
  definePlugin({
    name: 'adds',
    version: 1,
    tables: { adds },
    setup({ subscribe, routes }) {
      subscribe({}, (event, { db }) =>
        db.adds.insert({
          ...eventFields(event),
          amount: event.value,
          size: event.value > 2n ? 'large' : 'small',
        }),
      );
      declare(routes);
    },
  });

test.each(dialects)('lists a renamed table and gets one row, on %s', async (dialect) => {
  const plugin = serving((routes) => {
    routes.list('/:id', adds, {
      summary: 'Some',
      params: { id: 'contract_id' },
      filters: ['size', 'amount'],
      period: true,
      order: ['-ledger'],
      query: { above: { type: 'integer' } },
      narrow: ({ query }) => ({ where: { amount: { gt: BigInt(query.above ?? 0) } } }),
    });
    routes.row('/:contract_id/:amount', adds, { summary: 'One', missing: 'never added' });
  });
  const harness = await testHarness(dialect, { plugins: [plugin({ as: 'mine' })] });
  for (const amount of [1n, 2n, 2n ** 100n]) harness.chain.emit(add(amount), add(amount, B));
  await harness.sync();

  const huge = `${2n ** 100n}`;
  const amounts = async (query) =>
    (await harness.get(`/mine/${A}?${query}`)).data.map(({ amount }) => amount);
  expect(await amounts('')).toEqual([huge, '2', '1']);
  expect(await amounts('size=small&above=1')).toEqual(['2']);
  expect(await amounts('amount=1&above=1')).toEqual([]);
  expect(await amounts('to_ledger=1001')).toEqual(['1']);
  expect(
    await amounts(`after=${encodeURIComponent((await harness.get(`/mine/${A}?limit=2`)).next_cursor)}`),
  ).toEqual(['1']);
  expect(await harness.get(`/mine/${B}/${huge}`)).toMatchObject({ contract_id: B, size: 'large' });

  const refusal = async (path) => (await (await harness.fetch(`/mine/${path}`)).json()).error;
  expect(await refusal(`${A}/3`)).toBe('never added');
  expect(await refusal(`${A}?size=huge`)).toMatch(/^invalid size/);
  expect(await refusal(`${A}/1.5`)).toMatch(/^invalid amount/);
  expect(await refusal(account('alice'))).toMatch(/^invalid id/);
  expect(JSON.stringify((await harness.get('/openapi.json')).paths['/mine/{id}'])).toContain('mine_adds');
});

test.each([
  [
    (routes) => routes.row('/:amount', adds, { summary: '' }),
    'must name the key of adds: contract_id, amount',
  ],
  [(routes) => routes.list('/:id', adds, { summary: '' }), 'needs the column id, which adds lacks'],
])('refuses a route that does not fit its table', async (declare, message) => {
  await expect(testHarness('sqlite', { plugins: [serving(declare)] })).rejects.toThrow(message);
});
