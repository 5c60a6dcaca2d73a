import type { Bucket } from '../archive/bucket.js';
import { readArchiveState } from '../archive/archive.js';
import { ArchiveGap } from '../archive/errors.js';
import { OWN_NAME } from '../archive/file-builder.js';
import { deleteKeys } from '../archive/key-index.js';
import { fileNamesIn, type Manifest, MANIFEST_FORMAT, MANIFEST_NAME } from '../archive/manifest.js';
import { groupBy } from '../base/collections.js';
import { StarwakeError } from '../base/errors.js';
import {
  type ArchiveFile,
  archiveSegments,
  archiveState,
  rangeOf,
  type Segment,
} from '../db/archive-tables.js';
import { INPUT_KINDS, terms } from '../db/core-tables.js';
import type { Host } from '../host/host.js';
import { reviseArchive } from '../log/archive-edits.js';
import type { Writer } from '../log/writer.js';
import { intersectRanges, mergeRanges } from '../stellar/ranges.js';

function refusal(message: string): StarwakeError {
  return new StarwakeError('archive_refused', message);
}

function identityOf(from: number, to: number, files: readonly ArchiveFile[]): string {
  return [from, to, ...files.map(({ name, sha256 }) => name + sha256)].join();
}

/** Keeps the store's manifest and files in line with the database's list, for one term. */
export class ArchiveKeeper {
  private hasPublished = false;
  /** By the name of the file. */
  readonly gaps = new Map<string, ArchiveGap>();

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    readonly bucket: Bucket,
  ) {}

  /** Publishes the list, notes which of its files are not there, and deletes those that an interrupted write left. */
  async audit(signal: AbortSignal): Promise<void> {
    const { bucket, gaps } = this;
    // Listed before the commit in `publish`, which proves that no later leader has written any of them.
    const sizes = await bucket.list(signal);
    const { segments } = await this.publish(
      signal,
      [...sizes.keys()].filter((name) => OWN_NAME.test(name)),
    );
    gaps.clear();
    for (const file of segments.flatMap(({ files }) => files)) {
      if (sizes.get(file.name) !== file.bytes)
        gaps.set(file.name, new ArchiveGap(file, sizes.has(file.name) ? 'has been altered' : 'is missing'));
    }
    const listed = fileNamesIn(segments);
    for (const name of sizes.keys())
      if (OWN_NAME.test(name) && !listed.has(name)) await bucket.delete(name, signal);
  }

  /** `present` are the store's files, if they have just been listed. */
  async publish(signal: AbortSignal, present?: readonly string[]): Promise<Manifest> {
    const { host, writer, bucket } = this;
    const { store } = host;
    const found = await bucket.readManifest(signal);
    if (found) await this.accept(found.manifest);
    else await this.requireOwn(present);

    // Read before the segments, so that history which it includes has marked them as changed.
    const coverage = await host.reader.coverage();
    const { revision, segments } = await writer.commit(async (transaction) => {
      const state = (await store.table(archiveState, transaction).get({ id: 1 })) ?? {
        revision: 0,
        last_seq: 0,
        error: null,
      };
      await store.upsert(transaction, archiveState, [{ ...state, id: 1, location: bucket.location }]);
      return { revision: state.revision, segments: await store.rows(archiveSegments, {}, transaction) };
    });
    const whole = mergeRanges(segments.filter(({ changes }) => changes === 0).map(rangeOf));
    const spans = INPUT_KINDS.flatMap((kind) => coverage.held(kind));
    const held = [
      ...(found?.manifest.held ?? []),
      ...spans.flatMap((span) =>
        span.selection.keys.map((key) => ({ kind: span.kind, key, ranges: intersectRanges(span, whole) })),
      ),
    ].filter(({ ranges }) => ranges.length > 0);
    const sets = spans.flatMap(({ selection }) =>
      [...selection.sets].map(([key, set]) => [key, [...set]] as const),
    );
    const manifest: Manifest = {
      format: MANIFEST_FORMAT,
      passphrase: writer.log.passphrase ?? '',
      database: writer.log.database_id,
      term: (await store.table(terms).get({ epoch: writer.log.epoch }))?.token ?? '',
      revision,
      held: [...groupBy(held, ({ kind, key }) => `${kind} ${key}`).values()].map((same) => ({
        ...(same[0] as (typeof held)[number]),
        ranges: mergeRanges(same.flatMap(({ ranges }) => ranges)),
      })),
      addressSets: { ...found?.manifest.addressSets, ...Object.fromEntries(sets) },
      segments: segments.map((segment) => ({ ...rangeOf(segment), files: segment.files })),
    };
    await bucket.writeManifest(manifest, found?.version ?? null, signal);
    this.hasPublished = true;
    return manifest;
  }

  /** A location without a manifest must be new, or have exactly this database's files. */
  private async requireOwn(present: readonly string[] | undefined): Promise<void> {
    const { name } = this.bucket;
    const listed = fileNamesIn(await this.host.store.rows(archiveSegments));
    if (!present) throw refusal(`The archive at ${name} has lost its ${MANIFEST_NAME}.`);
    if (listed.size > 0 && present.length === 0)
      throw refusal(
        `This database's older ledgers are in an archive, but ${name} has none of its files. Correct archive.location, or copy the archive there.`,
      );
    const unknown = present.find((file) => !listed.has(file));
    if (unknown)
      throw refusal(
        `${name} has no ${MANIFEST_NAME}, but has files that this database does not list, such as ${unknown}. Choose an empty location, or move those away.`,
      );
  }

  /** The archive's last revision in one of this database's terms. A manifest of that term with a later one is a copy's. */
  private async revisionReachedIn(token: string): Promise<number> {
    const { store } = this.host;
    const [term] = await store.rows(terms, { token });
    if (!term) return -1;
    const next = await store.table(terms).get({ epoch: term.epoch + 1 });
    return (next ? next.counters.archive : (await readArchiveState(store))?.revision) ?? -1;
  }

  private async accept(manifest: Manifest): Promise<void> {
    const { name } = this.bucket;
    if (manifest.database !== this.writer.log.database_id)
      throw refusal(
        `The archive at ${name} belongs to another database. Give this one a location of its own. To start from that archive, name it as source.archive.`,
      );
    if (manifest.revision <= (await this.revisionReachedIn(manifest.term))) return;
    if (this.hasPublished)
      throw refusal(
        `Another copy of this database is writing to the archive at ${name}. Remove archive from that copy's config, and restart this one.`,
      );
    await this.adopt(manifest);
  }

  /**
   * Takes over the files that were written after the backup which this database came from. They have all that
   * its own files had. Each is written again once the cursor has passed it, with this database's `seq`s.
   */
  private async adopt(manifest: Manifest): Promise<void> {
    const { store, log } = this.host;
    log.info('The archive is ahead of the database, as after a restore. Its files are taken over.');
    await this.writer.commit(async (transaction) => {
      const state = await store.table(archiveState, transaction).get({ id: 1 });
      const last_seq = state?.last_seq ?? 0;
      const before = await store.rows(archiveSegments, {}, transaction);
      const own = new Map<string, Segment>(
        before.map((segment) => [identityOf(segment.from_ledger, segment.to_ledger, segment.files), segment]),
      );
      const adopted = manifest.segments.filter(
        ({ from, to, files }) => !own.delete(identityOf(from, to, files)),
      );
      const replaced = [...own.values()];
      for (const { from_ledger, files } of replaced) {
        await store.delete(transaction, archiveSegments, { from_ledger });
        await deleteKeys(transaction, files);
      }
      const [removed, lost] = [replaced.flatMap((old) => old.removed), replaced.flatMap((old) => old.lost)];
      await store.insert(
        transaction,
        archiveSegments,
        adopted.map(({ from, to, files }) => ({
          from_ledger: from,
          to_ledger: to,
          files,
          removed,
          lost,
          changes: 1,
          shared_seq: last_seq,
          is_tried: true,
        })),
      );
      const revision = Math.max(state?.revision ?? 0, manifest.revision);
      await store.upsert(transaction, archiveState, [
        { id: 1, location: this.bucket.location, revision, last_seq },
      ]);
      await reviseArchive(transaction);
    });
  }
}
