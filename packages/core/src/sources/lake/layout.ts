import { StarwakeError } from '../../base/errors.js';
import type { LakeLocation } from '../../config/config.js';
import { networkOf, passphrases } from '../../stellar/networks.js';
import type { LedgerRange } from '../../stellar/ranges.js';

export const CONFIG_FILE = '.config.json';
/** Older exports have the second. */
export const EXTENSIONS = ['.xdr.zst', '.xdr.zstd'] as const;
/** History begins here. */
export const FIRST_LEDGER = 2;
/** Some exports of all history, the public lake among them, begin here instead. */
export const FIRST_EXPORTED_LEDGER = 3;

export interface LakeConfig {
  readonly networkPassphrase?: string;
  readonly ledgersPerBatch?: number;
  readonly batchesPerPartition?: number;
}

/** A batch file, with the ledgers that its name promises. */
export interface LakeFile extends LedgerRange {
  readonly key: string;
}

/** Where a lake's files are kept. */
export interface LakeStore {
  /** For logs; holds no secret. */
  readonly name: string;
  /** Files to have under way at once. */
  readonly parallelFiles: number;
  /** What the lake holds now, going by the names of its files. */
  survey(signal: AbortSignal): Promise<{ passphrase?: string; ranges: LedgerRange[] }>;
  /** The file for a ledger, as of the last survey. */
  locate(ledger: number): LakeFile | undefined;
  /** Null if it turns out to be missing. */
  read(file: LakeFile, signal: AbortSignal): Promise<Uint8Array | null>;
}

/** The aligned run of `size` ledgers around this one, and its name, which sorts newest first. */
export function runOf(ledger: number, size: number): LedgerRange & { name: string } {
  const from = ledger - (ledger % size);
  const to = from + size - 1;
  const order = (0xffffffff - from).toString(16).toUpperCase().padStart(8, '0');
  return { from, to, name: `${order}--${from}${size === 1 ? '' : `-${to}`}` };
}

/** A partition's name has no extension. */
export function parseName(name: string): (LedgerRange & { extension: string }) | null {
  const [, from, to = from, extension = ''] =
    /^[0-9A-F]{8}--(\d+)(?:-(\d+))?(\.xdr\.zstd?)?$/.exec(name) ?? [];
  return from && Number(to) >= Number(from) ? { from: Number(from), to: Number(to), extension } : null;
}

export function parseLakeConfig(bytes: Uint8Array | null, lake: string): LakeConfig {
  if (!bytes) return {};
  const refuse = (fault: string): StarwakeError =>
    new StarwakeError(
      'bad_lake',
      `The ${CONFIG_FILE} of the lake ${lake} ${fault}. Correct it, or check --lake.`,
    );
  let config: LakeConfig & { compression?: unknown };
  try {
    config = { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
  } catch {
    throw refuse('is not JSON');
  }
  if ((config.compression ?? 'zstd') !== 'zstd') throw refuse('names a compression other than "zstd"');
  if (typeof (config.networkPassphrase ?? '') !== 'string') throw refuse('has a passphrase that is not text');
  for (const field of ['ledgersPerBatch', 'batchesPerPartition'] as const) {
    const size = config[field] ?? 1;
    if (!Number.isSafeInteger(size) || size < 1) throw refuse(`has a ${field} that is not a positive number`);
  }
  return config;
}

/** Mainnet's history, in the AWS Open Data programme. */
const PUBLIC_LAKE = {
  location: 'https://aws-public-blockchain.s3.us-east-2.amazonaws.com/v1.1/stellar/ledgers/pubnet',
  networkPassphrase: passphrases.mainnet,
  ledgersPerBatch: 1,
  batchesPerPartition: 64_000,
};

/** Any lake but `public` is left as it is. */
export function withPreset(lake: LakeLocation, passphrase: string | undefined): LakeLocation & LakeConfig {
  if (lake.location !== 'public') return lake;
  if (passphrase === undefined || passphrase === PUBLIC_LAKE.networkPassphrase) return PUBLIC_LAKE;
  const message = `The lake "public" holds mainnet, not the ${networkOf(passphrase).name} network. Give --lake the folder or URL of a lake for that network.`;
  throw new StarwakeError('network_mismatch', message);
}
