import { events } from '@starwake/core';
import { SimulatedChain } from '@starwake/testing';
import { describeRecorded, dialects, recordedLines, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import sep41 from './index.js';

describeRecorded('sep41 over the recorded mainnet ledgers', () => {
  describe.each(dialects)('on %s', (dialect) => {
    it('gives exactly the expected transfers, and the same after a rebuild', async () => {
      const chain = new SimulatedChain({ passphrase: 'Public Global Stellar Network ; September 2015' });
      chain.loadEvents(recordedLines('mainnet-events.jsonl.gz'));
      chain.loadEntries(recordedLines('mainnet-entries.jsonl.gz'));
      const harness = await testHarness(dialect, { chain, plugins: [sep41], ledgersPerBatch: 7 });
      await harness.sync();

      expect(await harness.database.table(events).count()).toBe(12_960);
      const rows = (await harness.rows(sep41.tables.transfers)).map((row) => ({
        ...row,
        amount: String(row.amount),
      }));
      expect(rows).toMatchObject(recordedLines<object>('mainnet-transfers.jsonl.gz'));
      expect(
        await harness.get('/tokens/CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75'),
      ).toMatchObject({
        asset: 'USDC:GA5ZSEJYB37JRC5AVCIA5MOP4RHTM335X2KGX3IHOJAPP5RE34K4KZVN',
        symbol: 'USDC',
        decimals: 7,
      });

      const before = await harness.snapshot();
      await harness.restart({ chainReads: false });
      await harness.rebuild('sep41');
      expect(await harness.snapshot()).toEqual(before);
      expect((await harness.status()).plugins).toMatchObject([{ state: 'live', generation: 2 }]);
    });
  });
});
