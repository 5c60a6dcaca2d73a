import { account, wholeScans } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, test, vi } from 'vitest';
import { alice, begin, escrow, listedRequests, newMatch, play, randomMatches } from '../../test/support.js';
import checkmate from '../index.js';

const plugins = [checkmate({ contracts: [escrow], mount: '/' })];

describe.each(dialects)('on %s', (dialect) => {
  test('no listed query reads a whole table, and /matches has no hidden cap', async () => {
    const players = Array.from({ length: 200 }, (_, index) => account(`player ${index}`));
    const chain = randomMatches({ matches: 1050, players }, (calls, random) =>
      calls
        .slice(0, random.chance(0.02) ? 3 : undefined)
        .map((call) => ({ ...call, events: call.events.filter(({ topics }) => topics[1] !== 'snapshot') })),
    );
    const harness = await testHarness(dialect, { chain, plugins });
    await harness.sync();
    if (dialect === 'postgres') await harness.database.knex.raw('analyze');
    const tables = ['events', 'matches', 'match_events', 'match_transactions'];
    const scans = (path) => wholeScans(harness.database, tables, () => harness.get(path));
    for (const [, , path] of listedRequests) expect(await scans(path(500, players[0]))).toEqual([]);
    expect(await scans('/analytics/overview')).toHaveLength(1);

    expect((await harness.get('/matches?offset=10')).data).toHaveLength(1040);
    expect((await harness.get('/events')).data).toHaveLength(100);
  });

  test('an event drops the answers that it makes stale', async () => {
    const harness = await testHarness(dialect, { plugins, rpc: true });
    const [first] = [begin(harness.chain, 0), begin(harness.chain, 1)];
    await harness.sync();
    const paths = [
      '/matches',
      '/matches?status=pending',
      '/stats',
      '/match/00',
      '/events',
      '/events/0',
      `/transactions/player/${alice}`,
    ];
    const cacheOf = async (path) => (await harness.fetch(path)).headers.get('x-cache');
    const states = () => Promise.all(paths.map(cacheOf));
    await expect.poll(states).toEqual(['hit', 'hit', 'hit', 'hit', null, null, null]);
    expect((await harness.fetch('/match/2')).status).toBe(404);

    play(harness.chain, first.complete('Draw'), newMatch(2).create(1008));
    await harness.sync();
    expect(await states()).toEqual(['miss', 'miss', 'miss', 'miss', null, null, null]);
    expect((await harness.get('/match/00')).data.status).toBe('completed');
    expect((await harness.get('/match/2')).data.status).toBe('pending');
  });

  test('a database error is reported in the documented forms', async () => {
    const harness = await testHarness(dialect, { plugins });
    await harness.sync();
    await harness.database.transaction((transaction) => transaction.schema.dropTable('match_events'));
    const events = await harness.fetch('/events');
    expect([events.status, await events.json()]).toEqual([
      500,
      { success: false, data: null, error: 'internal error' },
    ]);

    vi.spyOn(harness.database, 'status').mockRejectedValue(
      new Error('select 1 - unable to open database file'),
    );
    const health = await harness.fetch('/health');
    expect(health.status).toBe(503);
    expect(await health.json()).toMatchObject({ db: 'error', detail: 'unable to open database file' });
  });
});
