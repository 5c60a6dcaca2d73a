import explorer from '@starwake/plugin-explorer';
import { contract, event, sc } from '@starwake/testing';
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
