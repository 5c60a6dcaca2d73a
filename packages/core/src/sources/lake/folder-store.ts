import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { StarwakeError } from '../../base/errors.js';
import { type LedgerRange, mergeRanges } from '../../stellar/ranges.js';
import { MAX_BODY_BYTES } from '../http.js';
import { CONFIG_FILE, type LakeFile, type LakeStore, parseLakeConfig, parseName, runOf } from './layout.js';

/** Files that follow each other and are named alike. A whole partition is usually one series. */
interface Series {
  from: number;
  to: number;
  readonly folder: string;
  readonly size: number;
  readonly extension: string;
}

interface Listing {
  /** Absent while the folder is so fresh that another change could leave the time as it is. */
  readonly modified?: number;
  readonly series: readonly Series[];
  readonly partitions: readonly string[];
}

const SETTLED_MS = 2000;

function seriesIn(folder: string, names: readonly string[]): Series[] {
  const files = names.flatMap((name) => parseName(name) ?? []).filter(({ extension }) => extension);
  const series: Series[] = [];
  for (const { from, to, extension } of files.sort((a, b) => a.from - b.from)) {
    const [size, last] = [to - from + 1, series.at(-1)];
    if (last?.to === from - 1 && last.size === size && last.extension === extension) last.to = to;
    else series.push({ from, to, folder, size, extension });
  }
  return series;
}

/** A lake on disk. Its file names say all about its layout, so it needs no sizes. */
export class FolderStore implements LakeStore {
  readonly parallelFiles = 32;
  private readonly listings = new Map<string, Listing>();
  private series: readonly Series[] = [];

  constructor(readonly name: string) {}

  async survey(): Promise<{ passphrase?: string; ranges: LedgerRange[] }> {
    const root = await this.list('');
    const partitions = await Promise.all(root.partitions.map((folder) => this.list(folder)));
    this.series = [root, ...partitions].flatMap(({ series }) => series);
    const { networkPassphrase } = parseLakeConfig(await this.read({ key: CONFIG_FILE }), this.name);
    return { passphrase: networkPassphrase, ranges: mergeRanges(this.series) };
  }

  locate(ledger: number): LakeFile | undefined {
    const series = this.series.find(({ from, to }) => from <= ledger && ledger <= to);
    if (!series) return undefined;
    const { from, to, name } = runOf(ledger, series.size);
    return { from, to, key: join(series.folder, name + series.extension) };
  }

  async read({ key }: Pick<LakeFile, 'key'>): Promise<Uint8Array | null> {
    const path = join(this.name, key);
    try {
      if ((await stat(path)).size <= MAX_BODY_BYTES) return await readFile(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw this.unreadable(path, error);
    }
    const message = `${path} is over ${MAX_BODY_BYTES / 2 ** 20} MB. Export the lake with fewer ledgers a file.`;
    throw new StarwakeError('bad_lake', message);
  }

  private async list(folder: string): Promise<Listing> {
    const path = join(this.name, folder);
    try {
      const { mtimeMs } = await stat(path);
      const known = this.listings.get(folder);
      if (known?.modified === mtimeMs) return known;
      const modified = Date.now() - mtimeMs > SETTLED_MS ? mtimeMs : undefined;
      const names = await readdir(path);
      const partitions = names.filter((name) => parseName(name)?.extension === '');
      const listing = { modified, series: seriesIn(folder, names), partitions };
      this.listings.set(folder, listing);
      return listing;
    } catch (error) {
      throw this.unreadable(path, error);
    }
  }

  private unreadable(path: string, cause: unknown): StarwakeError {
    const { code } = cause as NodeJS.ErrnoException;
    const fault =
      code === 'ENOENT'
        ? 'does not exist'
        : code === 'ENOTDIR'
          ? 'is not a folder'
          : `cannot be read (${code})`;
    return new StarwakeError('bad_lake', `The lake's path ${path} ${fault}. Check --lake.`, { cause });
  }
}
