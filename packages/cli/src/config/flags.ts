import { StarwakeError } from '@starwake/core';
import { type ConfigFlags, loadConfig, type LoadOptions, type ResolvedConfig } from '@starwake/core/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { builtIns } from './built-ins.js';

export interface ConfigOptions extends ConfigFlags {
  config?: string;
}

const LAST_LEDGER = 2 ** 31 - 1;

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Takes a ledger as explorers and this program's own docs print it: `63,092,982` or `63_092_982`. */
export function parseLedger(text: string): number {
  const digits = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(text.trim()) ? text.replace(/\D/g, '') : '';
  const ledger = Number(digits);
  if (ledger >= 1 && ledger <= LAST_LEDGER) return ledger;
  throw new InvalidArgumentError(`Give a ledger number from 1 to ${LAST_LEDGER}.`);
}

function configOptions(): Option[] {
  return [
    new Option('-c, --config <file>', 'the config file (default: ./indexer.config.*)'),
    new Option('--network <name>', 'mainnet, testnet, futurenet or a passphrase'),
    new Option('--rpc <url>', 'a Stellar RPC; repeat it for failover').argParser(collect),
    new Option('--lake <location>', 'a SEP-54 ledger lake: a folder or a URL'),
    new Option('--contract <id>', 'a contract to index, or "all"; repeatable').argParser(collect),
    new Option('--plugin <name>', 'a name, a package or a ./file.ts; repeatable').argParser(collect),
    new Option('--database <location>', 'a SQLite file or a postgres:// URL (default: starwake.db)'),
    new Option('--host <address>', 'where the API listens (default: 127.0.0.1)'),
    new Option('--port <number>', "the API's port; 0 takes a free one (default: 8080)"),
  ];
}

/** Adds the flags that every command takes, but for those that this one has a meaning of its own for. */
export function withConfigFlags(command: Command): Command {
  const taken = new Set(command.options.flatMap(({ long, short }) => [long, short]).filter(Boolean));
  for (const option of configOptions()) {
    if (taken.has(option.long)) continue;
    if (taken.has(option.short)) option.short = undefined;
    command.addOption(option.helpGroup('Config, over the environment and the file:'));
  }
  return command;
}

/** The config of this process: its flags, over its environment, over the file. */
export function configFrom(options: ConfigOptions, more: Partial<LoadOptions> = {}): Promise<ResolvedConfig> {
  const { config: file, ...flags } = options;
  return loadConfig({ file, flags, env: process.env, cwd: process.cwd(), builtIns, ...more });
}

export function checkRange(from = 0, to = Infinity): void {
  if (from > to)
    throw new StarwakeError('empty_range', `--from ${from} is after --to ${to}. Swap them, or correct one.`);
}
