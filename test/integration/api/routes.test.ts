import { definePlugin } from '@starwake/core';
import { event, sc } from '@starwake/testing';
import { type Dialect, dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { alice, bob, carol, jar, otherJar, tip, tipsPlugin } from './support/tips.js';

const enricher = definePlugin({
  name: 'enricher',
  version: 1,
  setup: ({ hooks }) =>
    hooks.enrich.tap('amount', ({ value }) =>
      typeof value === 'bigint' ? { event: 'Tip', params: { amount: { value: String(value) } } } : undefined,
    ),
});

/** Ledgers 1001 to 1003, closed five seconds apart. */
async function indexed(dialect: Dialect) {
  const api = await testHarness(dialect, { plugins: [tipsPlugin(), enricher] });
  api.chain.emit(tip(alice, 5n), tip(bob, 2n ** 100n));
  api.chain.emit(tip(alice, 7n), tip(carol, 1n, otherJar));
  api.chain.emit(event(jar, ['__proto__', sc.u32(7), sc.vec([sc.symbol('a'), sc.u32(1)]), alice], sc.u32(9)));
  await api.sync();
  return api;
}

describe.each(dialects)('the built-in routes on %s', (dialect) => {
  it('report health from before the first ledger on', async () => {
    const api = await testHarness(dialect, { plugins: [tipsPlugin()] });
    const starting = await api.get('/health');
    expect(starting.status).toBe('starting');
    expect(starting).not.toHaveProperty('lag_ledgers');
    expect([(await api.fetch('/livez')).status, (await api.fetch('/readyz')).status]).toEqual([200, 503]);

    api.chain.emit(tip(alice, 1n));
    await api.sync();
    expect(await api.get('/health')).toMatchObject({
      status: 'ok',
      network: 'simulated',
      last_processed_ledger: 1001,
      chain_tip_ledger: 1001,
      lag_ledgers: 0,
      events_ingested_total: 1,
      errors_total: 0,
      plugins: [{ name: 'tips', cursor: 1001 }],
    });
    expect((await api.fetch('/readyz')).status).toBe(200);
  });

  it("give contracts, events, transactions and stats in Lumenqraph's shapes", async () => {
    const api = await indexed(dialect);
    expect(await api.get('/contracts')).toEqual([
      { contract_id: jar, event_count: 4, first_seen_ledger: 1001, last_seen_ledger: 1003 },
      { contract_id: otherJar, event_count: 1, first_seen_ledger: 1002, last_seen_ledger: 1002 },
    ]);
    const [first] = (await api.get(`/contracts/${jar}/events?to_ledger=1001&limit=1`)).data;
    expect(first).toMatchObject({
      event_id: api.chain.events()[1].id,
      paging_token: first.event_id,
      contract_id: jar,
      ledger: 1001,
      ledger_closed_at: '2026-01-01T00:00:05Z',
      event_type: 'contract',
      topics: [expect.any(String), expect.any(String)],
      decoded_topics: ['tip', bob],
      event_name: 'tip',
      decoded_value: String(2n ** 100n),
      in_successful_call: true,
    });
    expect(await api.get(`/events/${first.event_id}`)).toEqual(first);
    expect(await api.get(`/transactions/${first.tx_hash.toUpperCase()}/events`)).toMatchObject({
      tx_hash: first.tx_hash,
      count: 2,
      data: [{ decoded_value: '5' }, first],
    });
    expect(await api.get(`/transactions/${'0'.repeat(64)}/events`)).toMatchObject({ count: 0, data: [] });

    const stats = (query: string) => api.get(`/contracts/${jar}/stats?${query}`);
    expect(await stats('')).toMatchObject({
      data: [{ bucket: '2026-01-01 00:00:00+00', count: 4 }],
      total: 4,
    });
    expect((await stats('bucket=ledger&to_ledger=1002')).data).toEqual([
      { bucket: '1002', count: 1 },
      { bucket: '1001', count: 2 },
    ]);
    const [{ breakdown }] = (await stats('bucket=hour&group_by=event_name&from=2026-01-01T00:00:06Z')).data;
    expect(Object.entries(breakdown).sort().join(' ')).toBe('__proto__,1 tip,1');
  });

  it('filter events', async () => {
    const api = await indexed(dialect);
    const cases = {
      'event_name=tip&from_ledger=1002': ['7'],
      [`topic1=${alice}`]: ['7', '5'],
      [`topic=${alice}`]: [9, '7', '5'],
      'topic0="tip"&to_ledger=1001&offset=1': ['5'],
      'topic1=tip': [],
      'topic1=7&topic2=["a",1]': [9],
      'topic2=[1,"a"]': [],
      'param=amount:7': ['7'],
      'param={"params":{"amount":{"value":"5"}}}': ['5'],
      'since=2026-01-01T00:00:10Z&until=2026-01-01T01:00:10+01:00': ['7'],
      'since=2027-01-01T00:00:00Z': [],
      'event_name=&limit=1&unknown=': [9],
    };
    for (const [query, values] of Object.entries(cases)) {
      for (const path of [`/contracts/${jar}/events?`, `/events?contract=${jar},${jar}&`]) {
        const { data } = await api.get(path + query);
        expect(
          data.map((row) => row.decoded_value),
          path + query,
        ).toEqual(values);
      }
    }
  });

  it('list public tables only', async () => {
    const api = await indexed(dialect);
    const names = (await api.get('/tables')).data.map(({ name }) => name);
    expect(names).toEqual(['events', 'contract_activity', 'tippers']);
    expect((await api.get('/tables/tippers?total.gt=2&order=-total')).data).toMatchObject([
      { address: bob, total: String(2n ** 100n), rank: 'gold', regular: false },
      { address: alice, total: '12', last_tip_at: '2026-01-01T00:00:10Z', last_topics: ['tip', alice] },
    ]);
    for (const path of ['/tables/tip_secrets', '/tables/indexer_cursor', '/stream/tables/tip_secrets'])
      expect((await api.fetch(path)).status).toBe(404);

    const document = await api.get('/openapi.json');
    expect(Object.keys(document.paths)).toEqual(
      expect.arrayContaining(['/tables/tippers', '/tips/{address}']),
    );
    expect(document.components.schemas.tippers.properties.total.type).toBe('string');
    expect(JSON.stringify(document)).not.toContain('tip_secrets');
  });

  it('refuse bad input with a message that names it', async () => {
    const api = await indexed(dialect);
    const cases = {
      '/contracts/CABC/events': /^400 bad_request invalid id: must be a contract address/,
      '/events?from_ledger=abc': /^400 .* invalid from_ledger: must be a whole number, got "abc"/,
      '/events?from_ledger=2&to_ledger=1': /^400 .* must not be above to_ledger/,
      '/events?after=nonsense|': /^400 .* invalid after/,
      '/events?limit=many': /^400 .* invalid limit: must be a whole number/,
      '/events?offset=1&after=MQ': /^400 .* invalid offset: cannot be combined with after/,
      '/tables/tippers?offset=1&after=MQ': /^400 .* invalid offset/,
      '/contracts?since=2030-01-01':
        /^400 .* invalid since: is not a parameter of this route, which takes limit, offset$/,
      '/stream/events?from_ledger=1': /^400 .* invalid from_ledger: is not a parameter/,
      '/events?name=%ff': /^400 .* invalid name/,
      '/events/%': /^400 .* invalid path/,
      [`/events/${'0'.repeat(19)}-${'0'.repeat(10)}`]: /^404 not_found/,
      '/tables/tippers?totl=1': /^400 .* did you mean total/,
      '/tables/tippers?last_tip_at.gt=0000-01-01T00:00:00Z': /^400 .* invalid last_tip_at.gt/,
      '/tables/tippers?order=last_topics': /^400 .* holds JSON/,
      '/nowhere': /^404 not_found/,
    };
    for (const [path, expected] of Object.entries(cases)) {
      const response = await api.fetch(path);
      const { code, error } = await response.json();
      expect(`${response.status} ${code} ${error}`).toMatch(expected);
    }
    expect((await api.fetch('/events', { method: 'POST' })).headers.get('allow')).toBe('GET, HEAD');
  });
});
