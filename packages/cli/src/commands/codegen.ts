import { existsSync } from 'node:fs';
import { StarwakeError } from '@starwake/core';
import { collectHistory, contractsOf, type Inputs } from '../authoring/codegen/gather.js';
import { describeModel, readHistory, refuseHandWritten, writeBindings } from '../authoring/codegen/output.js';
import type { ConfigOptions } from '../config/flags.js';
import { configWithoutPlugins } from '../config/load.js';
import { print } from '../terminal/status-line.js';

interface CodegenOptions extends ConfigOptions, Inputs {
  out?: string;
  fresh?: boolean;
}

export async function codegen({ wasm, xdr, ledgers, fresh, out, ...options }: CodegenOptions): Promise<void> {
  const file = out ?? `${existsSync('src') ? 'src/' : ''}contract.gen.ts`;
  refuseHandWritten(file);
  const earlier = fresh ? undefined : readHistory(file);
  const found = await configWithoutPlugins(options);
  // A file alone needs no network, whatever contracts the config names.
  const files = wasm ?? xdr;
  const config = files && !options.contract ? { ...found, contracts: undefined } : found;
  if (!files && !earlier && contractsOf(config).length === 0) {
    throw new StarwakeError(
      'no_interface',
      'There is no interface to read. Give --wasm FILE, --xdr FILE, or --contract C… with --rpc URL.',
    );
  }
  const model = writeBindings(file, await collectHistory(config, { wasm, xdr, ledgers }, earlier));
  print([...describeModel(model), `Wrote ${file}.`].join('\n'));
}
