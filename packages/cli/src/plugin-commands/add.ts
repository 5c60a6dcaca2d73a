import type { Command as PluginCommand } from '@starwake/core';
import type { Command } from 'commander';
import { withConfigFlags } from '../config/flags.js';
import { discoverPlugins } from './discover.js';
import { runPluginCommand } from './run.js';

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
