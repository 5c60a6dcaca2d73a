import { readdirSync, readFileSync } from 'node:fs';
import { events } from '@starwake/core';
import {
  contract,
  entry,
  event,
  sc,
  SimulatedChain,
  upgradeEvent,
  wasmHash,
  wasmWithSpec,
} from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedPath,
  testHarness,
} from '@starwake/testing/vitest';
import { contract as sdk } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import specs from './index.js';

const files = () => readdirSync(recordedPath('interfaces'));
const wasmOf = (prefix: string) =>
  wasmWithSpec(
    readFileSync(
      recordedPath(
        'interfaces',
        files().find((name) => name.startsWith(prefix))!,
      ),
    ),
  );

describeRecorded('specs over recorded mainnet data', () => {
  describe.each(dialects)('on %s', (dialect) => {
    it('loads all 16 interfaces, with the functions and events that the SDK finds', async () => {
      const harness = await testHarness(dialect, { plugins: [specs], contracts: files().map(contract) });
      for (const file of files())
        harness.chain.setEntries(
          entry.code(wasmOf(file)),
          entry.instance(contract(file), { executable: wasmOf(file) }),
        );
      await harness.sync();

      expect(await harness.database.table(specs.tables.specs).count()).toBe(16);
      for (const file of files()) {
        const expected = sdk.Spec.fromWasm(wasmOf(file));
        const named = (items: { name: object }[]) => items.map(({ name }) => ({ name: String(name) }));
        expect((await harness.get(`/contracts/${contract(file)}/interface`)).interface).toMatchObject({
          functions: named(expected.funcs()),
          events: named(expected.events()),
        });
      }
    });

    it('diffs the versions of an Aquarius pool, and finds that additions alone break nothing', async () => {
      const harness = await testHarness(dialect, { plugins: [specs] });
      const histories = { pool: ['b54ba37b', 'baabbdd1', 'ae0da5a8'], grid: ['1ed72fbd', '16b2a6b1'] };
      for (const [name, prefixes] of Object.entries(histories)) {
        prefixes.map(wasmOf).forEach((wasm, index, all) => {
          const emitted =
            index > 0 ? [upgradeEvent(contract(name), wasmHash(all[index - 1]!), wasmHash(wasm))] : [];
          harness.chain.closeLedger([
            {
              set: [entry.code(wasm), entry.instance(contract(name), { executable: wasm })],
              events: emitted,
            },
          ]);
        });
      }
      await harness.sync();

      const [third, second] = (await harness.get(`/contracts/${contract('pool')}/interface/history`))
        .versions;
      expect(second.breaking).toBe(true);
      expect(second.diff.summary[0]).toBe(
        'removed function upgrade_token_legacy(admin: Address, new_token_wasm: BytesN<32>) -> void',
      );
      expect(second.diff.functions.changed).toMatchObject(
        ['commit_upgrade', 'initialize', 'initialize_all', 'set_privileged_addrs'].map((name) => ({ name })),
      );
      expect(third.diff).toMatchObject({
        breaking: true,
        functions: { removed: [], changed: [] },
        types: {
          added: [],
          changed: [{ name: 'DataKey', to: expect.stringMatching(/, ReservesSyncLedger }$/) }],
        },
      });
      const names = histories.pool.map((prefix) =>
        sdk.Spec.fromWasm(wasmOf(prefix))
          .funcs()
          .map(({ name }) => String(name)),
      );
      [second, third].forEach(({ diff }, index) =>
        expect(diff.functions.added.map((text: string) => text.split('(')[0])).toEqual(
          names[index + 1]!.filter((name) => !names[index]!.includes(name)).sort(),
        ),
      );
      expect((await harness.get(`/contracts/${contract('grid')}/interface/diff`)).diff).toMatchObject({
        breaking: false,
        events: {
          added: ['AreaClaimed(user: Address @topic, count: u32 @data, ipfs_cid: String @data) [map]'],
        },
      });
    });
  });

  it('enriches the Sushi events as the SDK parses them', async () => {
    type Action = { protocol: string; contractId: string; events: { topic: string[]; value: string }[] };
    const actions = recordedLines<Action>('protocol-events.jsonl').filter(
      ({ protocol }) => protocol === 'sushi_v3',
    );
    const [pool, wasm] = [actions[0]!.contractId, wasmOf('003710b3')];
    const recorded = actions.flatMap((action) => action.events);
    const harness = await testHarness('sqlite', { plugins: [specs] });
    harness.chain.setEntries(entry.code(wasm), entry.instance(pool, { executable: wasm }));
    harness.chain.emit(...recorded.map(({ topic, value }) => event(pool, topic.map(sc.raw), sc.raw(value))));
    await harness.sync();

    const expected = recorded.map(({ topic, value }) => {
      const { name, data } = sdk.Spec.fromWasm(wasm).parseEvent(topic, value)!;
      const params = Object.entries(data).map(([key, field]) => [
        key,
        { type: expect.any(String), value: typeof field === 'bigint' ? String(field) : field },
      ]);
      return { event: name, params: Object.fromEntries(params) };
    });
    expect(expected).toHaveLength(2);
    expect((await harness.rows(events)).map(({ enriched }) => enriched)).toEqual(expected);
  });

  it('enriches every event of a classic asset with no RPC', async () => {
    const chain = new SimulatedChain({ passphrase: 'Public Global Stellar Network ; September 2015' });
    chain.loadEvents(recordedLines('mainnet-events.jsonl.gz'));
    const harness = await testHarness('sqlite', { chain, plugins: [specs], chainReads: false });
    await harness.sync();
    const classic = (await harness.rows(events)).filter(
      ({ event_name, decoded_topics }) =>
        event_name === 'fee' || /^(native|\w+:G\w{55})$/.test(String(decoded_topics.at(-1))),
    );
    expect(classic.length).toBeGreaterThan(12_000);
    expect(classic.filter(({ enriched }) => enriched === null)).toEqual([]);
  }, 120_000);
});
