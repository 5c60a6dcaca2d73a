import { readFileSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import type { Plugin } from '@starwake/core';
import { messageOf, Modules, type ResolvedConfig, type ResolvedPlugin } from '@starwake/core/internal';
import { builtIns } from '../../config/built-ins.js';
import type { ConfigOptions } from '../../config/flags.js';
import { configFrom } from '../../config/load.js';
import { digestOf, forgetModules, sourcesOf } from './sources.js';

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
  { definition, file }: ResolvedPlugin,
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
  const importers = config.plugins.filter((other) => !builtIns.names.includes(other.definition.name));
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
