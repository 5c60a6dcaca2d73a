import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { type ByteRange, type ObjectStore, sha256, type StoredObject } from './object-store.js';

function unlessMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  throw error;
}

export class FolderStore implements ObjectStore {
  constructor(private readonly folder: string) {}

  async get(name: string, { range }: { range?: ByteRange }): Promise<StoredObject | undefined> {
    const file = await open(join(this.folder, name)).catch(unlessMissing);
    if (!file) return undefined;
    try {
      if (!range) return await file.readFile().then((bytes) => ({ bytes, version: sha256(bytes) }));
      const { buffer, bytesRead } = await file.read(
        new Uint8Array(range.length),
        0,
        range.length,
        range.offset,
      );
      return { bytes: buffer.subarray(0, bytesRead), version: '' };
    } finally {
      await file.close();
    }
  }

  async put(name: string, bytes: Uint8Array, { replacing }: { replacing: string | null }): Promise<void> {
    const path = join(this.folder, name);
    // Private, as a SQLite database is, since it shows which addresses are followed.
    const root = await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const below = await mkdir(dirname(path), { recursive: true });
    const created = root ?? below;
    // Query engines pass over names that begin with a dot.
    const draft = join(dirname(path), `.${basename(path)}.${randomBytes(4).toString('hex')}.tmp`);
    try {
      await writeFile(draft, bytes, { flush: true });
      // A folder has no conditional write, so the look and the rename follow each other without a wait.
      if (replacing !== (existsSync(path) ? sha256(readFileSync(path)) : null))
        throw new Error('another process has changed it');
      renameSync(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
    // The database is about to drop these rows, so the new names must outlast a power cut too.
    for (let folder = dirname(path); process.platform !== 'win32'; folder = dirname(folder)) {
      const handle = await open(folder);
      await handle.sync().finally(() => handle.close());
      if (!created || folder === dirname(created)) break;
    }
  }

  async list(folder: string): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    const root = join(this.folder, folder);
    for (const path of (await readdir(root, { recursive: true }).catch(unlessMissing)) ?? []) {
      const found = await stat(join(root, path)).catch(unlessMissing);
      if (found?.isFile()) sizes.set(`${folder}/${path.replaceAll(sep, '/')}`, found.size);
    }
    return sizes;
  }

  delete(name: string): Promise<void> {
    return rm(join(this.folder, name), { force: true });
  }

  close(): void {}
}
