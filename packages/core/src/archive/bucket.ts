import { LRUCache } from 'lru-cache';
import { messageOf, StarwakeError } from '../base/errors.js';
import { hideSecrets } from '../base/redact.js';
import { withSignal } from '../base/waiting.js';
import type { ArchiveLocation } from '../config/config.js';
import { ARCHIVE_KINDS, type ArchiveFile, type Bounds } from '../db/archive-tables.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { ArchiveGap } from './errors.js';
import { FolderStore } from './folder-store.js';
import { type Manifest, MANIFEST_FORMAT, MANIFEST_NAME } from './manifest.js';
import { type ByteRange, type ObjectStore, sha256 } from './object-store.js';
import { type PackedColumn, runTask } from './parquet.js';
import { layouts } from './rows.js';

/** A row group, as its file's footer lists it. It holds whole ledgers. */
export interface GroupEntry extends LedgerRange, ByteRange {
  readonly rows: number;
  readonly sha256: string;
  readonly seqs?: Bounds;
  readonly times?: Bounds;
}

export interface Group extends GroupEntry {
  readonly file: ArchiveFile;
  readonly number: number;
  readonly footer: Uint8Array;
}

/** A read has nobody to stop it, so it ends by itself. */
const READ_MS = 30_000;
const WRITE_MS = 600_000;

function cached<Value extends object>(
  cache: LRUCache<string, Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Promise<Value> {
  let value = cache.get(key);
  if (!value) {
    cache.set(key, (value = load()));
    value.catch(() => cache.delete(key));
  }
  return value;
}

function keyOf(group: Group, names: readonly string[]): string {
  return `${group.sha256} ${names.join()}`;
}

/** The files at one location. Every byte that it gives has been checked against a hash. */
export class Bucket {
  private store?: Promise<ObjectStore>;
  private readonly closing = new AbortController();
  private readonly footers = new LRUCache<string, Promise<Group[]>>({ max: 100, ttl: 60_000 });
  private readonly decoded = new LRUCache<string, Promise<PackedColumn[]>>({
    max: 6,
    ttl: 60_000,
    ttlAutopurge: true,
  });

  constructor(readonly location: ArchiveLocation) {}

  get name(): string {
    return this.location.location;
  }

  groupsOf(file: ArchiveFile): Promise<Group[]> {
    // A group names its file, and the same bytes can be written again under another name.
    return cached(this.footers, `${file.name} ${file.sha256}`, async () => {
      const range = { offset: file.bytes - file.footerBytes, length: file.footerBytes };
      const footer = await this.readPart(file, range, file.footerSha256);
      const { groups } = JSON.parse(await runTask('decodeNote', footer)) as { groups: GroupEntry[] };
      return groups.map((entry, number) => ({ file, number, footer, ...entry }));
    });
  }

  /** Some columns of a group, in the order of its layout. */
  columnsOf(group: Group, names: readonly string[]): Promise<PackedColumn[]> {
    const { file, footer, number, offset } = group;
    return cached(this.decoded, keyOf(group, names), async () => {
      const columns = names.flatMap(
        (name) => layouts[file.kind].columns.find((column) => column.name === name) ?? [],
      );
      const bytes = await this.readPart(file, group, group.sha256);
      return runTask('decodeGroup', { footer, group: number, bytes, offset, columns });
    });
  }

  /** Frees the memory of a group that a reader has passed. */
  release(group: Group, names: readonly string[]): void {
    this.decoded.delete(keyOf(group, names));
  }

  /** Reads a whole file, and says what is wrong with it. */
  async check(file: ArchiveFile, stop: AbortSignal): Promise<ArchiveGap | undefined> {
    const found = await this.ask(`give ${file.name}`, stop, (store, signal) =>
      store.get(file.name, { signal }),
    );
    if (found && sha256(found.bytes) === file.sha256) return undefined;
    return new ArchiveGap(file, found ? 'has been altered' : 'is missing');
  }

  /** Stores a file, and reads it back. It never replaces one, which a copy of the database may have listed. */
  async write(file: ArchiveFile, bytes: Uint8Array, stop: AbortSignal): Promise<void> {
    await this.ask(`store ${file.name}`, stop, async (store, signal) => {
      await store.put(file.name, bytes, { replacing: null, signal });
      if (await this.check(file, signal)) throw new Error('it does not read back as it was sent');
    });
  }

  async readManifest(stop?: AbortSignal): Promise<{ manifest: Manifest; version: string } | undefined> {
    const found = await this.ask(`give ${MANIFEST_NAME}`, stop, (store, signal) =>
      store.get(MANIFEST_NAME, { signal }),
    );
    if (!found) return undefined;
    let manifest: Manifest | undefined;
    try {
      manifest = JSON.parse(Buffer.from(found.bytes).toString()) as Manifest;
    } catch {
      // Reported below.
    }
    if (manifest?.format === MANIFEST_FORMAT) return { manifest, version: found.version };
    const fault =
      Number(manifest?.format) > MANIFEST_FORMAT
        ? 'was written by a newer release. Upgrade Starwake'
        : "is not an archive's. Check the location. If the file is damaged, delete it, and the archive's own indexer writes it again";
    throw new StarwakeError('archive_unreadable', `The ${MANIFEST_NAME} at ${this.name} ${fault}.`);
  }

  /** `replacing` is the version that was read, or null if there was none. */
  writeManifest(manifest: Manifest, replacing: string | null, stop: AbortSignal): Promise<void> {
    const bytes = Buffer.from(JSON.stringify(manifest));
    return this.ask(`store ${MANIFEST_NAME}`, stop, (store, signal) =>
      store.put(MANIFEST_NAME, bytes, { replacing, signal }),
    );
  }

  /** The size of each file in the archive's own folders. */
  list(stop: AbortSignal): Promise<Map<string, number>> {
    return this.ask('list its files', stop, async (store, signal) => {
      const lists = await Promise.all(ARCHIVE_KINDS.map((kind) => store.list(kind, signal)));
      return new Map(lists.flatMap((sizes) => [...sizes]));
    });
  }

  delete(name: string, stop: AbortSignal): Promise<void> {
    return this.ask(`delete ${name}`, stop, (store, signal) => store.delete(name, signal));
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.decoded.clear();
    (await this.store)?.close();
  }

  private async readPart(file: ArchiveFile, range: ByteRange, hash: string): Promise<Uint8Array> {
    const found = await this.ask(`give ${file.name}`, undefined, (store, signal) =>
      store.get(file.name, { range, signal }),
    );
    if (!found) throw new ArchiveGap(file, 'is missing');
    if (sha256(found.bytes) !== hash) throw new ArchiveGap(file, 'has been altered');
    // A copy, since a view would take its whole buffer along to a thread.
    return new Uint8Array(found.bytes);
  }

  private ask<Result>(
    action: string,
    stop: AbortSignal | undefined,
    request: (store: ObjectStore, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const timeout = AbortSignal.timeout(stop ? WRITE_MS : READ_MS);
    return withSignal([this.closing.signal, timeout, ...(stop ? [stop] : [])], async (signal) => {
      try {
        return await request(await (this.store ??= this.open()), signal);
      } catch (cause) {
        stop?.throwIfAborted();
        const reason = timeout.aborted
          ? 'it took too long'
          : hideSecrets(messageOf(cause)).replace(/\.$/, '');
        const message = `The archive at ${this.name} could not ${action}: ${reason}. Check that it is up, has room, and accepts the credentials.`;
        throw new StarwakeError('archive_unavailable', message, { retryable: true });
      }
    });
  }

  private async open(): Promise<ObjectStore> {
    if (!this.name.startsWith('s3://')) return new FolderStore(this.name);
    return (await import('./s3-store.js')).openS3(this.location);
  }
}
