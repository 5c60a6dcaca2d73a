import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { compress, decompress, init } from '@bokuweb/zstd-wasm';
import sep41 from '@starwake/plugin-sep41';
import { createHarness } from '@starwake/testing';
import { xdr } from '@stellar/stellar-sdk';

export interface LakeBenchmarkOptions {
  /** The folder of the recorded mainnet lake. */
  recordedLake: string;
  /** The recorded ledgers are looped to this many. */
  ledgers?: number;
  /** Default: Circle's USDC, one of the busiest on mainnet. */
  contract?: string;
}

export interface LakeFigures {
  lakeVsSdk: number;
  /** The same by processor time over all threads, which does not depend on how many cores are free. */
  lakeVsSdkByCpu: number;
  /** A whole `sync` into SQLite with sep41, the start of its threads included. */
  lakeLedgersPerSecond: number;
  /** Reading, decompressing and fully parsing, on one thread, with nothing stored. */
  sdkLedgersPerSecond: number;
  ledgers: number;
  events: number;
  cores: number;
}

const USDC = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';
const FIRST_LEDGER = 64_000_000;
const BASELINE_LEDGERS = 40;

const unpack = (file: Uint8Array): Uint8Array => decompress(file, { defaultHeapSize: 2 ** 25 });
const hashOf = (ledger: number): Buffer => createHash('sha256').update(String(ledger)).digest();

/** Gives each copy of a recorded ledger a new number, close time and place in the hash chain. */
export async function writeLoopedLake({
  recordedLake,
  folder,
  ledgers,
}: {
  recordedLake: string;
  folder: string;
  ledgers: number;
}): Promise<string[]> {
  await init();
  await mkdir(folder, { recursive: true });
  const names = await readdir(recordedLake, { recursive: true });
  const recorded = [];
  for (const name of names.filter((name) => basename(name).endsWith('.xdr.zst')).sort()) {
    const bytes = Buffer.from(unpack(await readFile(join(recordedLake, name))));
    const entry = xdr.LedgerCloseMetaBatch.fromXdr(bytes).ledgerCloseMetas[0]!.value.ledgerHeader;
    // After the entry's hash come the version, the previous hash, the SCP value, two hashes and the number.
    const hash = bytes.indexOf(entry.toXdr());
    const scpValue = hash + 32 + 4 + 32;
    recorded.push({ bytes, hash, scpValue, sequence: scpValue + entry.header.scpValue.toXdr().length + 64 });
  }

  const paths: string[] = [];
  for (let offset = 0; offset < ledgers; offset++) {
    const ledger = FIRST_LEDGER + offset;
    const { bytes, hash, scpValue, sequence } = recorded[offset % recorded.length]!;
    for (const position of [0, 4, sequence]) bytes.writeUInt32BE(ledger, position);
    bytes.set(hashOf(ledger), hash);
    bytes.set(hashOf(ledger - 1), scpValue - 32);
    bytes.writeBigUInt64BE(BigInt(1_790_000_000 + offset * 5), scpValue + 32);
    const path = join(folder, `${(0xffffffff - ledger).toString(16).toUpperCase()}--${ledger}.xdr.zst`);
    await writeFile(path, compress(bytes, 3));
    paths.push(path);
  }
  return paths;
}

async function perSecond(count: number, work: () => Promise<void>): Promise<{ wall: number; cpu: number }> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { wall: count / ((performance.now() - started) / 1000), cpu: count / ((user + system) / 1e6) };
}

/** A one-contract backfill from lake files, beside the SDK's full parse of the same looped files. */
export async function measureLake(options: LakeBenchmarkOptions): Promise<LakeFigures> {
  const { recordedLake, ledgers = 2000, contract = USDC } = options;
  const folder = await mkdtemp(join(tmpdir(), 'starwake-bench-'));
  try {
    const sample = (await writeLoopedLake({ recordedLake, folder, ledgers })).slice(0, BASELINE_LEDGERS);
    const sdk = await perSecond(sample.length, async () => {
      for (const path of sample) xdr.LedgerCloseMetaBatch.fromXdr(unpack(await readFile(path)));
    });

    const harness = await createHarness({
      network: 'mainnet',
      source: { lake: folder },
      contracts: [contract],
      plugins: [sep41],
      database: join(folder, 'bench.db'),
    });
    try {
      const lake = await perSecond(ledgers, () => harness.sync());
      const { cursor, eventsIngested: events } = (await harness.status()).log;
      if (cursor !== FIRST_LEDGER + ledgers - 1 || events === 0)
        throw new Error(`The backfill ended at ledger ${cursor}, with ${events} events.`);
      return {
        lakeVsSdk: lake.wall / sdk.wall,
        lakeVsSdkByCpu: lake.cpu / sdk.cpu,
        lakeLedgersPerSecond: lake.wall,
        sdkLedgersPerSecond: sdk.wall,
        ledgers,
        events,
        cores: availableParallelism(),
      };
    } finally {
      await harness.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
