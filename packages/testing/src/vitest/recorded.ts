import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decompress } from '@bokuweb/zstd-wasm';
import { passphrases } from '@starwake/core/internal';
import { describe } from 'vitest';
import { SimulatedChain } from '../chain/simulated-chain.js';
import type { HarnessOptions } from '../harness/harness.js';
import { loadZstd } from '../meta/write-lake.js';
import { prerequisites } from './prerequisites.js';

/** A path in the folder that TEST_RECORDED_DATA names. */
export function recordedPath(...names: string[]): string {
  return join(prerequisites.recordedData ?? '', ...names);
}

/** The records of a `.jsonl` or `.jsonl.gz` file of recorded data. */
export function recordedLines<Line>(name: string): Line[] {
  const bytes = readFileSync(recordedPath(name));
  const text = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

const BATCH_HEADER_BYTES = 12;

let recordedChain: Promise<SimulatedChain> | undefined;

async function loadRecordedChain(): Promise<SimulatedChain> {
  await loadZstd();
  const chain = new SimulatedChain({ passphrase: passphrases.mainnet });
  const files = readdirSync(recordedPath('mainnet-lake'), { recursive: true, encoding: 'utf8' });
  // A lake's names sort newest first.
  for (const file of files
    .filter((name) => name.endsWith('.zst'))
    .sort()
    .reverse()) {
    const batch = decompress(readFileSync(recordedPath('mainnet-lake', file)), { defaultHeapSize: 2 ** 25 });
    chain.loadLedgers([batch.slice(BATCH_HEADER_BYTES)]);
  }
  return chain;
}

/** The options of a harness that reads the recorded mainnet ledgers whole, by each way that there is. */
export const recordedSources = {
  lake: async (): Promise<HarnessOptions> => ({ source: { lake: recordedPath('mainnet-lake') } }),
  getLedgers: async (): Promise<HarnessOptions> => ({
    chain: await (recordedChain ??= loadRecordedChain()),
    rpc: true,
  }),
};

/** A suite that needs the recorded data. Without it, the suite is reported as skipped, with the reason. */
export function describeRecorded(name: string, suite: () => void): void {
  if (prerequisites.recordedData) describe(name, suite);
  else describe.skip(`${name} (skipped: no recorded data; set TEST_RECORDED_DATA)`, suite);
}
