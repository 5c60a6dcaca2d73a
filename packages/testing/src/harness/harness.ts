import { type Api, startApi } from '@starwake/api';
import type { Config, Database, Logger, Row, Status, Table } from '@starwake/core';
import { type Indexer, openIndexer, resolveConfig } from '@starwake/core/internal';
import { SimulatedChain } from '../chain/simulated-chain.js';
import { chainSource, chainTransport } from '../chain/views.js';
import { type SimulatedRpc, startSimulatedRpc } from '../rpc/server.js';

export interface LogLine {
  readonly level: 'debug' | 'info' | 'warn' | 'error';
  readonly message: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

/** A logger that appends to `lines`. */
function memoryLog(lines: LogLine[], bound: Record<string, unknown> = {}): Logger {
  const at =
    (level: LogLine['level']) =>
    (first: object | string, message?: string): void => {
      const isBare = typeof first === 'string';
      lines.push({
        level,
        message: isBare ? first : (message ?? ''),
        fields: isBare ? bound : { ...bound, ...first },
      });
    };
  return {
    debug: at('debug'),
    info: at('info'),
    warn: at('warn'),
    error: at('error'),
    child: (fields) => memoryLog(lines, { ...bound, ...fields }),
  };
}

export type Snapshot = Record<string, Record<string, unknown>[]>;

/** These tables' rows by key, without what differs between equal runs: stamps of writing, and `seq`. */
async function snapshotOf(database: Database, tables: readonly Table[]): Promise<Snapshot> {
  const snapshot: Snapshot = {};
  for (const table of tables) {
    const rows: Snapshot[string] = (snapshot[table.name] = []);
    const isCompared = ([name]: [string, unknown]): boolean =>
      name !== 'seq' && !table.columns[name]?.spec.stamp;
    for await (const row of database.table(table).scan())
      rows.push(Object.fromEntries(Object.entries(row).filter(isCompared)));
  }
  return snapshot;
}

/** A config, in which `database` defaults to memory, `contracts` to all and `startLedger` to the oldest. */
export interface HarnessOptions extends Config {
  /** Default: a new, empty one. */
  chain?: SimulatedChain;
  /** Reads the chain over HTTP from a simulated RPC. Default: directly. */
  rpc?: boolean;
  /** False makes every chain read fail, as with no RPC configured. */
  chainReads?: boolean;
  /** Without `rpc`. Default: all that is new, in one batch. */
  ledgersPerBatch?: number;
}

const failingReads: ReturnType<typeof chainTransport> = {
  entries: async (keys) => keys.map(() => null),
  call: async () => null,
};

/** Runs plugins on the real runtime and API, over a simulated chain. Close it when the test ends. */
export function createHarness(options: HarnessOptions = {}): Promise<Harness> {
  return Harness.create(options);
}

export class Harness {
  readonly chain: SimulatedChain;
  /** All that has been logged, across restarts. */
  readonly logs: LogLine[] = [];
  #options: HarnessOptions;
  #indexer!: Indexer;
  #rpc?: SimulatedRpc;
  #api?: Promise<Api>;
  #running?: Promise<void>;
  #stop = new AbortController();

  private constructor(options: HarnessOptions) {
    this.chain = options.chain ?? new SimulatedChain();
    this.#options = { contracts: 'all', startLedger: 'oldest', database: ':memory:', ...options };
  }

  static async create(options: HarnessOptions): Promise<Harness> {
    const harness = new Harness(options);
    try {
      await harness.#open();
    } catch (error) {
      await harness.#rpc?.close();
      throw error;
    }
    return harness;
  }

  get database(): Database {
    return this.#indexer.database;
  }

  /** For injecting faults. */
  get rpc(): SimulatedRpc {
    if (!this.#rpc) throw new Error('This harness has no RPC. Create it with { rpc: true }.');
    return this.#rpc;
  }

  /**
   * Indexes what the chain has, and runs every poll and sink. It throws if anything is left undone. What the
   * chain held before the first call is history, and notifies no one.
   */
  async sync(range: { from?: number; to?: number } = {}): Promise<void> {
    const { undone } = await this.#indexer.sync({ ...range, signal: this.#stop.signal });
    if (undone.length > 0) throw new Error(undone.join('\n'));
  }

  /** Follows the chain and runs the plugins' tasks, as `starwake start` does, until `stop` or `close`. */
  start(): void {
    this.#running ??= this.#indexer.run({ signal: this.#stop.signal });
    // `stop` reports the error.
    this.#running.catch(() => undefined);
  }

  /** Ends what `start` began. It throws if that had failed. */
  async stop(): Promise<void> {
    const running = this.#running;
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#running = undefined;
    await running;
  }

  async rebuild(plugin: string, { partial = false } = {}): Promise<void> {
    await this.#indexer.rebuild(plugin, { partial, signal: this.#stop.signal });
  }

  /** Opens the same database again, with these changes to the options. */
  async restart(changes: Omit<HarnessOptions, 'chain'> = {}): Promise<void> {
    if (this.#options.database === ':memory:')
      throw new Error('A database in memory cannot be opened again. Give the harness a database file.');
    await this.#shut();
    this.#options = { ...this.#options, ...changes };
    await this.#open();
  }

  status(): Promise<Status> {
    return this.database.status();
  }

  /** Every row, in the order of the primary key. */
  async rows<T extends Table>(table: T): Promise<Row<T>[]> {
    const rows: Row<T>[] = [];
    for await (const row of this.database.table(table).scan()) rows.push(row);
    return rows;
  }

  /** The rows of every derived table, in a form that is equal for equal runs. */
  snapshot(): Promise<Snapshot> {
    const tables = this.#indexer.config.plugins.flatMap(({ definition }) =>
      Object.values(definition.tables ?? {}),
    );
    return snapshotOf(
      this.database,
      tables.filter(({ durable }) => !durable),
    );
  }

  /** The API's address. The server starts on first use. */
  async url(): Promise<string> {
    return (await (this.#api ??= startApi(this.#indexer))).url;
  }

  async fetch(path: string, init?: RequestInit): Promise<Response> {
    return fetch((await this.url()) + path, init);
  }

  /** The JSON of a successful answer. Any other throws. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Tests reach into answers freely.
  async get<Body = any>(path: string): Promise<Body> {
    const response = await this.fetch(path);
    if (!response.ok) throw new Error(`GET ${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Body;
  }

  /** Runs a plugin's command, such as `keys create`, and gives the lines that it printed. */
  async command(
    words: string,
    args: Record<string, string> = {},
    flags: Record<string, string | boolean> = {},
  ): Promise<string[]> {
    for (const { definition } of this.#indexer.config.plugins) {
      const command = definition.commands?.find(({ usage }) => usage.replace(/ [<[].*/, '') === words);
      if (!command) continue;
      const lines: string[] = [];
      await this.#indexer.runCommand(definition.name, command, {
        args,
        flags,
        print: (line) => void lines.push(line),
      });
      return lines;
    }
    throw new Error(`No plugin has the command "${words}".`);
  }

  async close(): Promise<void> {
    await this.#shut().finally(() => this.#rpc?.close());
  }

  async #open(): Promise<void> {
    const { rpc, chainReads = true, ledgersPerBatch, ...given } = this.#options;
    delete given.chain;
    if (rpc) this.#rpc ??= await startSimulatedRpc(this.chain);
    const source = { pollSeconds: 0.05, ...(rpc && { rpc: this.rpc.url }), ...given.source };
    const config = await resolveConfig(
      { ...given, source, api: { port: 0, ...given.api } },
      { folder: process.cwd() },
    );
    const isDirect = !source.rpc && !source.lake && !source.archive;
    this.#indexer = await openIndexer(config, {
      log: memoryLog(this.logs),
      roles: ['ingest', 'api', 'worker'],
      source: isDirect ? chainSource(this.chain, { ledgersPerBatch }) : undefined,
      transport: !chainReads ? failingReads : source.rpc ? undefined : chainTransport(this.chain),
    });
  }

  async #shut(): Promise<void> {
    try {
      await this.stop();
    } finally {
      await this.#api?.then(
        (api) => api.close(),
        () => undefined,
      );
      this.#api = undefined;
      await this.#indexer.close();
    }
  }
}
