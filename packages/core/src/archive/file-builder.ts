import type { ArchiveFile, ArchiveKind, Bounds } from '../db/archive-tables.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { GroupEntry } from './bucket.js';
import { FileKeys } from './key-index.js';
import { sha256 } from './object-store.js';
import { GROUP_BYTES, ParquetEncoder, sizeOf } from './parquet.js';
import { type EventRow, type Layout, layouts, type Rows } from './rows.js';

export const LEDGERS_PER_BUCKET = 1_000_000;

/** A file is built in memory, and ends with the first ledger that takes its rows past this size. */
export const FILE_BYTES = 32 * GROUP_BYTES;

/** Also matches what an interrupted write leaves in a folder. */
export const OWN_NAME = /^\w+\/ledger_bucket=\d+\/\.?\d+-\d+(-[\da-f]{8})?\.parquet(\.[\da-f]{8}\.tmp)?$/;

export function bucketOf(ledger: number): number {
  return ledger - (ledger % LEDGERS_PER_BUCKET);
}

export interface BuiltFile {
  readonly file: ArchiveFile;
  readonly bytes: Uint8Array;
  readonly keys: FileKeys;
}

function boundsOf(values: readonly number[]): Bounds {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Makes one file from rows in chain order. */
export class FileBuilder<Kind extends ArchiveKind> {
  rawBytes = 0;
  private readonly layout: Layout<Rows[Kind]>;
  private readonly encoder: ParquetEncoder;
  private readonly keys = new FileKeys();
  private readonly parts: Uint8Array[];
  private readonly groups: GroupEntry[] = [];
  private waiting: Rows[Kind][] = [];
  private waitingBytes = 0;
  private encoding: Promise<void> = Promise.resolve();

  constructor(readonly kind: Kind) {
    this.layout = layouts[kind];
    this.encoder = new ParquetEncoder(this.layout.columns, true);
    this.parts = [this.encoder.head];
  }

  async add(rows: readonly Rows[Kind][]): Promise<void> {
    for (const row of rows) {
      if (this.waitingBytes >= GROUP_BYTES && row.ledger !== this.waiting.at(-1)?.ledger)
        await this.endGroup();
      const size = sizeOf(row);
      this.waiting.push(row);
      this.waitingBytes += size;
      this.rawBytes += size;
    }
  }

  /** Undefined if it has no rows. `suffix` tells it from an earlier file of the same ledgers. */
  async finish({ from, to }: LedgerRange, suffix: string): Promise<BuiltFile | undefined> {
    const { kind, groups, rawBytes, keys } = this;
    if (this.waiting.length === 0) return undefined;
    await this.endGroup();
    await this.encoding;
    const footer = await this.encoder.footer({ groups });
    const bytes = Buffer.concat([...this.parts, footer]);
    const file: ArchiveFile = {
      kind,
      name: `${kind}/ledger_bucket=${bucketOf(from)}/${from}-${to}${suffix}.parquet`,
      from,
      to,
      rows: groups.reduce((sum, { rows }) => sum + rows, 0),
      bytes: bytes.length,
      rawBytes,
      sha256: sha256(bytes),
      footerBytes: footer.length,
      footerSha256: sha256(footer),
      ...(kind === 'events' && {
        seqs: boundsOf(groups.flatMap(({ seqs = [] }) => seqs)),
        times: boundsOf(groups.flatMap(({ times = [] }) => times)),
      }),
    };
    return { file, bytes, keys };
  }

  /** One group is encoded while the rows of the next are read. */
  private async endGroup(): Promise<void> {
    const rows = this.waiting;
    [this.waiting, this.waitingBytes] = [[], 0];
    await this.encoding;
    this.encoding = this.encode(rows);
    this.encoding.catch(() => undefined);
  }

  private async encode(rows: readonly Rows[Kind][]): Promise<void> {
    const { offset } = this.encoder;
    const bytes = await this.encoder.group(rows);
    this.keys.add(this.groups.length, new Set(rows.flatMap((row) => this.layout.termsOf?.(row) ?? [])));
    this.parts.push(bytes);
    const [from, to] = boundsOf(rows.map(({ ledger }) => ledger));
    const events = rows as readonly EventRow[];
    this.groups.push({
      from,
      to,
      rows: rows.length,
      offset,
      length: bytes.length,
      sha256: sha256(bytes),
      ...(this.kind === 'events' && {
        seqs: boundsOf(events.map(({ seq }) => seq)),
        times: boundsOf(events.map((row) => row.ledger_closed_at)),
      }),
    });
  }
}
