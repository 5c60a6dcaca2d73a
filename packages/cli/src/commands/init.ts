import type { Command } from 'commander';
import { withLedgersFlag } from '../codegen/flags.js';
import { withConfigFlags } from '../config/flags.js';
import type { InitOptions } from '../init/write-config.js';

async function init(options: InitOptions): Promise<void> {
  const { writeConfig } = await import('../init/write-config.js');
  await writeConfig(options);
}

export function addInit(program: Command): void {
  const command = program
    .command('init')
    .summary('write a config, with the plugins that fit your contracts')
    .description(
      'Asks for what the flags leave open, looks at the interface and recent events of each contract, and writes a commented indexer.config.ts.',
    )
    .option('-y, --yes', 'ask nothing, and take the suggested plugins');
  withConfigFlags(withLedgersFlag(command)).action(init);
}
