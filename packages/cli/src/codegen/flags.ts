import type { Command } from 'commander';
import { collect, parseLedger, withConfigFlags } from '../config/flags.js';

export function withLedgersFlag(command: Command): Command {
  const description = 'how many recent ledgers to look through for events (default: 17280, or 500 of a lake)';
  return command.option('--ledgers <count>', description, parseLedger);
}

/** The flags of the commands that read a contract's interface. */
export function withInterfaceFlags(command: Command): Command {
  command.option('--wasm <file>', "the contract's code; repeat it for each version, oldest first", collect);
  return withConfigFlags(withLedgersFlag(command));
}
