import graphql from '@starwake/plugin-graphql';
import state from '@starwake/plugin-state';
import { entry, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { alice, bob, jar } from '../test/tips.js';

const balance = (holder: string, amount: number) =>
  entry.contractData(jar, sc.variant('Balance', sc.address(holder)), sc.i128(amount));

describe.each(dialects)('contractState and contractData on %s', (dialect) => {
  it('give what the routes of the state plugin give', async () => {
    const api = await testHarness(dialect, { plugins: [graphql, state] });
    api.chain.closeLedger([
      { set: [entry.instance(jar, { storage: { Fee: sc.u32(1) } }), balance(alice, 1), balance(bob, 2)] },
    ]);
    api.chain.closeLedger([
      { set: [entry.instance(jar, { storage: [[sc.variant('Fee'), sc.u32(2)]] }), balance(alice, 3)] },
    ]);
    await api.sync();

    const query = `{
      versions: contractState(contractId: "${jar}", limit: 5) { ledger storage captured_at: capturedAt }
      keys: contractData(contractId: "${jar}", label: "balance") {
        key_hash: keyHash key durability ledger value label captured_at: capturedAt } }`;
    const { versions, keys } = (await api.get(`/graphql?query=${encodeURIComponent(query)}`)).data;
    expect(versions.map(({ storage }) => storage)).toEqual([[{ key: ['Fee'], val: 2 }], { Fee: 1 }]);
    expect(keys.map(({ value }) => value)).toEqual(['3', '2']);
    expect(await api.get(`/contracts/${jar}/state?limit=5`)).toMatchObject({ versions });
    expect(await api.get(`/contracts/${jar}/data`)).toMatchObject({ keys });
  });
});
