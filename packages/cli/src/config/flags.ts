import type { Role } from '@starwake/core';
import type { ConfigFlags } from '@starwake/core/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface ConfigOptions extends ConfigFlags {
  config?: string;
}

export const ROLES: readonly Role[] = ['ingest', 'api', 'worker'];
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

export function parseCount(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text.replace(/[,_]/g, ''));
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function parseStart(text: string): number | 'oldest' | 'latest' {
  return text === 'oldest' || text === 'latest' ? text : parseLedger(text);
}

export function parseOut(file: string): string {
  if (!file.endsWith('.ts')) throw new InvalidArgumentError('Give the name of a .ts file.');
  return file;
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

export function parseRoles(text: string, earlier: readonly Role[] = []): Role[] {
  const names: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const roles = ROLES.filter((role) => names.includes(role));
  if (roles.length === 0 || roles.length < new Set(names).size) {
    throw new InvalidArgumentError('Give ingest, api or worker, or several with commas.');
  }
  return [...new Set([...earlier, ...roles])];
}

function configOptions(): Option[] {
  return [
    new Option('-c, --config <file>', 'the config file (default: ./indexer.config.*)'),
    new Option('--network <name>', 'mainnet, testnet, futurenet or a passphrase'),
    new Option('--rpc <url>', 'a Stellar RPC; repeat it for failover').argParser(collect),
    new Option('--lake <location>', 'a SEP-54 ledger lake: a folder or a URL'),
    new Option('--source-archive <location>', "another deployment's archive to read history from"),
    new Option('--contract <id>', 'a contract to index, or "all"; repeatable').argParser(collect),
    new Option(
      '--address <address>',
      'an account or contract to follow wherever it appears; repeatable',
    ).argParser(collect),
    new Option('--wasm-hash <hash>', 'code whose contracts are indexed; repeatable').argParser(collect),
    new Option('--plugin <name>', 'a name, a package or a ./file.ts; repeatable').argParser(collect),
    new Option('--database <location>', 'a SQLite file or a postgres:// URL (default: starwake.db)'),
    new Option('--schema <name>', 'the Postgres schema that holds this deployment'),
    new Option('--archive <location>', 'a folder or s3://bucket/prefix that old ledgers move to'),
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

export function withLedgersFlag(command: Command): Command {
  const description = 'how many recent ledgers to look through for events (default: 17280, or 500 of a lake)';
  return command.option('--ledgers <count>', description, parseLedger);
}

/** The flags of the commands that read a contract's interface. */
export function withInterfaceFlags(command: Command): Command {
  command.option('--wasm <file>', "the contract's code; repeat it for each version, oldest first", collect);
  command.option('--xdr <file>', 'its interface alone, as XDR in bytes or base64; repeatable', collect);
  return withConfigFlags(withLedgersFlag(command));
}
