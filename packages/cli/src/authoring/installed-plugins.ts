import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Schema } from '@starwake/core';
import {
  inspectPlugin,
  messageOf,
  resolveConfig,
  type ResolvedConfig,
  type ResolvedPlugin,
} from '@starwake/core/internal';
import { builtIns } from '../config/built-ins.js';
import { ANY_CONTRACT, manifestIn, PLUGIN_KEYWORD } from './plugin-package.js';

export interface PluginSummary {
  readonly name: string;
  readonly state: 'enabled' | 'built in' | 'installed';
  readonly description?: string;
  readonly options: Readonly<Record<string, Schema & { readonly isRequired: boolean }>>;
  readonly tables: readonly string[];
  readonly routes: readonly string[];
  readonly commands: readonly string[];
  /** Why it could not be loaded or set up. */
  readonly error?: string;
}

/** The project's dependencies that carry the keyword. */
function pluginPackages(folder: string): string[] {
  const manifest = manifestIn(folder);
  const { resolve } = createRequire(join(folder, 'package.json'));
  return Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }).filter((name) =>
    resolve
      .paths(name)
      ?.some((modules) => manifestIn(join(modules, name))?.keywords?.includes(PLUGIN_KEYWORD)),
  );
}

function summarize(plugin: ResolvedPlugin, state: PluginSummary['state']): PluginSummary {
  const { name, description, options, tables = {}, commands = [] } = plugin.definition;
  const schemas = Object.entries(options?.properties ?? {}).map(
    ([option, schema]) =>
      [option, { ...schema, isRequired: options?.required?.includes(option) ?? false }] as const,
  );
  return {
    name,
    state,
    description,
    options: Object.fromEntries(schemas),
    tables: Object.values(tables).map((table) => table.name),
    routes: inspectPlugin(plugin).routes.routes.map(({ method, path }) => `${method} ${path}`),
    commands: commands.map(({ usage }) => usage),
  };
}

async function summarizeUnused(
  id: string,
  state: PluginSummary['state'],
  folder: string,
): Promise<PluginSummary> {
  try {
    const { plugins } = await resolveConfig(
      { contracts: [ANY_CONTRACT], plugins: [id] },
      { folder, builtIns },
    );
    return summarize(plugins.at(-1) as ResolvedPlugin, state);
  } catch (error) {
    return { name: id, state, options: {}, tables: [], routes: [], commands: [], error: messageOf(error) };
  }
}

/** The enabled plugins, then the others that are installed or built in. */
export async function installedPlugins(config: ResolvedConfig): Promise<PluginSummary[]> {
  const folder = config.file ? dirname(config.file) : process.cwd();
  const all = config.plugins.map((plugin) => summarize(plugin, 'enabled'));
  const packages = pluginPackages(folder).filter(
    (id) => !builtIns.names.includes(id.replace('@starwake/plugin-', '')),
  );
  for (const id of [...packages, ...builtIns.names]) {
    const summary = await summarizeUnused(id, packages.includes(id) ? 'installed' : 'built in', folder);
    if (!all.some(({ name }) => name === summary.name)) all.push(summary);
  }
  return all;
}
