import type { Registry } from 'prom-client';
import { StarwakeError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { networkOf } from '../stellar/networks.js';
import type { ChainTransport } from '../stellar/transport.js';

/** What the built-in sources report to. */
export interface SourceEnvironment {
  log: Logger;
  metrics: Registry;
  /** Of the config or the database, where either has one. */
  passphrase?: string;
  /** The config's, from which the ends of a remote lake are searched for. */
  startLedger?: number | string;
  /** For asking the RPC which code a contract runs. */
  transport?: ChainTransport;
  /** Called at each failed attempt to read ledgers, so that health shows a stall while retries go on. */
  onStall(message: string): void;
}

interface Claim {
  readonly name: string;
  readonly passphrase: string;
}

function describe({ name, passphrase }: Claim): string {
  const network = networkOf(passphrase).name;
  return `${name} is for ${network === 'custom' || network === 'simulated' ? JSON.stringify(passphrase) : network}`;
}

export function networkMismatch(one: Claim, other: Claim): StarwakeError {
  const message = `The networks differ: ${describe(one)}, and ${describe(other)}. Nothing of another network was written. Correct source.rpc or source.lake.`;
  return new StarwakeError('network_mismatch', message);
}
