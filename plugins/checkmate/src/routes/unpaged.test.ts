import checkmate from '@starwake/plugin-checkmate';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { begin, escrow } from '../../test/support.js';

it.each(dialects)('streams /matches when it has no limit and many matches, on %s', async (dialect) => {
  const api = await testHarness(dialect, { plugins: [checkmate({ contracts: [escrow], mount: '/' })] });
  begin(api.chain, 0);
  await api.sync();
  await api.database.transaction(async (transaction) => {
    const columns = Object.keys(checkmate.tables.matches.columns);
    await transaction.raw(`
      with recursive n(i) as (select 1 union all select i + 1 from n where i < 2100)
      insert into matches (${columns}, seq)
      select ${columns.map((name) => (name === 'match_id' ? 'i' : name))}, seq + i from n, matches`);
  });
  const {
    data: [first],
    ...envelope
  } = await api.get('/matches?limit=1');
  const response = await api.fetch('/matches?offset=1');
  expect(response.headers.get('content-length')).toBeNull();
  expect(await response.json()).toEqual({
    ...envelope,
    data: Array.from({ length: 2100 }, (_, n) => ({ ...first, match_id: n + 1 })),
  });
});
