import { definePlugin, events, type Notification } from '@starwake/core';
import {
  account,
  assetContract,
  contract,
  entry,
  event,
  generateChain,
  type Harness,
  sc,
  SimulatedChain,
  spec,
  upgradeEvent,
  wasmHash,
  wasmWithSpec,
} from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { xdr } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import specs from './index.js';
import { migrations } from './migrations.js';

const [app, alice] = [contract('app'), account('alice')];
const release = (field: string) =>
  wasmWithSpec([
    spec.function('pay', { [field]: 'i128' }),
    spec.event('Paid', { prefix: ['paid'], data: { [field]: 'i128' }, format: 'single' }),
  ]);
const [a, b, c] = [release('a'), release('b'), release('c')];
const paid = (id = app) => event(id, ['paid'], sc.i128(5));

function deploy(chain: SimulatedChain, wasm: Uint8Array, id = app) {
  chain.closeLedger([
    { set: [entry.code(wasm), entry.instance(id, { executable: wasm })], events: [paid(id)] },
  ]);
}

function upgrade(chain: SimulatedChain, from: Uint8Array, to: Uint8Array) {
  const emitted = [upgradeEvent(app, wasmHash(from), wasmHash(to)), paid()];
  chain.closeLedger([
    { set: [entry.code(to), entry.instance(app, { executable: to })], events: emitted },
    { events: [paid()] },
  ]);
}

function upgradedTwice() {
  const chain = new SimulatedChain();
  deploy(chain, a);
  upgrade(chain, a, b);
  upgrade(chain, b, c);
  return chain;
}

/** The name of each event's first parameter, which tells the version that enriched it. */
async function fieldsIn(harness: Harness) {
  const rows = (await harness.rows(events)).filter(({ event_type }) => event_type === 'contract');
  return rows.map(({ enriched }) => enriched && Object.keys((enriched as { params: object }).params)[0]);
}

async function tablesOf(harness: Harness) {
  const strip = (rows: object[]) => rows.map((row) => ({ ...row, id: 0, created_at: 0, updated_at: 0 }));
  return {
    specs: strip(await harness.rows(specs.tables.specs)),
    versions: strip(await harness.rows(specs.tables.versions)),
    enriched: (await harness.rows(events)).map(({ enriched }) => enriched),
  };
}

function listener() {
  const heard: Notification[] = [];
  const atCommit: unknown[] = [];
  const plugin = definePlugin({
    name: 'listener',
    version: 1,
    setup({ sink, hooks, database }) {
      sink({ name: 'all', write: ({ notifications }) => heard.push(...notifications) });
      hooks.afterCommit.tapPromise('listener', async (commit) => {
        for (const { id } of commit.events)
          atCommit.push((await database.table(events).get({ event_id: id }))?.enriched);
      });
    },
  });
  return { heard, atCommit, plugin };
}

describe.each(dialects)('specs on %s', (dialect) => {
  it('numbers past upgrades in order, and enriches each event with the version that emitted it', async () => {
    const { heard, plugin } = listener();
    const harness = await testHarness(dialect, {
      chain: upgradedTwice(),
      plugins: [specs, plugin],
      ledgersPerBatch: 1,
    });
    await harness.sync({ to: 1001 });
    expect((await harness.get(`/contracts/${app}/interface`)).wasm_hash).toBe(wasmHash(c));
    await harness.sync();

    expect(await fieldsIn(harness)).toEqual(['a', 'a', 'b', 'b', 'c']);
    expect((await harness.get(`/contracts/${app}/interface/history`)).versions).toMatchObject([
      { version: 3, wasm_hash: wasmHash(c), previous_wasm_hash: wasmHash(b), breaking: true },
      { version: 2, wasm_hash: wasmHash(b), observed_at: '2026-01-01T00:00:10Z' },
      { version: 1, wasm_hash: wasmHash(a), previous_wasm_hash: null, breaking: false, diff: null },
    ]);
    expect((await harness.get(`/contracts/${app}/interface/diff?from=1`)).diff.functions.changed).toEqual([
      { name: 'pay', from: 'pay(a: i128) -> void', to: 'pay(c: i128) -> void' },
    ]);
    expect((await harness.get(`/contracts/${app}/interface?version=2`)).wasm_hash).toBe(wasmHash(b));
    for (const [query, status] of [
      ['to=1', 400],
      ['from=3', 400],
      ['from=0', 400],
      ['to=9', 404],
    ] as const)
      expect((await harness.fetch(`/contracts/${app}/interface/diff?${query}`)).status).toBe(status);
    expect(heard).toEqual([]);
  });

  it('enriches live events as they commit, and announces an upgrade once', async () => {
    const { heard, atCommit, plugin } = listener();
    const harness = await testHarness(dialect, { plugins: [specs, plugin] });
    await harness.sync();
    deploy(harness.chain, a);
    await harness.sync();
    expect(atCommit).toEqual([{ event: 'Paid', params: { a: { type: 'i128', value: '5' } } }]);
    upgrade(harness.chain, a, b);
    await harness.sync();
    expect(atCommit.at(-1)).toMatchObject({ params: { b: { value: '5' } } });
    await harness.rebuild('specs');
    await harness.sync();

    expect(heard).toMatchObject([{ name: 'upgrade', contractId: app }]);
    expect(heard[0]?.payload).toEqual({
      type: 'contract.upgraded',
      contract_id: app,
      version: 2,
      wasm_hash: wasmHash(b),
      previous_wasm_hash: wasmHash(a),
      breaking: true,
      diff: (await harness.get(`/contracts/${app}/interface/diff`)).diff,
      observed_at: '2026-01-01T00:00:10Z',
      version_id: 2,
    });
  });

  it('finds an upgrade through a shared reference, which emits nothing', async () => {
    const { heard, plugin } = listener();
    const harness = await testHarness(dialect, { plugins: [specs, plugin], contracts: [app] });
    const owner = contract('owner');
    const executableOwner = (sc.address(owner) as xdr.ScValAddress).address;
    const executable = xdr.ContractExecutable.contractExecutableExternalRef(
      new xdr.ContractExecutableExternalRef({ executableOwner, tag: 'live' }),
    );
    const point = (wasm: Uint8Array) => [
      entry.code(wasm),
      entry.contractData(owner, xdr.ScVal.scvExecutableTag('live'), sc.bytes(wasmHash(wasm))),
    ];
    harness.chain.closeLedger([{ set: [...point(a), entry.instance(app, { executable })] }]);
    await harness.sync();
    harness.chain.closeLedger([{ set: point(b) }]);
    harness.chain.emit(paid());
    await harness.sync();
    expect(heard).toMatchObject([{ payload: { version: 2, wasm_hash: wasmHash(b) } }]);
    expect(await fieldsIn(harness)).toEqual(['b']);
  });

  it('stores events while no RPC answers, and enriches them once one does', async () => {
    const harness = await testHarness(dialect, {
      chain: upgradedTwice(),
      plugins: [specs],
      chainReads: false,
    });
    for (let ledger = 0; ledger < 11; ledger++)
      harness.chain.emit(...Array.from({ length: 100 }, () => paid()));
    await harness.sync();
    expect(new Set(await fieldsIn(harness))).toEqual(new Set([null]));
    await harness.restart({ chainReads: true });
    await harness.sync();
    expect(await fieldsIn(harness)).toEqual(['a', 'a', 'b', 'b', ...Array<string>(1101).fill('c')]);
  });

  it('enriches the log when added late, and announces none of its upgrades', async () => {
    const { heard, plugin } = listener();
    const harness = await testHarness(dialect, { plugins: [plugin] });
    await harness.sync();
    deploy(harness.chain, a);
    upgrade(harness.chain, a, b);
    await harness.sync();
    await harness.restart({ plugins: [plugin, specs] });
    await harness.sync();
    expect(await fieldsIn(harness)).toEqual(['a', 'a', 'b']);
    expect(heard).toEqual([]);
  });

  it('is held up neither by upgrades whose Wasm cannot be read, nor by an event of no contract', async () => {
    const harness = await testHarness(dialect, { plugins: [specs] });
    harness.chain.emit(event('', ['paid'], sc.i128(5)));
    deploy(harness.chain, a);
    await harness.sync();
    await harness.restart({ chainReads: false });
    harness.chain.emit(
      ...Array.from({ length: 201 }, () => upgradeEvent(contract('stranger'), wasmHash(b), wasmHash(c))),
    );
    const other = contract('other');
    harness.chain.emit(upgradeEvent(other, wasmHash(a), wasmHash(a)));
    await harness.sync();
    expect(await harness.get(`/contracts/${other}/interface`)).toMatchObject({ wasm_hash: wasmHash(a) });
    expect(await fieldsIn(harness)).toEqual([null, 'a']);
  });

  it("bounds the history of a contract that upgrades without end, and no other's", async () => {
    const huge = (letter: string) =>
      wasmWithSpec(Array.from({ length: 100 }, (_, at) => spec.struct(`${at}`.padEnd(1000, letter), {})));
    const [x, y, stranger] = [huge('x'), huge('y'), contract('stranger')];
    const chain = upgradedTwice();
    const flips = Array.from({ length: 40 }, (_, at) => (at % 2 ? [y, x] : [x, y]).map(wasmHash));
    chain.closeLedger([
      {
        set: [entry.code(x), entry.code(y), entry.instance(stranger, { executable: x })],
        events: flips.map(([from, to]) => upgradeEvent(stranger, from!, to!)),
      },
    ]);
    const harness = await testHarness(dialect, { chain, plugins: [specs] });
    await harness.sync();
    const versions = await harness.rows(specs.tables.versions);
    expect(versions).toHaveLength(3 + 41);
    expect(JSON.stringify(versions).length).toBeLessThan(9_000_000);
    expect(versions.filter(({ contract_id, problem }) => contract_id === app && problem)).toEqual([]);
    const latest = await harness.get(`/contracts/${stranger}/interface`);
    expect(latest).toMatchObject({ version: 41, interface: { structs: { length: 100 } } });
  });

  it('mends the versions of a module that was refused for a long name', async () => {
    const whole = await testHarness(dialect, { chain: upgradedTwice(), plugins: [specs] });
    await whole.sync();
    const harness = await testHarness(dialect, { chain: upgradedTwice(), plugins: [specs] });
    const problem = 'ScSpecEntry.scSpecEntryEventV0.eventV0.name: string byte length 40 exceeds maximum 32';
    await harness.database.transaction((transaction) =>
      transaction(specs.tables.wasmSpecs.name).insert({ wasm_hash: wasmHash(b), spec: null, problem }),
    );
    await harness.sync();
    expect(await fieldsIn(harness)).toContain(null);
    await harness.database.transaction((transaction) => migrations![0]!.up(transaction));
    await harness.restart();
    await harness.sync();
    expect(await tablesOf(harness)).toEqual(await tablesOf(whole));
  });

  it('is parked by no malformed event, Wasm or spec', async () => {
    const harness = await testHarness(dialect, { plugins: [specs] });
    const { chain } = harness;
    const unreadable = [
      Buffer.from('not wasm'),
      a.subarray(0, 8),
      a.subarray(0, a.length - 3),
      wasmWithSpec(Buffer.alloc(40, 0xff)),
      wasmWithSpec([
        spec.function('deep', {
          x: Array.from({ length: 40 }).reduce<xdr.ScSpecTypeDef>((type) => spec.vec(type), spec.vec('u32')),
        }),
      ]),
    ];
    unreadable.forEach((wasm, index) => deploy(chain, wasm, contract(`bad ${index}`)));
    const odd = wasmWithSpec([
      spec.struct('Loop', { next: spec.named('Loop') }),
      spec.event('Loop', { prefix: ['paid'], data: { x: spec.named('Loop') }, format: 'single' }),
      spec.event('N\0L', { prefix: ['paid'], data: { ['__proto__']: 'i128' }, format: 'single' }),
    ]);
    deploy(chain, odd);
    const system = (...topics: xdr.ScVal[]) => ({
      ...event(app, ['executable_update', ...topics]),
      type: 'system' as const,
    });
    chain.emit(
      { ...upgradeEvent(app, wasmHash(odd), wasmHash(a)), type: 'contract' },
      system(),
      system(sc.variant('Wasm', sc.bytes('00')), sc.u32(1)),
      event(app, [sc.raw('AAAA')], sc.raw('AAAA')),
      event(app, []),
    );
    await harness.sync();

    expect((await harness.status()).plugins).toMatchObject([{ state: 'live', error: null }]);
    expect(harness.logs.filter(({ level }) => level === 'error')).toEqual([]);
    expect(await harness.rows(specs.tables.specs)).toMatchObject([{ contract_id: app, version: 1 }]);
    expect((await fieldsIn(harness)).filter(Boolean)).toEqual(['__proto__']);
    expect(await (await harness.fetch(`/contracts/${contract('bad 0')}/functions`)).json()).toEqual({
      code: 'spec_unavailable',
      error: expect.stringContaining('no readable contractspecv0 section'),
    });

    chain.emit(upgradeEvent(app, wasmHash(odd), 'ab'.repeat(32)));
    await harness.sync();
    expect((await harness.get(`/contracts/${app}/interface/diff`)).diff).toMatchObject({
      breaking: true,
      summary: ['the new interface is unknown'],
    });
  });
});

describe('specs', () => {
  it('gives the same tables at any batch size, and after a rebuild with no RPC', async () => {
    const chain = generateChain({ ledgers: 50 });
    const contracts = [contract('vault'), contract('STAR'), chain.nativeContract];
    const whole = await testHarness('sqlite', { chain, plugins: [specs({ contracts })], contracts });
    const single = await testHarness('sqlite', {
      chain,
      plugins: [specs({ contracts })],
      contracts,
      ledgersPerBatch: 1,
    });
    await Promise.all([whole.sync(), single.sync()]);
    const expected = await tablesOf(whole);
    expect(expected.versions.filter((row) => 'breaking' in row && row.breaking)).toHaveLength(1);
    expect(await tablesOf(single)).toEqual(expected);
    await single.restart({ chainReads: false });
    await single.rebuild('specs');
    expect(await tablesOf(single)).toEqual(expected);
  });

  it('knows an asset that was never deployed, with no RPC, but not its imitator', async () => {
    const asset = `USDC:${alice}`;
    const harness = await testHarness('sqlite', { plugins: [specs], chainReads: false });
    const data = sc.map({ amount: sc.i128(7), to_muxed_id: sc.string('memo') });
    harness.chain.emit(
      ...[assetContract(asset), app].map((id) => event(id, ['transfer', alice, app, sc.string(asset)], data)),
    );
    await harness.sync();
    expect((await harness.rows(events)).map(({ enriched }) => enriched)).toMatchObject([
      {
        event: 'Transfer',
        params: { to: { value: app }, amount: { value: '7' }, to_muxed_id: { value: 'memo' } },
      },
      null,
    ]);
    expect(await harness.rows(specs.tables.specs)).toMatchObject([
      { contract_id: assetContract(asset), wasm_hash: 'asset' },
    ]);
  });

  it('knows an undeployed asset by any of its events, whatever was seen of it before', async () => {
    const asset = `NOVA:${alice}`;
    const nova = assetContract(asset);
    const bare = event(nova, ['mint']);
    const minted = event(nova, ['mint', alice, sc.string(asset)], sc.i128(7));

    const late = await testHarness('sqlite', { plugins: [] });
    late.chain.emit(bare, minted);
    await late.sync();
    await late.restart({ plugins: [specs] });
    await late.sync();
    expect((await late.rows(events)).map(({ enriched }) => enriched)).toMatchObject([
      null,
      { event: 'Mint' },
    ]);

    // A configured contract is read, and found not to be deployed, before it has emitted anything.
    const { plugin, atCommit } = listener();
    const chain = new SimulatedChain({ startTime: new Date('2100-01-01') });
    const early = await testHarness('sqlite', { chain, plugins: [specs, plugin], contracts: [nova] });
    chain.emit(bare);
    await early.sync();
    chain.emit(minted, bare);
    await early.sync();
    expect(atCommit).toContainEqual(expect.objectContaining({ event: 'Mint' }));
    expect(await early.rows(specs.tables.specs)).toMatchObject([{ contract_id: nova, wasm_hash: 'asset' }]);
  });

  it('field case 16: of a live, a missing and an archived instance, each is matched by its key', async () => {
    const [live, missing, archived, twin] = [
      contract('live'),
      contract('missing'),
      contract('archived'),
      contract('twin'),
    ];
    const harness = await testHarness('sqlite', { plugins: [specs], rpc: true });
    const { chain } = harness;
    deploy(chain, a, live);
    chain.emit(paid(missing));
    deploy(chain, b, archived);
    deploy(chain, a, twin);
    chain.archiveEntries(entry.key(entry.instance(archived)), entry.key(entry.code(b)));
    await harness.sync();

    expect(await fieldsIn(harness)).toEqual(['a', null, 'b', 'a']);
    expect((await harness.get(`/contracts/${archived}/interface`)).wasm_hash).toBe(wasmHash(b));
    expect((await harness.fetch(`/contracts/${missing}/interface`)).status).toBe(404);
    const asked = harness.rpc.requests.flatMap(({ params }) => (params.keys as string[] | undefined) ?? []);
    expect(asked.filter((key) => xdr.LedgerKey.fromXdr(key, 'base64').type === 'contractCode')).toHaveLength(
      2,
    );
  });

  it('keeps indexing while the RPC does not answer for entries', async () => {
    const harness = await testHarness('sqlite', { plugins: [specs], rpc: true });
    let release = () => {};
    const released = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
    harness.rpc.injectWhen(({ method }) => (method === 'getLedgerEntries' ? released : undefined));
    deploy(harness.chain, a);
    harness.start();
    await expect.poll(() => fieldsIn(harness), { timeout: 20_000 }).toEqual([null]);
    release();
    await expect.poll(() => fieldsIn(harness), { timeout: 20_000 }).toEqual(['a']);
  });

  it('field case 17: a Map matches with an Option left out, void, or beside an unknown key', async () => {
    const wasm = wasmWithSpec([
      spec.event('Sent', { prefix: ['sent'], data: { amount: 'i128', memo: spec.option('String') } }),
    ]);
    const harness = await testHarness('sqlite', { plugins: [specs] });
    harness.chain.setEntries(entry.code(wasm), entry.instance(app, { executable: wasm }));
    const amount = sc.i128(9);
    harness.chain.emit(
      ...[sc.map({ amount }), sc.map({ amount, memo: sc.void() }), sc.map({ amount, extra: sc.u32(1) })].map(
        (data) => event(app, ['sent'], data),
      ),
    );
    await harness.sync();
    const params = { amount: { type: 'i128', value: '9' }, memo: { type: 'Option<String>', value: null } };
    expect((await harness.rows(events)).map(({ enriched }) => enriched)).toEqual(
      Array(3).fill({ event: 'Sent', params }),
    );
  });
});
