// These ledgers are simulated, and hold what the recorded ones lack.

import { account, call, cast, contract, entry, ledgerMeta, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import {
  Account,
  Address,
  hash,
  MuxedAccount,
  Operation,
  TransactionBuilder,
  xdr,
} from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import plugin from './index.js';

const { transactions, calls, operations } = plugin.tables;
const [alice, bob] = [account('alice'), account('bob')];
const [router, pool, wallet] = [contract('router'), contract('pool'), contract('wallet')];
const muxed = (address: string) => new MuxedAccount(new Account(address, '0'), '7').accountId();

async function indexed(scripts, dialect = 'sqlite') {
  const chain = new SimulatedChain();
  chain.closeLedger(scripts);
  const harness = await testHarness(dialect, { chain, rpc: true, plugins: [plugin] });
  await harness.sync();
  const rows = (await harness.rows(transactions)).sort((a, b) => a.tx_index - b.tx_index);
  return { harness, rows };
}

/** A chain whose one ledger has this envelope in the place of a scripted one, and whatever `edit` does. */
async function indexedWith(script, replace, { protocol = 26, edit = (json) => json } = {}) {
  const scripted = new SimulatedChain({ protocol });
  scripted.closeLedger([script]);
  const json = xdr.LedgerCloseMeta.fromXdr(ledgerMeta(scripted, scripted.latestLedger)).toJson();
  if (replace) {
    const source = new Account(alice, '1');
    const built = new TransactionBuilder(source, { fee: '100', networkPassphrase: scripted.passphrase })
      .addOperation(replace)
      .setTimeout(0)
      .build();
    json.v2.tx_set.v1.phases[0].v0[0].txset_comp_txs_maybe_discounted_fee.txs = [built.toEnvelope().toJson()];
    json.v2.tx_processing[0].result.transaction_hash = Buffer.from(built.hash()).toString('hex');
  }
  edit(json.v2.tx_processing[0]);
  const chain = new SimulatedChain();
  chain.loadLedgers([xdr.LedgerCloseMeta.fromJson(json)]);
  const harness = await testHarness('sqlite', { chain, rpc: true, plugins: [plugin] });
  await harness.sync();
  return harness;
}

describe.each(dialects)('on %s', (dialect) => {
  it('keeps muxed accounts, fee bumps and every kind of memo', async () => {
    const digest = hash(Buffer.from('memo'));
    const { harness, rows } = await indexed(
      [
        { source: muxed(alice), feeBump: muxed(bob), memo: xdr.Memo.memoReturn(digest) },
        { source: alice, memo: 2n ** 64n - 1n, failed: true },
        { source: alice, memo: xdr.Memo.memoText(Uint8Array.of(0, 0xff)) },
        { source: bob, memo: '', events: [cast.xlm.transfer(bob, alice, 1n)] },
      ],
      dialect,
    );
    expect(rows).toMatchObject([
      {
        source_account: alice,
        source_muxed: muxed(alice),
        fee_account: bob,
        fee_muxed: muxed(bob),
        inner_hash: expect.any(String),
        memo_type: 'return',
        memo: Buffer.from(digest).toString('hex'),
      },
      { successful: false, result_code: 'tx_failed', memo_type: 'id', memo: '18446744073709551615' },
      { memo_type: 'text_hex', memo: '00ff' },
      { memo_type: 'text', memo: '' },
    ]);

    const indexesAt = async (path) => (await harness.get(path)).data.map(({ tx_index }) => tx_index);
    expect(await indexesAt(`/accounts/${muxed(alice)}/transactions`)).toEqual([4, 3, 2, 1]);
    expect(await indexesAt(`/accounts/${alice}/transactions?successful=false`)).toEqual([2]);
    expect(await indexesAt(`/accounts/${bob}/transactions`)).toEqual([4, 1]);
    expect(await harness.get(`/transactions/${rows[0].inner_hash.toUpperCase()}`)).toMatchObject({
      tx_index: 1,
    });
    expect((await harness.fetch(`/transactions/${'0'.repeat(64)}`)).status).toBe(404);
  });

  it('stores whatever a call holds', async () => {
    const bytes = Uint8Array.of(0, 0xed, 0xa0, 0x80);
    const nest = (wrap, depth) => (depth > 0 ? wrap(nest(wrap, depth - 1)) : xdr.ScVal.scvString(bytes));
    const inMap = (val) => xdr.ScVal.scvMap([new xdr.ScMapEntry({ key: sc.u32(0), val })]);
    const args = [nest(inMap, 160), nest((item) => sc.vec([item]), 240), xdr.ScVal.scvSymbol(bytes)];
    const hostile = call(pool, '\0'.repeat(32), args);
    const { harness, rows } = await indexed([{ call: { ...hostile, calls: [hostile] } }], dialect);

    const frame = { function: `0x${'00'.repeat(32)}`, args: { length: 3, 2: '0x00eda080' } };
    const [root] = (await harness.get(`/transactions/${rows[0].tx_hash}`)).calls;
    for (const { function: name, args } of [root, root.calls[0]])
      expect({ function: name, args: { length: args.length, 2: args[2] } }).toEqual(frame);
  });

  it('gives the call tree, in which a caught failure and what it called took no effect', async () => {
    const failing = { ...call(pool, 'swap'), fails: true, calls: [call(cast.xlm.id, 'transfer')] };
    const checked = { ...call(wallet, 'pay', [sc.u32(1)]), calls: [call(wallet, '__check_auth')] };
    const tree = {
      ...call(router, 'route', [sc.vec([sc.u32(1), sc.u32(2)])], sc.i128(9)),
      calls: [failing, checked],
    };
    const { harness, rows } = await indexed([{ call: tree }], dialect);

    expect((await harness.get(`/transactions/${rows[0].tx_hash}`)).calls).toMatchObject([
      {
        function: 'route',
        args: [[1, 2]],
        result: '9',
        successful: true,
        calls: [
          { function: 'swap', caller: router, successful: false, calls: [{ depth: 2, successful: false }] },
          {
            function: 'pay',
            args: [1],
            successful: true,
            calls: [{ function: '__check_auth', successful: true }],
          },
        ],
      },
    ]);
    expect(await harness.get(`/contracts/${wallet}/calls?function=pay`)).toMatchObject({
      data: [{ depth: 1 }],
      since_ledger: 1000,
    });
  });
});

it('says that the inner calls are unknown where the source has no trace', async () => {
  const { harness, rows } = await indexed([
    { call: { ...call(router, 'route'), calls: [call(pool, 'swap')] }, trace: false },
  ]);
  expect(rows).toMatchObject([{ has_all_calls: false }]);
  expect(await harness.rows(calls)).toMatchObject([{ function: 'route', successful: true }]);
  expect(await harness.get(`/contracts/${pool}/calls`)).toMatchObject({ data: [], since_ledger: null });
  expect((await harness.status()).plugins).toMatchObject([{ partial: true }]);
});

it('does not claim the past of an address that it came to follow on a pruned log', async () => {
  const chain = new SimulatedChain();
  const close = () => chain.closeLedger([{ source: alice }, { source: bob }]);
  for (let count = 0; count < 8; count++) close();
  const config = { contracts: undefined, addresses: [alice], retentionLedgers: 3, plugins: [plugin] };
  const harness = await testHarness('sqlite', { chain, rpc: true, ...config });
  await harness.sync();
  await harness.restart({ addresses: [alice, bob] });
  close();
  await harness.sync();
  close();
  await harness.sync();

  const { since_ledger, data } = await harness.get(`/accounts/${bob}/transactions`);
  expect(data.map(({ ledger }) => ledger)).toEqual([1010, 1009]);
  expect([1009, 1010]).toContain(since_ledger);
});

it.each([
  ['tx_bad_auth', false, true],
  ['tx_no_account', true, true],
  [{ tx_failed: ['op_bad_auth'] }, false, true],
  [{ tx_failed: ['op_no_account'] }, true, true],
  [{ tx_failed: [{ op_inner: { invoke_host_function: 'trapped' } }] }, false, false],
  [{ tx_failed: [{ op_inner: { invoke_host_function: 'trapped' } }] }, true, false],
])('needs no trace of what failed before it ran (%j, fee bump %s)', async (result, isFeeBump, isWhole) => {
  const script = { source: alice, feeBump: isFeeBump ? bob : undefined, call: call(pool, 'swap') };
  const edit = ({ result: { result: outer } }) =>
    Object.assign(outer.result.tx_fee_bump_inner_failed?.result ?? outer, { result });
  const harness = await indexedWith({ ...script, failed: true, trace: false }, undefined, { edit });
  expect(await harness.rows(transactions)).toMatchObject([{ successful: false, has_all_calls: isWhole }]);
  expect((await harness.status()).plugins).toMatchObject([{ partial: !isWhole }]);
});

it('keeps an upload by its hash, and a deployment with the call of its constructor', async () => {
  const wasm = Buffer.from('\0asm');
  const uploaded = await indexedWith(
    { call: call(pool, 'x'), trace: false },
    Operation.uploadContractWasm({ wasm }),
  );
  expect(await uploaded.rows(operations)).toMatchObject([
    { details: { upload_contract_wasm: { wasm_hash: Buffer.from(hash(wasm)).toString('hex') } } },
  ]);
  expect(await uploaded.rows(calls)).toEqual([]);

  const deployment = Operation.createCustomContract({
    address: new Address(alice),
    wasmHash: hash(wasm),
    salt: hash(wasm),
    constructorArgs: [sc.u32(5)],
  });
  const deployed = await indexedWith({ call: call(pool, '__constructor', [sc.u32(5)]) }, deployment);
  expect(await deployed.rows(operations)).toMatchObject([
    { details: { create_contract_v2: expect.anything() } },
  ]);
  expect(await deployed.rows(calls)).toMatchObject([
    { contract_id: pool, function: '__constructor', args: [5], caller: null, successful: true },
  ]);
});

it.each([
  [20, 700n],
  [21, 1000n],
])(
  "takes the refund off a fee bump's charge in protocol 20 alone (protocol %i)",
  async (protocol, charged) => {
    const payerWith = (balance: bigint) => ({
      last_modified_ledger_seq: 1001,
      data: entry.account(bob, balance).toJson(),
      ext: 'v0',
    });
    const script = {
      source: alice,
      feeBump: bob,
      call: call(pool, 'swap'),
      fee: { payer: bob, amount: 1000n },
    };
    const edit = (processing) => {
      const tx_changes_after = [{ state: payerWith(5000n) }, { updated: payerWith(5300n) }];
      const soroban_meta = { ext: 'v0', events: [], return_value: 'void', diagnostic_events: [] };
      const v3 = {
        ext: 'v0',
        tx_changes_before: [],
        operations: [{ changes: [] }],
        tx_changes_after,
        soroban_meta,
      };
      processing.tx_apply_processing = { v3 };
    };
    const harness = await indexedWith(script, undefined, { protocol, edit });
    expect(await harness.rows(transactions)).toMatchObject([{ fee_charged: charged }]);
  },
);
