import { parentPort, workerData } from 'node:worker_threads';
import { decompress, init } from '@bokuweb/zstd-wasm';
import { extract } from './extract.js';
import type { Job, Outcome } from './job.js';
import { loadWalker } from './walker.js';

const MAX_BATCH_MB = 512;
const MAX_BATCH_BYTES = MAX_BATCH_MB * 2 ** 20;
const ZSTD_MAGIC = 0xfd2fb528;

/** The library allocates whatever size a frame claims, so the claim is checked first (RFC 8878, 3.1.1.1). */
function claimedSize(frame: Buffer): number {
  if (frame.readUInt32LE(0) !== ZSTD_MAGIC) return Infinity;
  const descriptor = frame.readUInt8(4);
  const start = 5 + (descriptor & 0x20 ? 0 : 1) + ((1 << (descriptor & 3)) >> 1);
  const width = descriptor >> 6;
  return width === 3 ? Number(frame.readBigUInt64LE(start)) : width === 2 ? frame.readUInt32LE(start) : 0;
}

function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

function unpack(file: Buffer): Buffer | null {
  try {
    if (claimedSize(file) > MAX_BATCH_BYTES) return null;
    return asBuffer(decompress(file, { defaultHeapSize: MAX_BATCH_BYTES }));
  } catch {
    return null;
  }
}

function run({ input, wanted }: Job): Outcome {
  if (typeof input === 'string') return extract(walker, Buffer.from(input, 'base64'), 'ledger', wanted);
  const batch = unpack(asBuffer(input));
  if (batch) return extract(walker, batch, 'batch', wanted);
  const reason = `it is not a whole Zstandard file that unpacks to ${MAX_BATCH_MB} MB or less`;
  return { ledgers: [], failure: { reason, needsUpgrade: false } };
}

const walker = loadWalker(workerData as string);
await init();
parentPort?.on('message', (job: Job) => parentPort?.postMessage(run(job)));
