import type { Registry } from 'prom-client';
import type { Logger } from '../logger.js';

/** What the built-in sources report to. */
export interface SourceEnvironment {
  log: Logger;
  metrics: Registry;
  /** Of the config or the database, where either has one. */
  passphrase?: string;
  /** The config's, from which the ends of a remote lake are searched for. */
  startLedger?: number | string;
  /** Called at each failed attempt to read ledgers, so that health shows a stall while retries go on. */
  onTrouble(message: string): void;
}
