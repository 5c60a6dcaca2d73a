import type { Command as PluginCommand } from '@starwake/core';
import { readVariable } from '@starwake/core/internal';
import { type Command, Option } from 'commander';
import { configFrom, type ConfigOptions } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { withIndexer } from '../process/with-indexer.js';
import { print } from '../terminal/status-line.js';

/** Runs a plugin's command with what `parsed` has read, enabling the plugin if the config does not. */
export async function runPluginCommand(
  plugin: string,
  declared: PluginCommand,
  parsed: Command,
): Promise<void> {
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
  const config = await configFrom(needsDatabase ? options : { ...options, database: ':memory:' }, {
    extraPlugins: [plugin],
  });
  // A database that the user has named may be set up before the first start. With none named, and none
  // here, the command was most likely typed in the wrong folder.
  const isNamed = Boolean(config.file ?? options.database ?? readVariable(process.env, 'DATABASE_URL'));
  await withIndexer(
    config,
    { log: createLogger('warn'), roles: [], mustExist: needsDatabase && !isNamed },
    (indexer) => {
      const { definition } = config.plugins.find((candidate) => candidate.definition.name === plugin) ?? {};
      const command = definition?.commands?.find(({ usage }) => usage === declared.usage) ?? declared;
      return indexer.runCommand(plugin, command, { args, flags, print });
    },
  );
}
