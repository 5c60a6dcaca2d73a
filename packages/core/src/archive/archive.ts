import { isDeepStrictEqual } from 'node:util';
import type { ArchiveLocation } from '../config/config.js';
import { archiveSegments, type ArchiveState, archiveState } from '../db/archive-tables.js';
import type { Store } from '../db/store.js';
import { Bucket } from './bucket.js';
import { ArchiveGap } from './errors.js';
import { findKeys } from './key-index.js';
import { Listing } from './listing.js';
import { listsFile } from './manifest.js';

export function readArchiveState(store: Store): Promise<ArchiveState | undefined> {
  return store.table(archiveState).get({ id: 1 });
}

/**
 * A database's archive, for reading. A row is deleted from the database only after its file has been listed, so
 * a reader that asks the database first, and the archive second, misses none.
 */
export class Archive {
  private bucket?: Bucket;
  private latest?: { readonly state: ArchiveState; readonly listing: Listing };

  constructor(
    private readonly store: Store,
    /** Takes the place of the location that the database has. */
    private readonly configured?: ArchiveLocation,
  ) {}

  /** The last ledger with a file, when this process last looked. */
  get through(): number {
    return this.latest?.listing.through ?? 0;
  }

  bucketAt({ location, endpoint, region }: ArchiveLocation): Bucket {
    const wanted = { location, endpoint, region };
    if (this.bucket && isDeepStrictEqual(this.bucket.location, wanted)) return this.bucket;
    void this.bucket?.close();
    return (this.bucket = new Bucket(wanted));
  }

  /** Undefined if the database has no archive. */
  async listing(): Promise<Listing | undefined> {
    const { store } = this;
    const state = await readArchiveState(store);
    if (!state) return undefined;
    if (state.revision === this.latest?.state.revision) return this.latest.listing;
    const bucket = this.bucketAt(this.configured ?? state.location);
    const listing = new Listing(bucket, await store.rows(archiveSegments), async (...query) => {
      const matches = await findKeys(store, ...query);
      return (await readArchiveState(store))?.revision === state.revision ? matches : undefined;
    });
    this.latest = { state, listing };
    return listing;
  }

  /**
   * Gives undefined if the database has no archive. A listed file may have been merged into another since, or
   * since the backup that this database came from. `work` is then run again, on the files of the manifest.
   */
  async read<Result>(work: (listing: Listing) => Promise<Result>): Promise<Result | undefined> {
    const own = await this.listing();
    for (let listing = own; listing;) {
      try {
        return await work(listing);
      } catch (error) {
        if (!(error instanceof ArchiveGap)) throw error;
        const { manifest } = (await listing.bucket.readManifest()) ?? {};
        const isReplaced =
          manifest?.database === (await this.store.logState()).database_id &&
          manifest.segments.some(({ from, to }) => from <= error.file.to && error.file.to <= to) &&
          !listsFile(manifest.segments, error.file);
        if (!isReplaced) throw error;
        const state = await readArchiveState(this.store);
        listing = Listing.of(listing.bucket, manifest, own?.segments, state?.last_seq);
      }
    }
    return undefined;
  }

  async close(): Promise<void> {
    await this.bucket?.close();
  }
}
