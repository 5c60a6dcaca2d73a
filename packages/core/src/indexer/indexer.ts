import type { Registry } from 'prom-client';
import type { Logger } from '../base/logger.js';
import type { ResolvedConfig } from '../config/config.js';
import type { RequestReads } from '../db/request-reads.js';
import type { HostOptions, RunOptions } from '../host/host.js';
import type { AddedAddress } from '../log/added-addresses.js';
import type { LogReader } from '../log/reader.js';
import type { CommitListener } from '../log/writer.js';
import type { Database } from '../plugin/database.js';
import type { Command, CommandContext } from '../plugin/definition.js';
import type { Role } from '../plugin/hooks.js';
import type { PluginRoutes } from '../plugin/routes.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import type { BackfillOptions } from './backfill.js';
import type { Exported } from './export.js';
import type { SyncResult } from './sync.js';
import type { VerifyOptions, VerifyResult } from './verify.js';

export interface IndexerOptions extends HostOptions {
  /** What this process does. A one-off command has no role. */
  roles: readonly Role[];
  /** Refuse a database that does not exist yet, rather than create it. */
  mustExist?: boolean;
  /** A stand-in for the configured source, as the test kit needs. */
  source?: Source;
}

/** A database with its plugins set up: what the CLI, the API and the test kit drive. */
export interface Indexer {
  /** Random, and the same in every process that opens this database. */
  readonly id: string;
  readonly config: ResolvedConfig;
  readonly log: Logger;
  readonly metrics: Registry;
  readonly database: Database;
  readonly reader: LogReader;
  readonly routes: readonly PluginRoutes[];
  /** Listens to the commits of this process. Each is awaited, so a listener must be prompt. */
  onLocalCommit(listener: CommitListener): () => void;
  /** Runs a request's work, so that it reads each table by the declaration of its live generation. */
  serve<Result>(work: () => Promise<Result>, canRepeat: boolean): Promise<Result>;
  /** The plugins whose tables are still those of the deployment that this process is to take over from. */
  awaitedPlugins(): Promise<string[]>;
  /** Makes what bounds the reads of one request. */
  requestReads(): RequestReads;
  /** How many commits have changed plugins' rows, and whether this process made the last of them. */
  revision(): Promise<{ revision: number; isOwn: boolean }>;
  /**
   * Does the work of this process's roles until the signal aborts. It rides out passing faults, waits
   * while another process ingests, and rejects only for what an operator must fix.
   */
  run(options: RunOptions): Promise<void>;
  /** Indexes through `to`, or to the source's end, and lets every plugin and sink catch up. */
  sync(options: RunOptions & { from?: number; to?: number }): Promise<SyncResult>;
  /** Queues what the log lacks of some ledgers for workers, and gives the ranges. */
  backfill(options: BackfillOptions): Promise<LedgerRange[]>;
  /** Compares the log with the source, and can repair it. */
  verify(options: VerifyOptions): Promise<VerifyResult>;
  /** Writes a plugin's table to a Parquet file, as of one commit. */
  exportTable(table: string, file: string): Promise<Exported>;
  /** Rebuilds a plugin here, or hands the request to the process that is ingesting. */
  rebuild(plugin: string, options: RunOptions & { partial: boolean }): Promise<'rebuilt' | 'handed-over'>;
  /** Leaves a rebuild for the next `run` or `sync` to do beside its other work. */
  requestRebuild(plugin: string): Promise<void>;
  /** Follows these from the ingester's next ledger on, besides the config's. Gives how many were new. */
  addAddresses(addresses: readonly string[]): Promise<number>;
  addedAddresses(): Promise<AddedAddress[]>;
  /** The tables that `drop` would remove. Throws if the plugin is unknown, or still configured. */
  tablesToDrop(plugin: string): Promise<string[]>;
  drop(plugin: string): Promise<void>;
  runCommand(
    plugin: string,
    command: Command,
    input: Pick<CommandContext<unknown>, 'args' | 'flags' | 'print'>,
  ): Promise<void>;
  /** Calls the `stop` hooks and closes every connection. */
  close(): Promise<void>;
}
