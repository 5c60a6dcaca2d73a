import { StarwakeError, toJsonText } from '@starwake/core';
import { installedPlugins, type PluginSummary } from '../authoring/installed-plugins.js';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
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

export async function plugins(
  name: string | undefined,
  flags: ConfigOptions & { json?: boolean },
): Promise<void> {
  const { json, ...options } = flags;
  const all = await installedPlugins(await configFrom(options));
  const shown = all.filter((plugin) => name === undefined || plugin.name === name.toLowerCase());
  if (shown.length === 0) {
    const known = all.map((plugin) => plugin.name).join(', ');
    throw new StarwakeError('unknown_plugin', `There is no plugin named "${name}". There are: ${known}.`);
  }
  print(json ? toJsonText(shown) : shown.map(describe).join('\n\n'));
}
