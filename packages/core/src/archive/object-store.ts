import { createHash } from 'node:crypto';

export interface ByteRange {
  readonly offset: number;
  readonly length: number;
}

export interface StoredObject {
  readonly bytes: Uint8Array;
  /** Changes with the content of a whole object. */
  readonly version: string;
}

/** Where an archive's files are. Their names are paths with forward slashes. */
export interface ObjectStore {
  /** Undefined if there is none. A range that passes the end gives fewer bytes. */
  get(name: string, options: { range?: ByteRange; signal?: AbortSignal }): Promise<StoredObject | undefined>;
  /** Whole or not at all. It fails unless `replacing` is the present version, or null for none. */
  put(
    name: string,
    bytes: Uint8Array,
    options: { replacing: string | null; signal: AbortSignal },
  ): Promise<void>;
  /** The size of each object below a folder. */
  list(folder: string, signal: AbortSignal): Promise<Map<string, number>>;
  /** Does nothing if there is none. */
  delete(name: string, signal: AbortSignal): Promise<void>;
  close(): void;
}

export function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
