import { StarwakeError, toJsonText } from '@starwake/core';
import type { Command } from 'commander';
import { installedPlugins, type PluginSummary } from '../authoring/installed-plugins.js';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { print } from '../terminal/status-line.js';
import { alignColumns, printable } from '../terminal/text.js';

function optionLines({ options }: PluginSummary): string[] {
  return alignColumns(
    Object.entries(options).map(([name, { isRequired, default: fallback, description = '' }]) => [
      name,
      isRequired ? 'required' : fallback === undefined ? '' : `= ${toJsonText(fallback).slice(0, 24)}`,
      description,
    ]),
  );
}

function describe(plugin: PluginSummary): string {
  const sections = {
    Options: optionLines(plugin),
    Tables: plugin.tables.length > 0 ? [plugin.tables.join(', ')] : [],
    Routes: plugin.routes,
    Commands: plugin.commands,
    Error: plugin.error?.split('\n') ?? [],
  };
  const lines = Object.entries(sections).flatMap(([title, items]) =>
    items.map((item, at) => `  ${(at === 0 ? title : '').padEnd(10)}${item}`),
  );
  const heading = `${plugin.name} (${plugin.state})${plugin.description ? `: ${plugin.description}` : ''}`;
  return printable([heading, ...lines].join('\n'));
}

async function plugins(name: string | undefined, flags: ConfigOptions & { json?: boolean }): Promise<void> {
  const { json, ...options } = flags;
  const all = await installedPlugins(await configFrom(options));
  const shown = all.filter((plugin) => name === undefined || plugin.name === name.toLowerCase());
  if (shown.length === 0) {
    const known = all.map((plugin) => plugin.name).join(', ');
    throw new StarwakeError('unknown_plugin', `There is no plugin named "${name}". There are: ${known}.`);
  }
  print(json ? toJsonText(shown) : shown.map(describe).join('\n\n'));
}

export function addPlugins(program: Command): void {
  const command = program
    .command('plugins')
    .summary('list plugins, with their options, tables and routes')
    .description(
      'Lists the enabled, installed and built-in plugins, with their options, tables, routes and commands. ' +
        'It loads each: a plugin is trusted code, with all the rights of this process.',
    )
    .argument('[name]', 'show this plugin alone')
    .option('--json', 'print JSON');
  withConfigFlags(command).action(plugins);
}
