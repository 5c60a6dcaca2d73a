import { readFileSync } from 'node:fs';
import liquidity from '@starwake/plugin-liquidity';
import { event } from '@starwake/testing';
import { describeRecorded, dialects, recordedPath, testHarness } from '@starwake/testing/vitest';
import { StrKey, xdr } from '@stellar/stellar-sdk';
import { expect, it } from 'vitest';

const startingWith = (prefix: string) => expect.stringMatching(`^${prefix}`);

describeRecorded('liquidity in recorded mainnet data', () => {
  it.each(dialects)('finds the deposit of the Comet transaction, on %s', async (dialect) => {
    const { resultMetaXdr } = JSON.parse(
      readFileSync(recordedPath('older-ledgers', 'mainnet-56146246-comet-transaction.json'), 'utf8'),
    );
    const meta = xdr.TransactionMeta.fromXdr(resultMetaXdr, 'base64');
    const events = meta.type === 'v3' ? meta.value.sorobanMeta!.events : [];
    const harness = await testHarness(dialect, { plugins: [liquidity] });
    harness.chain.emit(
      ...events.map(({ contractId, body }) =>
        event(StrKey.encodeContract(Buffer.from(contractId!.value)), body.value.topics, body.value.data),
      ),
    );
    await harness.sync();
    expect(await harness.rows(liquidity.tables.liquidityEvents)).toMatchObject([
      {
        protocol: 'comet',
        contract_id: startingWith('CAS3FL'),
        event_kind: 'deposit',
        provider: startingWith('CAO3AG'),
        amount_a: 1082938631n,
        token_a: startingWith('CD25MN'),
        amount_b: null,
        shares: null,
      },
    ]);
  });
});
