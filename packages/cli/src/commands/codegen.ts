import { existsSync } from 'node:fs';
import { StarwakeError } from '@starwake/core';
import { type Command, InvalidArgumentError } from 'commander';
import { withInterfaceFlags } from '../codegen/flags.js';
import type { Inputs } from '../codegen/gather.js';
import type { ConfigOptions } from '../config/flags.js';
import { configWithoutPlugins } from '../config/without-plugins.js';
import { print } from '../terminal/status-line.js';

interface CodegenOptions extends ConfigOptions, Inputs {
  out?: string;
  fresh?: boolean;
}

function parseOut(file: string): string {
  if (!file.endsWith('.ts')) throw new InvalidArgumentError('Give the name of a .ts file.');
  return file;
}

async function codegen({ wasm, ledgers, fresh, out, ...options }: CodegenOptions): Promise<void> {
  const { contractsOf, gather } = await import('../codegen/gather.js');
  const { describeModel, recall, refuseHandWritten, writeBindings } = await import('../codegen/output.js');
  const file = out ?? `${existsSync('src') ? 'src/' : ''}contract.gen.ts`;
  refuseHandWritten(file);
  const earlier = fresh ? undefined : recall(file);
  const found = await configWithoutPlugins(options);
  // A file alone needs no network, whatever contracts the config names.
  const config = wasm && !options.contract ? { ...found, contracts: undefined } : found;
  if (!wasm && !earlier && contractsOf(config).length === 0) {
    throw new StarwakeError(
      'no_interface',
      'There is no interface to read. Give --wasm FILE, or --contract C… with --rpc URL.',
    );
  }
  const model = writeBindings(file, await gather(config, { wasm, ledgers }, earlier));
  print([...describeModel(model), `Wrote ${file}.`].join('\n'));
}

export function addCodegen(program: Command): void {
  const command = program
    .command('codegen')
    .summary("write types for a contract's events and calls")
    .description(
      'Writes typed subscriptions and read calls for a contract, from its Wasm or the chain. Versions that earlier runs have seen are kept, as unions.',
    )
    .option('-o, --out <file>', 'where to write (default: contract.gen.ts, in src/ if that exists)', parseOut)
    .option('--fresh', 'forget the versions and shapes of earlier runs');
  withInterfaceFlags(command).action(codegen);
}
