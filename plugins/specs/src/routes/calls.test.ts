import { account, contract, entry, sc, spec, wasmHash, wasmWithSpec } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import type { xdr } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import specs from '../index.js';

const [app, alice] = [contract('app'), account('alice')];
const wasm = wasmWithSpec([
  spec.enum('Side', { Buy: 0, Sell: 1 }),
  spec.union('Price', { Market: [], Limit: ['i128'] }),
  spec.struct('Order', {
    side: spec.named('Side'),
    price: spec.named('Price'),
    owner: 'Address',
    note: spec.option('Bytes'),
    sizes: spec.map('i32', 'u256'),
  }),
  spec.errors('Failure', { Closed: 3 }),
  spec.function('echo', { order: spec.named('Order') }, spec.named('Order')),
  spec.function('close'),
  spec.function('\u001b[2J'),
]);
const order = {
  side: 'Sell',
  price: { Limit: ['-170141183460469231731687303715884105728'] },
  owner: alice,
  note: '0xabcd',
  sizes: [
    { key: -1, val: String(2n ** 255n) },
    { key: 10, val: '1' },
  ],
};

async function setUp(options = {}) {
  const harness = await testHarness('sqlite', { plugins: [specs], contracts: [app], ...options });
  const received: xdr.ScVal[] = [];
  harness.chain.setEntries(entry.code(wasm), entry.instance(app, { executable: wasm }));
  harness.chain.stubCall(app, 'echo', ([given]) => (received.push(given!), given!));
  harness.chain.stubCall(app, 'close', { fails: 3 });
  await harness.sync();
  async function post(body: object, route = 'call') {
    const response = await harness.fetch(`/contracts/${app}/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...((await response.json()) as object) };
  }
  return { harness, post, received };
}

describe('typed calls', () => {
  it('writes arguments as the host wants them, and reads the result back', async () => {
    const { post, received } = await setUp({ rpc: true });
    const loose = {
      ...order,
      side: 1,
      price: { Limit: order.price.Limit[0] },
      note: 'ABCD',
      sizes: { 10: 1, '-1': order.sizes[0]!.val },
    };
    const answer = {
      status: 200,
      contract_id: app,
      function: 'echo',
      result: { type: 'Order', value: order },
      simulated_at_ledger: 1000,
    };
    expect(await post({ function: 'echo', args: { order } })).toEqual(answer);
    expect(await post({ function: 'echo', args: { order } })).toEqual(answer);
    expect(await post({ function: 'echo', args: [loose] }, 'simulate')).toEqual({
      ...answer,
      min_resource_fee: '0',
      events: [],
    });

    const expected = sc.map({
      side: sc.u32(1),
      price: sc.variant('Limit', sc.i128(-(2n ** 127n))),
      owner: sc.address(alice),
      note: sc.bytes('abcd'),
      sizes: sc.map([
        [sc.i32(-1), sc.u256(2n ** 255n)],
        [sc.i32(10), sc.u256(1)],
      ]),
    });
    // The repeated call was served from the cache.
    expect(received.map((value) => value.equals(expected))).toEqual([true, true]);
  });

  it('passes a muxed contract to the RPC and back', async () => {
    const { post } = await setUp({ rpc: true });
    const value = {
      ...order,
      owner: 'WA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUAAAAAAAAAAAAAWWC',
    };
    expect(await post({ function: 'echo', args: [value] })).toMatchObject({ result: { value } });
  });

  it('says which argument is wrong, and why a call failed', async () => {
    const { harness, post, received } = await setUp();
    const mistakes = [
      [{ side: 'Hold' }, 'args.order.side must be one of Buy, Sell'],
      [{ owner: alice.slice(1) }, 'args.order.owner must be an address'],
      [{ owner: undefined }, 'args.order.owner is missing'],
      [{ colour: 1 }, 'args.order.colour is unknown'],
      [{ note: 'abc' }, 'args.order.note must be bytes in hex'],
      [{ price: 'Limit' }, 'args.order.price.Limit.0 must be a whole number'],
      [{ price: { Limit: String(2n ** 127n) } }, 'in the range of i128'],
      [{ sizes: { 1: 1.5 } }, 'args.order.sizes.0.val must be a whole number'],
    ] as const;
    for (const [change, error] of mistakes) {
      expect(await post({ function: 'echo', args: { order: { ...order, ...change } } })).toEqual({
        status: 400,
        code: 'bad_request',
        error: expect.stringContaining(error),
      });
    }
    expect(received).toEqual([]);
    expect(await post({ function: 'close', ledger: 5 })).toMatchObject({
      status: 400,
      error: expect.stringContaining('ledger'),
    });
    expect(await post({ function: 'nope' })).toMatchObject({ status: 400, code: 'bad_request' });
    expect(await post({ function: 'close', args: null })).toEqual({
      status: 400,
      code: 'simulation_failed',
      error: expect.stringContaining('Failure::Closed'),
    });
    await harness.restart({ chainReads: false });
    expect(await post({ function: 'close' })).toMatchObject({ status: 503, code: 'rpc_unavailable' });
  });
});

describe('inspect', () => {
  it('prints an interface, with control characters spelled out', async () => {
    const { harness } = await setUp();
    const lines = await harness.command('inspect', { contract: ` ${app.toLowerCase()}` });
    expect(lines).toEqual(
      expect.arrayContaining([
        '  echo(order: Order) -> Order',
        '  union Price { Market, Limit(i128) }',
        '  \\u001b[2J() -> void',
      ]),
    );
    const json = await harness.command('inspect', { contract: app }, { json: true });
    expect(JSON.parse(json.join('\n'))).toMatchObject({ wasm_hash: wasmHash(wasm) });
    await expect(harness.command('inspect', { contract: alice })).rejects.toThrow('not a contract id');
    await expect(harness.command('inspect', { contract: contract('none') })).rejects.toThrow('not deployed');
  });
});
