import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Digests of files' contents, by path. */
export type Sources = ReadonlyMap<string, string>;

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](\.[^'"\n]*)['"]/g;
const ENDINGS = ['', '.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.json', '/index.ts', '/index.js'];

function fileAt(path: string): string | undefined {
  const candidates = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')];
  const file = candidates.find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
  return file && realpathSync(file);
}

/**
 * These files and all that they import by a relative path. It reads the text, so it also works for code
 * that does not compile.
 */
export function sourcesOf(roots: Iterable<string>): Sources {
  const sources = new Map<string, string>();
  const visit = (path: string): void => {
    try {
      const file = fileAt(path);
      if (!file || sources.has(file)) return;
      const text = readFileSync(file, 'utf8');
      sources.set(file, createHash('sha256').update(text).digest('hex'));
      for (const [, target = ''] of text.matchAll(RELATIVE_IMPORT)) visit(resolve(dirname(file), target));
    } catch {
      // An editor is replacing the file, and the next look finds it.
    }
  };
  for (const root of roots) visit(root);
  return sources;
}

export function digestOf(sources: Sources): string {
  return [...sources].sort().join();
}
