import { readFileSync } from 'node:fs';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { alice, jar, tip, tipsPlugin } from './support/tips.js';

const read = (name: string) =>
  readFileSync(new URL(`../../../examples/monitoring/${name}`, import.meta.url), 'utf8');
const all = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([whole, group]) => group ?? whole);

describe.each(dialects)('metrics on %s', (dialect) => {
  it('include each metric and label that the dashboard, the alerts and their README name', async () => {
    const api = await testHarness(dialect, { rpc: true, plugins: [tipsPlugin(), 'webhooks'] });
    api.chain.emit(tip(alice, 1n));
    api.rpc.inject({ method: 'getEvents', type: 'http', status: 503 });
    await api.sync();
    for (const path of [`/contracts/${jar}/events`, `/tips/${alice}`, `/tips/${alice}`]) await api.get(path);
    const scrape = await (await api.fetch('/metrics')).text();
    const samples = scrape.split('\n').filter((line) => line && !line.startsWith('#'));
    const samplesOf = (name: string) => samples.filter((line) => line.split(/[{ ]/)[0] === name);

    const { panels } = JSON.parse(read('dashboard.json'));
    const queries = [
      ...panels.flatMap(({ targets }) => targets.map(({ expr }) => expr)),
      ...all(read('alerts.yml'), /expr: (.*)/g),
    ];
    expect(queries.length).toBeGreaterThan(20);
    for (const query of queries) {
      const labels = [
        ...all(query, /by \((.*?)\)/g).flatMap((list) => list.split(', ')),
        ...all(query, /(\w+)[=!]~?=?"/g),
      ];
      for (const name of all(query, /starwake_\w+/g)) {
        expect(samplesOf(name), name).not.toEqual([]);
        for (const label of labels.filter((each) => !['job', 'instance'].includes(each)))
          expect(samplesOf(name)[0]).toContain(`${label}="`);
      }
    }
    for (const name of all(read('README.md'), /^\| (`.*?)\|/gm).flatMap((cell) => all(cell, /`(\w+)`/g)))
      expect(scrape).toContain(`# TYPE starwake_${name} `);

    expect(samples).toEqual(
      expect.arrayContaining([
        'starwake_cursor_ledger 1001',
        'starwake_events_ingested_total 1',
        'starwake_cache_hits_total 1',
      ]),
    );
    expect(scrape).toContain('route="/contracts/:id/events"');
    expect(scrape).toMatch(/^starwake_database_read_duration_seconds_count [1-9]/m);
    expect(scrape).not.toContain(jar);
  });
});
