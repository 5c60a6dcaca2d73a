import type { Command as PluginCommand, Plugin, PluginDefinition } from '@starwake/core';
import { readVariable } from '@starwake/core/internal';
import { Command, Option } from 'commander';
import { builtIns } from './config/built-ins.js';
import { type ConfigOptions, withConfigFlags } from './config/flags.js';
import { configFrom, inMemory } from './config/load.js';
import { withIndexer } from './process/indexer.js';
import { createLogger } from './process/logger.js';
import { print } from './terminal/status-line.js';

interface Discovery {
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
async function discoverPlugins(words: readonly string[]): Promise<Discovery> {
  let failure: Error | undefined;
  const configured = await configuredPlugins(words).catch((error: Error) => {
    failure = error;
    return [];
  });
  const others = builtIns.names.filter((name) => !configured.some((plugin) => plugin.name === name));
  return { plugins: [...configured, ...(await Promise.all(others.map(builtInPlugin))).flat()], failure };
}

/** Runs a plugin's command with what `parsed` has read, enabling the plugin if the config does not. */
async function runPluginCommand(plugin: string, declared: PluginCommand, parsed: Command): Promise<void> {
  const ownFlags = Object.keys(declared.flags ?? {}).map((flag) => new Option(flag).attributeName());
  const given = Object.entries(parsed.opts<Record<string, string | boolean>>());
  const flags = Object.fromEntries(given.filter(([name]) => ownFlags.includes(name)));
  const options: ConfigOptions = Object.fromEntries(given.filter(([name]) => !ownFlags.includes(name)));
  const args = Object.fromEntries(
    parsed.registeredArguments.map((argument, at) => [
      argument.name(),
      argument.variadic ? parsed.args.slice(at).join(' ') : parsed.args[at],
    ]),
  );

  const needsDatabase = declared.needsDatabase ?? true;
  const found = await configFrom(options, { extraPlugins: [plugin] });
  const config = needsDatabase ? found : inMemory(found);
  // A database that the user has named may be set up before the first start. With none named, and none
  // here, the command was most likely typed in the wrong folder.
  const isNamed = Boolean(config.file ?? options.database ?? readVariable(process.env, 'DATABASE_URL'));
  await withIndexer(
    config,
    {
      log: createLogger('warn'),
      roles: [],
      mustExist: needsDatabase === 'existing' || (needsDatabase && !isNamed),
    },
    (indexer) => {
      const { definition } = config.plugins.find((candidate) => candidate.definition.name === plugin) ?? {};
      const command = definition?.commands?.find(({ usage }) => usage === declared.usage) ?? declared;
      return indexer.runCommand(plugin, command, { args, flags, print });
    },
  );
}

function childOf(parent: Command, name: string | undefined): Command | undefined {
  return parent.commands.find((command) => command.name() === name);
}

function addCommand(program: Command, plugin: string, declared: PluginCommand): void {
  const parts = declared.usage.trim().split(/\s+/);
  const words = parts.filter((part) => !/^[<[]/.test(part));
  let command = program;
  for (const word of words) {
    const parent = command;
    command = childOf(parent, word) ?? parent.command(word);
    if (parent !== program && !parent.description()) {
      parent.summary(`${parent.commands.map((child) => child.name()).join(', ')} (plugin ${plugin})`);
    }
  }
  command.description(declared.description);
  for (const argument of parts.slice(words.length)) command.argument(argument);
  for (const [flag, description] of Object.entries(declared.flags ?? {})) command.option(flag, description);
  withConfigFlags(command).action(() => runPluginCommand(plugin, declared, command));
}

/** A first word belongs to whoever takes it first: Starwake, a configured plugin, then a built-in one. */
export async function addPluginCommands(program: Command, words: readonly string[]): Promise<void> {
  const { plugins, failure } = await discoverPlugins(words);
  program.commandsGroup('Commands of plugins:');
  for (const { name, commands = [] } of plugins) {
    const free = commands.filter(({ usage }) => !childOf(program, usage.trim().split(/\s/)[0]));
    for (const command of free) addCommand(program, name, command);
  }
  // The command may be that of a plugin in the config that failed to load.
  const [first = 'help'] = words;
  if (failure && first !== 'help' && !first.startsWith('-') && !childOf(program, first)) throw failure;
}
