import { wholeScans } from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedSources as sources,
  testHarness,
} from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import balances from './index.js';

const USDC = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';

const lines = (rows) =>
  rows.map(({ token, holder, balance, ledger }) => `${token} ${holder} ${balance} ${ledger}`).sort();

describeRecorded('balances over the recorded mainnet ledgers', () => {
  it.each(dialects.flatMap((dialect) => Object.keys(sources).map((source) => [dialect, source] as const)))(
    'gives exactly the expected balances on %s from %s, and the same after a rebuild with no source',
    async (dialect, source) => {
      const harness = await testHarness(dialect, {
        ...(await sources[source]()),
        plugins: [balances],
        chainReads: false,
      });
      await harness.sync();
      const expected = recordedLines<Record<string, string>>('mainnet-balances.jsonl.gz');
      expect(expected).toHaveLength(5082);
      expect(lines(await harness.rows(balances.tables.balances))).toEqual(lines(expected));

      const symbols = new Map(
        (await harness.rows(balances.tables.tokens)).map((row) => [row.token, row.symbol]),
      );
      expect(expected.filter(({ kind, token }) => kind !== 'contract_data' && !symbols.get(token))).toEqual(
        [],
      );

      const largestFirst = expected
        .filter(({ token, balance }) => token === USDC && balance !== '0')
        .sort((a, b) => Number(BigInt(b.balance) - BigInt(a.balance)) || (a.holder < b.holder ? 1 : -1));
      const holders = await harness.get(`/tokens/${USDC}/holders?limit=1000`);
      expect(holders.data.map(({ holder }) => holder)).toEqual(largestFirst.map(({ holder }) => holder));
      expect(await harness.get(`/tokens/${USDC}/supply`)).toMatchObject({
        symbol: 'USDC',
        supply: null,
        complete: false,
        since_ledger: 63_092_982,
        as_of_ledger: 63_093_001,
      });
      const scans = await wholeScans(harness.database, ['balances'], async () => {
        const { next_cursor } = await harness.get(`/tokens/${USDC}/holders?limit=5`);
        await harness.get(`/tokens/${USDC}/holders?limit=5&after=${next_cursor}`);
        await harness.get(`/accounts/${largestFirst[0].holder}/balances`);
      });
      expect(scans).toEqual([]);

      const before = await harness.snapshot();
      await harness.restart({ source: {}, rpc: false });
      await harness.rebuild('balances');
      expect(await harness.snapshot()).toEqual(before);
      expect((await harness.status()).plugins).toMatchObject([
        { state: 'live', generation: 2, partial: false },
      ]);
    },
    60_000,
  );
});
