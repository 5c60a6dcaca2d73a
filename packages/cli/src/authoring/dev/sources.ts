import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort } from 'node:worker_threads';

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

let hook: MessagePort | undefined;

function registerHook(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  register('./import-hook.js', { parentURL: import.meta.url, data: port2, transferList: [port2] });
  return port1;
}

/** Makes the next import of these files read them again. */
export function forgetModules(files: readonly string[]): void {
  const { cache } = createRequire(import.meta.url);
  for (const file of files) delete cache[file];
  // Node itself imports JavaScript modules, and TypeScript goes through the cache above.
  const native = files.filter((file) => /\.m?js$/.test(file)).map((file) => pathToFileURL(file).href);
  if (native.length > 0) (hook ??= registerHook()).postMessage(native);
}
