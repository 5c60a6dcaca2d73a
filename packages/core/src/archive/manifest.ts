import type { ArchiveFile } from '../db/archive-tables.js';
import type { InputKind } from '../db/core-tables.js';
import type { LedgerRange } from '../stellar/ranges.js';

export const MANIFEST_NAME = 'manifest.json';
export const MANIFEST_FORMAT = 1;

/** All that a reader without the database needs. It is replaced whole, before any row or file is deleted. */
export interface Manifest {
  readonly format: number;
  readonly passphrase: string;
  /** The id of the database that it belongs to. */
  readonly database: string;
  /** The token of the leader's term that wrote it, and the archive's revision then. */
  readonly term: string;
  readonly revision: number;
  /** The ledgers that are whole, for each kind of input and each key of a selection. */
  readonly held: readonly {
    readonly kind: InputKind;
    readonly key: string;
    readonly ranges: readonly LedgerRange[];
  }[];
  /** The members of each key that stands for many addresses. */
  readonly addressSets: Readonly<Record<string, readonly string[]>>;
  readonly segments: readonly (LedgerRange & { readonly files: readonly ArchiveFile[] })[];
}

type Segments = readonly { readonly files: readonly ArchiveFile[] }[];

/** By its bytes too, since a copy of the database may have given the name of a deleted file to another. */
export function listsFile(segments: Segments, { name, sha256 }: ArchiveFile): boolean {
  return segments.some(({ files }) => files.some((file) => file.name === name && file.sha256 === sha256));
}

export function fileNamesIn(segments: Segments): Set<string> {
  return new Set(segments.flatMap(({ files }) => files.map(({ name }) => name)));
}
