import type { Plugin, PluginDefinition } from '@starwake/core';
import { Command } from 'commander';
import { builtIns } from '../config/built-ins.js';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';

export interface Discovery {
  /** The configured plugins, then the built-in ones that they leave out. */
  readonly plugins: readonly PluginDefinition[];
  /** Why the config could not be read. Help is still given. */
  readonly failure?: Error;
}

async function configuredPlugins(words: readonly string[]): Promise<PluginDefinition[]> {
  const parser = withConfigFlags(new Command().exitOverride().configureOutput({ writeErr: () => undefined }));
  parser.parseOptions([...words]);
  // Only what decides the plugins, since a command may have its own meaning for any other flag.
  const { config: file, plugin, contract } = parser.opts<ConfigOptions>();
  const config = await configFrom({ config: file, plugin, contract });
  return config.plugins.map(({ definition }) => definition);
}

async function builtInPlugin(name: string): Promise<PluginDefinition[]> {
  const module = (await import(`@starwake/plugin-${name}`)) as { default?: Plugin };
  return module.default ? [module.default.definition] : [];
}

/** The plugins whose commands this command line could mean. */
export async function discoverPlugins(words: readonly string[]): Promise<Discovery> {
  let failure: Error | undefined;
  const configured = await configuredPlugins(words).catch((error: Error) => {
    failure = error;
    return [];
  });
  const others = builtIns.names.filter((name) => !configured.some((plugin) => plugin.name === name));
  return { plugins: [...configured, ...(await Promise.all(others.map(builtInPlugin))).flat()], failure };
}
