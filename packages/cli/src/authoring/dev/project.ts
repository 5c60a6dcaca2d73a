import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { dirname, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Plugin } from '@starwake/core';
import { messageOf, Modules, type ResolvedConfig, type ResolvedPlugin } from '@starwake/core/internal';
import { builtIns } from '../../config/built-ins.js';
import type { ConfigOptions } from '../../config/flags.js';
import { configFrom } from '../../config/load.js';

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
function sourcesOf(roots: Iterable<string>): Sources {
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

function digestOf(sources: Sources): string {
  return [...sources].sort().join();
}

let hook: MessagePort | undefined;

function registerHook(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  register('./import-hook.js', { parentURL: import.meta.url, data: port2, transferList: [port2] });
  return port1;
}

/** Makes the next import of these files read them again. */
function forgetModules(files: readonly string[]): void {
  const { cache } = createRequire(import.meta.url);
  for (const file of files) delete cache[file];
  // Node itself imports JavaScript modules, and TypeScript goes through the cache above.
  const native = files.filter((file) => /\.m?js$/.test(file)).map((file) => pathToFileURL(file).href);
  if (native.length > 0) (hook ??= registerHook()).postMessage(native);
}

export interface LoadedProject {
  readonly config: ResolvedConfig;
  /** A digest of the code of each plugin that the user writes, by name. */
  readonly code: ReadonlyMap<string, string>;
}

const FILE_IN_MESSAGE = /(?:[A-Za-z]:\\|\/)[^:"'()\n]*?\.[cm]?[jt]s\b/g;

function isEditable(file: string): boolean {
  return !file.split(sep).includes('node_modules');
}

/** The user's config and plugins, as files that change. */
export class Project {
  private readonly roots = new Set<string>();
  private loaded = '';

  constructor(private readonly options: ConfigOptions) {}

  get hasChanged(): boolean {
    return digestOf(sourcesOf(this.roots)) !== this.loaded;
  }

  get files(): string[] {
    return [...sourcesOf(this.roots).keys()];
  }

  async load(): Promise<LoadedProject> {
    const before = sourcesOf(this.roots);
    forgetModules([...before.keys()]);
    try {
      const config = await configFrom(this.options);
      if (config.file) this.roots.add(config.file);
      const code = new Map<string, string>();
      for (const plugin of config.plugins) {
        const file = await definingFile(plugin, config);
        if (!file) continue;
        this.roots.add(file);
        code.set(plugin.definition.name, digestOf(new Map([...sourcesOf([file])].map(asBefore))));
      }
      return { config, code };
    } catch (error) {
      // A plugin that has never loaded is known only from its error.
      const named = messageOf(error).match(FILE_IN_MESSAGE) ?? [];
      for (const file of named.filter(isEditable)) this.roots.add(file);
      throw error;
    } finally {
      this.loaded = digestOf(new Map([...sourcesOf(this.roots)].map(asBefore)));
    }

    /** A save that comes during the load must still count as a change. */
    function asBefore([file, digest]: [string, string]): [string, string] {
      return [file, before.get(file) ?? digest];
    }
  }
}

/** Undefined for a plugin that is built in or installed. */
async function definingFile(
  { declared: definition, file }: ResolvedPlugin,
  config: ResolvedConfig,
): Promise<string | undefined> {
  const modules = new Modules(config.file ? dirname(config.file) : process.cwd(), builtIns);
  const isBuiltIn = builtIns.names.includes(definition.name);
  if (file) {
    const isOurs = isBuiltIn && file === modules.resolve(`@starwake/plugin-${definition.name}`);
    return isEditable(file) && !isOurs ? file : undefined;
  }
  if (isBuiltIn) return undefined;
  // The config or another plugin has imported it, so it is among the modules that are loaded already.
  const importers = config.plugins.filter((other) => !builtIns.names.includes(other.declared.name));
  const roots = [config, ...importers].flatMap((importer) => importer.file ?? []).filter(isEditable);
  for (const candidate of sourcesOf(roots).keys()) {
    if (candidate === config.file) continue;
    const exported = (await modules.load(candidate).catch(() => undefined)) as Record<
      string,
      Partial<Plugin>
    >;
    const values = [exported, ...Object.values(exported ?? {})];
    if (values.some((value) => value?.definition === definition)) return candidate;
  }
  return roots.find((root) => root === config.file && readFileSync(root, 'utf8').includes('definePlugin'));
}
