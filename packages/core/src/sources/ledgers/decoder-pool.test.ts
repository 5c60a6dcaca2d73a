import { readdirSync, readFileSync } from 'node:fs';
import { compress, decompress } from '@bokuweb/zstd-wasm';
import { contract, entry, ledgerMeta, sc, SimulatedChain, writeLake } from '@starwake/testing';
import { describeRecorded, recordedLines, recordedPath, testFolder } from '@starwake/testing/vitest';
import { xdr } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { readWithSdk } from '../../../../../test/support/sdk-ledger.js';
import { passphrases } from '../../stellar/networks.js';
import type { Scope } from '../../stellar/selectors.js';
import { compileWalker } from './compile-walker.js';
import { DecoderPool, walkerCode } from './decoder-pool.js';
import { wantedBy } from './job-translation.js';
import { loadWalker } from './walker.js';

/* eslint-disable @typescript-eslint/no-explicit-any -- The generator follows the SDK's untyped schemas. */

const pool = new DecoderPool(1);
// The compressor breaks if it is started twice, and test files share a process. `writeLake` starts it once.
beforeEach(() => writeLake(new SimulatedChain(), testFolder()));
afterAll(() => pool.close());

const entryTypes = ['contractData', 'account', 'trustline'] as const;
const decode = (input: Uint8Array | string, contracts: Scope = 'all') =>
  pool.decode({ input, wanted: wantedBy({ contracts, entryTypes }, passphrases.mainnet) });
const bySdk = (base64: string) =>
  readWithSdk(xdr.LedgerCloseMeta.fromXdr(base64, 'base64'), passphrases.mainnet);
const words = (values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();

/** Valid XDR of any shape that the schema allows. Hashes come from a small set, so that keys repeat. */
function generate(root: unknown, seed: number): Buffer {
  const below = (limit: number) =>
    Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const out: number[] = [];
  const bytes = (length: number, value: number) => {
    for (let left = length; left > 0; left -= 4)
      out.push((value * 0x01010101) << (8 * Math.max(0, 4 - left)));
  };
  const favoured: Record<string, number[]> = {
    TransactionResultResult: [0, 1],
    LedgerEntryData: [0, 1, 6],
    LedgerKey: [0, 6],
    ScAddress: [1],
    TransactionMeta: [3, 4],
  };
  const write = (schema: any, depth: number): void => {
    const times = (count: number) => Array.from({ length: count }, () => write(schema.element, depth));
    const count = (most: number) => out[out.push(depth > 1 ? 0 : below(Math.min(most, 3) + 1)) - 1]!;
    if (schema.kind === 'struct') schema.entries.forEach(([, field]: any) => write(field, depth));
    else if (schema.kind === 'field') write(schema.schema, depth);
    else if (schema.kind === 'lazy') write(schema.getSchema(), depth + 1);
    else if (schema.kind === 'array') times(count(schema.maxLength));
    else if (schema.kind === 'option') times(count(1));
    else if (schema.kind === 'fixedArray') times(schema.length);
    else if (schema.kind === 'opaque') bytes(schema.length, 65 + below(2));
    else if (schema.kind === 'string' || schema.kind === 'varOpaque')
      bytes(out[out.push(below(Math.min(schema.maxLength, 9) + 1)) - 1]!, below(256));
    else if (schema.kind === 'enum') out.push([...schema.nameByValue.keys()][below(schema.nameByValue.size)]);
    else if (schema.kind === 'bool') out.push(below(2));
    else if (schema.kind.endsWith('64')) out.push(0, below(2 ** 32));
    else if (schema.kind.endsWith('32')) out.push(below(2 ** 31));
    else if (schema.kind === 'union') {
      const tags = below(4) ? favoured[schema.name] : undefined;
      const cases = schema.cases.filter(({ discriminant }: any) => tags?.includes(discriminant) ?? true);
      const { discriminant, arm } = cases[below(cases.length)];
      out.push(+discriminant);
      write(arm, depth);
    }
  };
  write(root, 0);
  return words(out);
}

describe('the ledger reader, on generated ledgers', () => {
  const ledgers = fc.noBias(fc.nat()).map((seed) => generate(xdr.LedgerCloseMeta.schema, seed));

  it("agrees with the SDK's full parse, for every version of close meta and transaction meta", async () => {
    const seen = new Set<string>();
    const agrees = async (bytes: Buffer) => {
      const meta = xdr.LedgerCloseMeta.fromXdr(bytes);
      const expected = readWithSdk(meta, passphrases.mainnet);
      expect(await decode(bytes.toString('base64'))).toEqual({ ledgers: [expected] });
      const one = [...expected.events, ...expected.changes].find(({ contractId }) => contractId)?.contractId;
      const only = <Item extends { contractId: string }>(items: Item[]) =>
        items.filter((item) => item.contractId === one);
      const { ledgers } = await decode(bytes.toString('base64'), one ? [one] : []);
      expect(ledgers).toMatchObject([{ events: only(expected.events), changes: only(expected.changes) }]);
      seen.add(`close ${meta.type}`);
      for (const { txApplyProcessing } of meta.value.txProcessing) seen.add(txApplyProcessing.type);
      for (const { type } of [...expected.events, ...expected.changes]) seen.add(type);
    };
    await fc.assert(fc.asyncProperty(ledgers, agrees), { seed: 1, numRuns: 150 });
    expect([...seen].sort()).toEqual(
      [
        'close v0',
        'close v1',
        'close v2',
        'operations',
        'v1',
        'v2',
        'v3',
        'v4',
        'contract',
        'system',
        ...entryTypes,
      ].sort(),
    );
  });

  it('accepts a damaged ledger exactly when the SDK does', async () => {
    const verdicts = new Set<boolean>();
    const word = fc.constantFrom(0, 1, 2, 5, 99, 0x7fffffff, 0xffffffff);
    const agrees = async (bytes: Buffer, place: number, value: number) => {
      bytes.writeUInt32BE(value, (place % (bytes.length / 4)) * 4);
      const { failure } = await decode(bytes.toString('base64'));
      fc.pre(failure?.reason !== 'its close time is not a date');
      expect(!failure).toBe(xdr.LedgerCloseMeta.validateXdr(bytes));
      verdicts.add(!failure);
    };
    await fc.assert(fc.asyncProperty(ledgers, fc.noBias(fc.nat()), word, agrees), { seed: 2, numRuns: 300 });
    expect(verdicts.size).toBe(2);
  });

  it('reads or refuses a ledger with bytes spliced at random, and gives no more than it was given', async () => {
    const verdicts = new Set<boolean>();
    const splice = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat(16)));
    const survives = async (bytes: Buffer, splices: [number, number, number][]) => {
      for (const [to, from, length] of splices) {
        const start = (from % bytes.length) & ~3;
        bytes.copy(bytes, (to % bytes.length) & ~3, start, start + length);
      }
      const { ledgers, failure } = await decode(bytes.toString('base64'));
      expect(ledgers.length).toBe(failure ? 0 : 1);
      expect(JSON.stringify(ledgers).length).toBeLessThan(10 * bytes.length);
      if (!failure) expect(ledgers).toEqual([bySdk(bytes.toString('base64'))]);
      verdicts.add(!failure);
    };
    await fc.assert(fc.asyncProperty(ledgers, fc.array(splice, { minLength: 1, maxLength: 5 }), survives), {
      seed: 4,
      numRuns: 150,
    });
    expect(verdicts.size).toBe(2);
  });

  it.each([
    [['updated', 'restored'], 80],
    [['restored', 'updated'], 80],
    [['created', 'restored'], 80],
    [['removed', 'restored'], null],
    [['restored', 'removed'], null],
    [['restored'], 50],
    [['created', 'updated'], 80],
    [['removed', 'created'], 80],
  ] as const)('takes the changes %j of one key to leave %s', async (kinds, left) => {
    const balance = (amount: number) => entry.contractData(contract('token'), sc.u32(1), sc.i128(amount));
    const held = (amount: number) =>
      new xdr.LedgerEntry({ lastModifiedLedgerSeq: 1, data: balance(amount), ext: xdr.LedgerEntryExt.v0() });
    const changes = {
      created: xdr.LedgerEntryChange.ledgerEntryCreated(held(80)),
      updated: xdr.LedgerEntryChange.ledgerEntryUpdated(held(80)),
      restored: xdr.LedgerEntryChange.ledgerEntryRestored(held(50)),
      removed: xdr.LedgerEntryChange.ledgerEntryRemoved(entry.key(balance(0))),
    };
    const chain = new SimulatedChain();
    chain.closeLedger([{}]);
    const meta: any = xdr.LedgerCloseMeta.fromXdr(ledgerMeta(chain, 1001));
    meta.value.txProcessing[0].txApplyProcessing.value.operations[0].changes = kinds.map(
      (kind) => changes[kind],
    );
    const { ledgers } = await decode(meta.toXdr('base64'));
    expect(ledgers[0]!.changes).toMatchObject([{ entry: left && balance(left).toXdr('base64') }]);
    expect(ledgers[0]!.changes[0]!.created ?? false).toBe(kinds.join() === 'created,updated');
  });

  it('refuses a ledger that is cut short or runs on', async () => {
    const refuses = async (bytes: Buffer, place: number) => {
      for (const damaged of [bytes.subarray(0, place % bytes.length), Buffer.concat([bytes, words([0])])])
        expect(await decode(damaged.toString('base64'))).toMatchObject({
          ledgers: [],
          failure: { needsUpgrade: false },
        });
    };
    await fc.assert(fc.asyncProperty(ledgers, fc.nat(), refuses), { seed: 3, numRuns: 100 });
  });

  it('takes values as deep as the SDK does, and refuses far deeper ones and absurd lengths', () => {
    const walker = loadWalker(walkerCode());
    const walk = (bytes: Buffer) => (walker.open(bytes, {} as never), walker.ScVal(0));
    const nested = (depth: number) => words([...Array.from({ length: depth }, () => [16, 1, 1]).flat(), 1]);
    expect(xdr.ScVal.validateXdr(nested(400))).toBe(false);
    expect(walk(nested(400))).toBe(400 * 12 + 4);
    expect(() => walk(nested(100_000))).toThrow('nested too deeply');
    expect(() => walk(words([16, 1, 0xffffffff, 1]))).toThrow('more than can follow');
  });

  it('refuses files that are not Zstandard, are cut short or claim to be huge, and goes on working', async () => {
    const ledger = generate(xdr.LedgerCloseMeta.schema, 4);
    const file = compress(Buffer.concat([words([1, 1, 1]), ledger]));
    const huge = Buffer.from('28b52ffde00000000000010000010000', 'hex');
    for (const bad of [new Uint8Array(), Buffer.from('<html>Not found</html>'), file.slice(0, -9), huge])
      expect((await decode(bad)).failure?.reason).toContain('not a whole Zstandard file');
    expect((await decode(compress(words([1, 1, 0xffffffff])))).failure?.reason).toBe('it is cut short');
    expect(await decode(file)).toEqual({ ledgers: [bySdk(ledger.toString('base64'))] });
  });

  it('does not compile when the schema has lost a field that it listens to', () => {
    expect(() => compileWalker({ ScVal: xdr.ScVal.schema }, ['ScMapEntry.gone'])).toThrow(
      'no ScMapEntry.gone',
    );
  });
});

describeRecorded('the ledger reader, on recorded ledgers', () => {
  const filesIn = (folder: string) =>
    readdirSync(recordedPath(folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.xdr\.zstd?$/.test(name))
      .map((name) => readFileSync(recordedPath(folder, name)));
  async function checkedAgainstSdk(file: Buffer) {
    const batch = xdr.LedgerCloseMetaBatch.fromXdr(decompress(file, { defaultHeapSize: 2 ** 25 }));
    const outcome = await decode(file);
    expect(outcome).toEqual({
      ledgers: batch.ledgerCloseMetas.map((meta) => readWithSdk(meta, passphrases.mainnet)),
    });
    return outcome.ledgers;
  }

  it("gives what the SDK does, and the RPC's 12,960 events", async () => {
    const ledgers = [];
    for (const file of filesIn('mainnet-lake')) ledgers.push(...(await checkedAgainstSdk(file)));
    ledgers.sort((a, b) => a.sequence - b.sequence);
    const recorded = recordedLines<any>('mainnet-events.jsonl.gz');
    expect(recorded).toHaveLength(12_960);
    expect(ledgers.flatMap(({ events }) => events)).toEqual(
      recorded.map(({ id, contractId, type, ledger, txHash, value, ...item }) => ({
        ...{ id, contractId, type, ledger, txHash, value },
        closedAt: item.ledgerClosedAt,
        inSuccessfulCall: item.inSuccessfulContractCall,
        topics: item.topic ?? [],
      })),
    );
    const lastValues = new Map(
      ledgers.flatMap(({ changes }) => changes).map(({ key, entry }) => [key, entry]),
    );
    // The other six are nonces that accounts own, which belong to no contract.
    const entries = recordedLines<{ key: string; xdr: string }>('mainnet-entries.jsonl.gz').filter(
      ({ key }) =>
        (xdr.LedgerKey.fromXdr(key, 'base64') as any).value.contract.type !== 'scAddressTypeAccount',
    );
    expect(entries).toHaveLength(205);
    expect(entries.map(({ key }) => lastValues.get(key))).toEqual(entries.map((item) => item.xdr));
  });

  it('gives what the SDK does for older protocols', async () => {
    const files = filesIn('older-ledgers');
    expect(files).toHaveLength(4);
    for (const file of files) await checkedAgainstSdk(file);
    const text = (name: string) => readFileSync(recordedPath('older-ledgers', name), 'utf8').trim();
    const metas = ['mainnet-30000000.json', 'mainnet-55000000.json'].map(
      (name) => JSON.parse(text(name)).metadataXdr,
    );
    for (const meta of [...metas, text('testnet-4873.b64')])
      expect(await decode(meta)).toEqual({ ledgers: [bySdk(meta)] });
  });
});
