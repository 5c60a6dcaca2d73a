import type { Command } from 'commander';
import { type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { stopSignal } from '../process/stop-signal.js';
import { statusLine } from '../terminal/status-line.js';

async function dev(options: ConfigOptions): Promise<void> {
  const { DevServer } = await import('../dev/dev-server.js');
  const { Project } = await import('../dev/project.js');
  process.setSourceMapsEnabled(true);
  const log = createLogger();
  await new DevServer(new Project(options), log).serve(stopSignal(log)).finally(() => statusLine.clear());
}

export function addDev(program: Command): void {
  const command = program
    .command('dev')
    .summary('start, and rebuild a plugin whenever it is saved')
    .description(
      'Follows the chain and serves the API, and watches the config and your plugins. A saved plugin is ' +
        'rebuilt from the stored events while the API stays up.',
    );
  withConfigFlags(command).action(dev);
}
