import { account, assetContract, contract, entry, event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { StrKey } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import sep41 from './index.js';

const { transfers, allowances, tokens } = sep41.tables;
const [admin, alice, bob] = ['admin', 'alice', 'bob'].map(account);
const [token, other, silent] = ['token', 'other', 'silent'].map(contract);
const asset = `USDC:${admin}`;
const usdc = assetContract(asset);
const five = sc.i128(5);
const noted = sc.map({ amount: five, note: sc.string('x') });

describe.each(dialects)('sep41 on %s', (dialect) => {
  async function index(...emitted) {
    const harness = await testHarness(dialect, { plugins: [sep41] });
    harness.chain.emit(...emitted);
    await harness.sync();
    return harness;
  }

  it('reads every form of movement', async () => {
    const pool = StrKey.encodeLiquidityPool(Buffer.alloc(32, 1));
    const claimable = StrKey.encodeClaimableBalance(Buffer.alloc(33));
    const muxed = (id) => sc.map({ amount: five, to_muxed_id: id });
    const forms = [
      [['transfer', alice, bob], five, alice, bob, null],
      [['transfer', pool, claimable, sc.string(asset)], five, pool, claimable, null],
      [['transfer', alice, bob], muxed(sc.u64(2n ** 64n - 1n)), alice, bob, '18446744073709551615'],
      [['transfer', alice, bob], muxed(sc.string('a\0')), alice, bob, '0x6100'],
      [['transfer', alice, bob], muxed(sc.void()), alice, bob, null],
      [['mint', bob], sc.map({ amount: five }), null, bob, null],
      [['mint', bob, sc.string(asset)], five, null, bob, null],
      [['mint', admin, bob], five, null, bob, null],
      [['mint', admin, bob, sc.string(asset)], five, null, bob, null],
      [['transfer', alice, bob], noted, alice, bob, null],
      [['transfer', alice, bob, admin, sc.u32(1)], five, alice, bob, null],
      [
        ['transfer', alice, bob],
        sc.map({ amount: five, note: five, to_muxed_id: sc.u64(7) }),
        alice,
        bob,
        '7',
      ],
      [['mint', bob, sc.u32(1)], five, null, bob, null],
      [['mint', bob, admin], noted, null, bob, null],
      [['mint', bob, admin, sc.u32(1)], five, null, bob, null],
      [['burn', alice, admin], noted, alice, null, null],
      [['clawback', alice, sc.string(asset), sc.u32(1)], noted, alice, null, null],
      [['burn', alice], five, alice, null, null],
      [['clawback', admin, alice], five, alice, null, null],
      [['clawback', alice, sc.string(asset)], five, alice, null, null],
    ];
    const harness = await index(...forms.map(([topics, data]) => event(token, topics, data)));
    expect(await harness.rows(transfers)).toMatchObject(
      forms.map(([[kind], , from_addr, to_addr, to_muxed_id]) => ({
        kind,
        from_addr,
        to_addr,
        to_muxed_id,
        amount: 5n,
      })),
    );
  });

  it('keeps the type of a muxed id', async () => {
    const ids = [
      sc.u64(566),
      sc.string('566'),
      sc.string('0x00'),
      sc.string('\0'),
      sc.bytes(new Uint8Array(1)),
      sc.void(),
    ];
    const harness = await index(
      ...ids.map((to_muxed_id) =>
        event(token, ['transfer', alice, bob], sc.map({ amount: five, to_muxed_id })),
      ),
    );
    expect(
      (await harness.rows(transfers)).map((row) => `${row.to_muxed_id_type} ${row.to_muxed_id}`),
    ).toEqual(['id 566', 'text 566', 'text 0x00', 'text_hex 0x00', 'hash 0x00', 'null null']);
  });

  it("takes a verified asset's transfer from its issuer for a mint, and to it for a burn", async () => {
    const moves = [
      [usdc, admin, bob],
      [usdc, bob, admin],
      [usdc, admin, admin],
      [token, admin, bob],
    ];
    const harness = await index(
      ...moves.map(([id, ...parties]) => event(id, ['transfer', ...parties, sc.string(asset)], five)),
    );
    expect(await harness.rows(transfers)).toMatchObject([
      { kind: 'mint', from_addr: null, to_addr: bob },
      { kind: 'burn', from_addr: bob, to_addr: null },
      { kind: 'transfer', from_addr: admin, to_addr: admin },
      { kind: 'transfer', from_addr: admin, to_addr: bob },
    ]);
  });

  it('lists a verified token before its imitations', async () => {
    const fakes = Array.from({ length: 8 }, (_, number) => contract(`fake ${number}`));
    const harness = await index(...fakes.map((id) => event(id, ['mint', bob, sc.string(asset)], five)));
    const METADATA = sc.map({ decimal: sc.u32(7), name: sc.string(asset), symbol: sc.string('USDC') });
    harness.chain.setEntries(...fakes.map((id) => entry.instance(id, { storage: { METADATA } })));
    harness.chain.emit(event(usdc, ['mint', bob, sc.string(asset)], five));
    await harness.sync();
    const first = await harness.get('/tokens?symbol=USDC&limit=1');
    expect(first.data).toMatchObject([{ contract_id: usdc, verified: true }]);
    const rest = await harness.get(`/tokens?symbol=USDC&after=${first.next_cursor}`);
    expect(rest.data).toMatchObject(fakes.map(() => ({ verified: false })));
    expect((await harness.get('/tokens?verified=true')).data).toEqual(first.data);
  });

  it('leaves out look-alikes', async () => {
    const harness = await index(
      event(token, ['transfer', alice, bob], sc.u32(5)),
      event(token, ['transfer', alice, bob], sc.map({ token_id: sc.u32(5) })),
      event(token, ['transfer', alice, bob], sc.map({ amount: five, token_id: sc.u32(1) })),
      event(token, ['mint', alice], sc.map({ amount: five, tick_lower: sc.i32(1), tick_upper: sc.i32(2) })),
      event(token, ['transfer', sc.string(alice), bob], five),
      event(token, ['transfer', alice], five),
      event(token, ['mint'], sc.map({ amount: five })),
      event(token, ['mint', alice], sc.map({ amount: sc.u128(5) })),
      event(token, ['mint', alice], sc.map([[sc.string('amount:scvI128,to_muxed_id'), sc.void()]])),
      event(token, ['approve', alice, bob], sc.vec([sc.u32(1), sc.u32(2)])),
      event(
        token,
        ['approve', alice, bob],
        sc.map([[sc.string('amount:scvI128,live_until_ledger'), sc.u32(1)]]),
      ),
    );
    expect(await harness.snapshot()).toEqual({ token_transfers: [], token_allowances: [], tokens: [] });
  });

  it('keeps the latest allowance in either form', async () => {
    const harness = await index(
      event(token, ['approve', alice, bob], sc.vec([five, sc.u32(10)])),
      event(token, ['approve', alice, bob], sc.map({ amount: sc.i128(7), live_until_ledger: sc.u32(20) })),
      event(
        other,
        ['approve', alice, bob, admin],
        sc.map({ amount: five, live_until_ledger: sc.u32(30), note: five }),
      ),
    );
    expect(
      (await harness.rows(allowances)).sort((a, b) => a.live_until_ledger - b.live_until_ledger),
    ).toMatchObject([
      { owner: alice, spender: bob, amount: 7n, live_until_ledger: 20 },
      { owner: alice, spender: bob, amount: 5n, live_until_ledger: 30 },
    ]);
  });

  it('trusts an asset only if it hashes to the emitter, and asks the chain about the rest', async () => {
    const harness = await index(
      ...[usdc, token, other, silent].map((id) => event(id, ['mint', bob, sc.string(asset)], five)),
    );
    expect(await harness.get(`/tokens/${usdc}`)).toMatchObject({ asset, symbol: 'USDC', decimals: 7 });
    expect(await harness.get(`/tokens/${token}`)).toMatchObject({
      asset: null,
      symbol: null,
      metadata_source: null,
    });

    const METADATA = sc.map({ decimal: sc.u32(18), name: sc.string('Stored'), symbol: sc.string('STO') });
    harness.chain.setEntries(entry.instance(token, { storage: { METADATA } }), entry.instance(other));
    harness.chain.stubCall(other, 'symbol', sc.string('CAL'));
    harness.chain.stubCall(other, 'decimals', sc.u32(2));
    await harness.sync();
    const table = harness.database.table(tokens);
    expect(await table.get({ contract_id: token })).toMatchObject({
      asset: null,
      name: 'Stored',
      decimals: 18,
      metadata_source: 'storage',
    });
    expect(await table.get({ contract_id: other })).toMatchObject({
      name: null,
      symbol: 'CAL',
      decimals: 2,
      metadata_source: 'calls',
    });
    expect((await harness.get('/tokens?symbol=STO')).data).toMatchObject([{ contract_id: token }]);
    expect((await harness.fetch(`/tokens/${contract('unknown')}`)).status).toBe(404);
  });

  it("pages through a token's and an account's transfers, newest first", async () => {
    const moves = [
      [token, alice, bob],
      [other, bob, alice],
      [token, alice, alice],
      [token, bob, admin],
      [other, alice, bob],
    ];
    const harness = await index(
      ...moves.map(([id, from, to], amount) => event(id, ['transfer', from, to], sc.i128(amount))),
    );
    async function amounts(path: string, after = '') {
      const page = await harness.get(`${path}&limit=1&after=${after}`);
      return (
        page.data.map(({ amount }) => amount).join('') +
        (page.next_cursor ? await amounts(path, page.next_cursor) : '')
      );
    }
    expect(await amounts(`/contracts/${token}/transfers?`)).toBe('320');
    expect(await amounts(`/contracts/${token}/transfers?from=${alice}&to=${bob}`)).toBe('0');
    expect(await amounts(`/accounts/${alice}/transfers?`)).toBe('4210');
    expect(await amounts(`/accounts/${alice}/transfers?direction=in`)).toBe('21');
    expect(await amounts(`/accounts/${alice}/transfers?token=${other}`)).toBe('41');

    harness.chain.emit(event(token, ['transfer', alice, bob], sc.i128(9)));
    await harness.sync();
    const [{ ledger, ledger_closed_at }] = (await harness.get(`/accounts/${alice}/transfers`)).data;
    const justBefore = new Date(Date.parse(ledger_closed_at) - 1).toISOString();
    for (const path of [
      `/accounts/${alice}/transfers?token=${token}`,
      `/contracts/${token}/transfers?from=${alice}`,
    ]) {
      expect(await amounts(`${path}&from_ledger=${ledger}`)).toBe('9');
      expect(await amounts(`${path}&to_ledger=${ledger - 1}`)).toBe('20');
      expect(await amounts(`${path}&since=${ledger_closed_at}`)).toBe('9');
      expect(await amounts(`${path}&until=${justBefore}`)).toBe('20');
      expect(await amounts(`${path}&since=2030-01-01T00:00:00Z`)).toBe('');
      expect(await amounts(`${path}&until=9999-12-31T23:59:59Z&to_ledger=${2 ** 53 - 1}`)).toBe('920');
    }
  });
});
