import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { compress, init } from '@bokuweb/zstd-wasm';
import { historyOf, type SimulatedChain } from '../chain/simulated-chain.js';
import { ledgerMeta } from './ledger-meta.js';

export interface LakeOptions {
  /** Default: the chain's first ledger, whatever its retention. */
  from?: number;
  /** Inclusive. Default: the latest ledger. */
  to?: number;
  /** Default: 1. */
  ledgersPerBatch?: number;
  /** Default: 64,000. */
  batchesPerPartition?: number;
  /** Older lakes have `zstd`. Default: `zst`. */
  extension?: 'zst' | 'zstd';
  /** False leaves out `.config.json`, as older lakes do. */
  config?: boolean;
}

let zstdLoaded: Promise<void> | undefined;

/** Loading it a second time would break the first. */
export function loadZstd(): Promise<void> {
  return (zstdLoaded ??= init());
}

/** SEP-54 names a folder or file for the aligned run of `size` ledgers that it holds. */
function runName(ledger: number, size: number): string {
  const start = ledger - (ledger % size);
  const newestFirst = (0xffffffff - start).toString(16).toUpperCase().padStart(8, '0');
  return `${newestFirst}--${start}${size === 1 ? '' : `-${start + size - 1}`}`;
}

function batchXdr(chain: SimulatedChain, from: number, to: number): Buffer {
  const metas = Array.from({ length: to - from + 1 }, (_, offset) => ledgerMeta(chain, from + offset));
  const head = Buffer.alloc(12);
  [from, to, metas.length].forEach((field, index) => head.writeUInt32BE(field, index * 4));
  return Buffer.concat([head, ...metas]);
}

/** Writes ledgers to a folder as a SEP-54 data lake. Returns the paths of the batch files, oldest first. */
export async function writeLake(
  chain: SimulatedChain,
  folder: string,
  options: LakeOptions = {},
): Promise<string[]> {
  const {
    from = historyOf(chain).first,
    to = chain.latestLedger,
    extension = 'zst',
    config = true,
  } = options;
  const { ledgersPerBatch = 1, batchesPerPartition = 64_000 } = options;
  await loadZstd();
  await mkdir(folder, { recursive: true });
  if (config) {
    const identity = { networkPassphrase: chain.passphrase, version: '1.0', compression: 'zstd' };
    await writeFile(
      join(folder, '.config.json'),
      JSON.stringify({ ...identity, ledgersPerBatch, batchesPerPartition }),
    );
  }

  const paths: string[] = [];
  for (let start = from - (from % ledgersPerBatch); start <= to; start += ledgersPerBatch) {
    const partition = batchesPerPartition === 1 ? '' : runName(start, ledgersPerBatch * batchesPerPartition);
    const path = join(folder, partition, `${runName(start, ledgersPerBatch)}.xdr.${extension}`);
    const batch = batchXdr(chain, Math.max(start, from), Math.min(start + ledgersPerBatch - 1, to));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, compress(batch));
    paths.push(path);
  }
  return paths;
}
