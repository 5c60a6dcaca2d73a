import type { Command } from 'commander';
import { withInterfaceFlags } from '../codegen/flags.js';
import type { CreateOptions } from '../scaffold/create-package.js';

async function createPlugin(name: string, options: CreateOptions): Promise<void> {
  const { createPackage } = await import('../scaffold/create-package.js');
  await createPackage(name, options);
}

export function addCreatePlugin(program: Command): void {
  const command = program
    .command('create-plugin')
    .summary('write a plugin package for a contract')
    .description(
      'Writes a package with a typed handler, a table and a test for each event of a contract. Events that it does not declare are inferred from recent ones.',
    )
    .argument('<name>', 'of the plugin and its new folder')
    .option('--link', 'depend on this copy of Starwake (default, unless it came from the registry)')
    .option('--no-link', "depend on the registry's");
  withInterfaceFlags(command).action(createPlugin);
}
