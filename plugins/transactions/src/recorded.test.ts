import { readFileSync } from 'node:fs';
import { toJson, toValue } from '@starwake/core';
import { SimulatedChain, wholeScans } from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedPath,
  recordedSources,
  testHarness,
} from '@starwake/testing/vitest';
import { Networks, xdr } from '@stellar/stellar-sdk';
import { expect, it } from 'vitest';
import plugin from './index.js';

const { transactions, calls, operations } = plugin.tables;
const jsonOf = (base64: string) => toJson(toValue(xdr.ScVal.fromXdr(base64, 'base64')));
const pick = (row, names) => Object.fromEntries(names.map((name) => [name, row[name]]));

describeRecorded('transactions over recorded ledgers', () => {
  it.each(
    dialects.flatMap((dialect) => Object.keys(recordedSources).map((source) => [dialect, source] as const)),
  )(
    'gives exactly the expected transactions and calls on %s from %s, and the same after a rebuild with no source',
    async (dialect, source) => {
      const harness = await testHarness(dialect, { ...(await recordedSources[source]()), plugins: [plugin] });
      await harness.sync();

      const expected = recordedLines('mainnet-transactions.jsonl.gz');
      const found = (await harness.rows(transactions)).sort(
        (a, b) => a.ledger - b.ledger || a.tx_index - b.tx_index,
      );
      expect(expected).toHaveLength(5188);
      expect(
        found.map((row) => pick({ ...row, fee_charged: String(row.fee_charged) }, Object.keys(expected[0]))),
      ).toEqual(expected);
      expect(await harness.database.table(operations).count()).toBe(
        expected.reduce((sum, row) => sum + row.operation_count, 0),
      );

      const frames = await harness.rows(calls);
      const roots = frames.filter(({ depth }) => depth === 0);
      expect([roots.length, frames.length]).toEqual([332, 595]);
      const fields = ['tx_hash', 'ledger', 'successful', 'source_account', 'contract_id', 'function'];
      expect(
        roots.map((root) => ({
          ...pick(root, [...fields, 'args', 'result']),
          trace: frames
            .filter(({ tx_hash }) => tx_hash === root.tx_hash)
            .map((frame) => pick(frame, ['depth', 'contract_id', 'function'])),
        })),
      ).toEqual(
        recordedLines('mainnet-calls.jsonl.gz').map((call) => ({
          ...pick(call, [...fields, 'trace']),
          args: call.args.map(jsonOf),
          result: call.result && jsonOf(call.result),
        })),
      );
      expect(frames.filter(({ successful }) => !successful)).toHaveLength(256);

      const bump = found.find(
        (row) => row.inner_hash && roots.some(({ tx_hash }) => tx_hash === row.tx_hash),
      );
      const tables = [
        'transactions',
        'contract_calls',
        'transaction_participants',
        'events',
        'event_addresses',
      ];
      const scans = await wholeScans(harness.database, tables, async () => {
        expect(await harness.get(`/transactions/${bump.inner_hash}`)).toMatchObject({
          tx_hash: bump.tx_hash,
          has_all_events: true,
          operations: [{ type: 'invoke_host_function' }],
          calls: [{ depth: 0 }],
        });
        await harness.get(`/accounts/${bump.source_account}/transactions`);
        await harness.get(`/accounts/${bump.fee_account}/events`);
        await harness.get(`/contracts/${roots[0].contract_id}/calls`);
      });
      // Postgres plans by statistics, which a new table lacks.
      if (dialect === 'sqlite') expect(scans).toEqual([]);

      const before = await harness.snapshot();
      await harness.restart({ source: {}, rpc: false, chainReads: false });
      await harness.rebuild('transactions');
      expect(await harness.snapshot()).toEqual(before);
      expect((await harness.status()).plugins).toMatchObject([
        { state: 'live', generation: 2, partial: false },
      ]);
    },
  );

  const metaIn = (file: string) => {
    const text = readFileSync(recordedPath('older-ledgers', file), 'utf8');
    return xdr.LedgerCloseMeta.fromXdr(
      file.endsWith('.json') ? JSON.parse(text).metadataXdr : text.trim(),
      'base64',
    );
  };

  it.each([
    ['mainnet-30000000.json', Networks.PUBLIC],
    ['mainnet-55000000.json', Networks.PUBLIC],
    ['testnet-4873.b64', Networks.TESTNET],
  ])('gives the transactions of %s, as the SDK reads their results', async (file, passphrase) => {
    const meta = metaIn(file);
    const chain = new SimulatedChain({ passphrase });
    chain.loadLedgers([meta]);
    const harness = await testHarness('sqlite', { chain, rpc: true, plugins: [plugin] });
    await harness.sync();

    const expected = meta.value.txProcessing.map(({ result: { transactionHash, result } }, position) => ({
      tx_hash: transactionHash.toString(),
      tx_index: position + 1,
      successful: ['txSuccess', 'txFeeBumpInnerSuccess'].includes(result.result.type),
      fee_charged: result.feeCharged,
    }));
    expect(expected.length).toBeGreaterThan(0);
    expect((await harness.rows(transactions)).sort((a, b) => a.tx_index - b.tx_index)).toMatchObject(
      expected,
    );
  });
});
