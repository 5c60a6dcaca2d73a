import { column, definePlugin, table } from '@starwake/core';
import explorer from '@starwake/plugin-explorer';
import { account, cast, contract, event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';

const [one, two] = [contract('one'), contract('two')];

it('serves its own files and no others, under a strict policy', async () => {
  const harness = await testHarness('sqlite', { plugins: [explorer] });
  const policy = (await harness.fetch('/')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
  const headers = { 'if-none-match': (await harness.fetch('/explorer/assets/main.js')).headers.get('etag')! };
  expect((await harness.fetch('/explorer/assets/main.js', { headers })).status).toBe(304);
  for (const file of ['..%2fsite.js', 'main.d.ts'])
    expect((await harness.fetch(`/explorer/assets/${file}`)).status).toBe(404);
});

it.each(dialects)('counts events by time and name, on %s', async (dialect) => {
  const harness = await testHarness(dialect, { plugins: [explorer] });
  const named = (id: string, ...names: string[]) => names.map((name) => event(id, [name], sc.void()));
  harness.chain.emit(...named(one, 'old'));
  harness.chain.advanceTo(harness.chain.latestLedger + 400);
  harness.chain.emit(...named(one, 'a', 'a'), ...named(two, 'a', 'b', 'c', 'd', 'e', '__proto__'));
  await harness.sync();

  const filled = async (query: string) => {
    const { span, names, bars } = await harness.get(`/explorer/activity?${query}`);
    return { span, names, bars: bars.map(({ counts }) => counts).filter((counts) => counts.some(Boolean)) };
  };
  expect(await filled(`contract=${one}`)).toEqual({
    span: '1h',
    names: ['a', 'old'],
    bars: [
      [0, 1, 0],
      [2, 0, 0],
    ],
  });
  expect(await filled('span=10m')).toMatchObject({ bars: [[3, 1, 1, 1, 1, 1]] });
  expect(await filled(`contract=${contract('silent')}`)).toMatchObject({ bars: [] });
});

const games = table('games', {
  columns: {
    id: column.integer(),
    code: column.text(),
    host: column.address(),
    guest: column.address(),
    moves: column.json(),
  },
  primaryKey: ['id'],
  indexes: [['host']],
});
const withViews = (...views) =>
  definePlugin({
    name: 'arcade',
    version: 1,
    tables: { games },
    views,
    setup: ({ subscribe }) =>
      subscribe({}, (_event, { db }) =>
        db.games.upsert({ id: 7, code: 'AbC', host: one, guest: two, moves: [] }),
      ),
  });

it.each(dialects)('searches, finds tabs and knows a classic asset by its events, on %s', async (dialect) => {
  const arcade = withViews(
    { on: 'search', title: 'Games', table: games, match: ['id', 'code'] },
    { on: 'contract', title: 'Events', table: games, match: ['host'] },
    { on: 'contract', title: 'Unindexed', table: games, match: ['guest'] },
  );
  const harness = await testHarness(dialect, { plugins: [arcade, explorer] });
  harness.chain.emit(
    cast.usdc.mint(account('a'), 1n),
    event(one, ['mint', sc.string(cast.usdc.name)], sc.void()),
  );
  await harness.sync();

  for (const text of ['abc', '%237'])
    expect((await harness.get(`/explorer/search?q=${text}`)).groups).toMatchObject([
      { slug: 'games', rows: [{ id: 7 }] },
    ]);
  for (const text of ['a%25', '9'.repeat(39), ''])
    expect((await harness.get(`/explorer/search?q=${text}`)).groups).toEqual([]);
  expect((await harness.get(`/explorer/tabs/${one}`)).slugs).toEqual(['arcade-events', 'unindexed']);
  expect((await harness.get(`/explorer/tabs/${two}`)).slugs).toEqual(['unindexed']);
  expect(await harness.get(`/explorer/tokens?id=${cast.usdc.id},${one}`)).toEqual([
    { contract: cast.usdc.id, name: cast.usdc.name, symbol: 'USDC', decimals: 7, asset: cast.usdc.name },
  ]);
});

it.each([
  [{ on: 'menu', title: 'A', table: games, columns: ['nope'] }, 'games has no column nope'],
  [{ on: 'account', title: 'A', table: games }, 'it needs "match"'],
  [{ on: 'account', title: 'A', table: games, match: ['id'] }, 'id is not one'],
  [{ on: 'sidebar', title: 'A', table: games }, '"on" must be one of menu'],
  [{ on: 'menu', title: 'A', module: new URL('./absent.js', import.meta.url) }, 'there is no file at'],
])('refuses a wrong view, naming its plugin: %#', async (view, reason) => {
  await expect(testHarness('sqlite', { plugins: [withViews(view), explorer] })).rejects.toThrow(
    new RegExp(`the view "A" of the plugin arcade is invalid: .*${reason}`),
  );
});
