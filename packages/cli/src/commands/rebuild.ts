import type { Command } from 'commander';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { invalidatingCaches, runOptions, withIndexer } from '../process/with-indexer.js';
import { print } from '../terminal/status-line.js';

interface RebuildOptions extends ConfigOptions {
  partial?: boolean;
}

async function rebuild(plugin: string, { partial = false, ...options }: RebuildOptions): Promise<void> {
  const outcome = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) =>
      invalidatingCaches(indexer, () => indexer.rebuild(plugin, { ...runOptions(indexer), partial })),
  );
  print(
    outcome === 'rebuilt'
      ? `Rebuilt ${plugin} from the log.`
      : `The running indexer will rebuild ${plugin}. Follow it with "starwake status".`,
  );
}

export function addRebuild(program: Command): void {
  const command = program
    .command('rebuild')
    .summary("recompute a plugin's tables from the log")
    .description(
      "Recomputes a plugin's tables from the stored events, with no source. The old rows are served until " +
        'the new ones replace them. A running indexer is handed the request.',
    )
    .argument('<plugin>', 'the name of a configured plugin')
    .option('--partial', 'accept a log that has gaps or was pruned, and so fewer rows');
  withConfigFlags(command).action(rebuild);
}
