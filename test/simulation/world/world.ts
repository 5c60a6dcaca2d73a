import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHarness, type Harness, type SimulatedChain } from '@starwake/testing';
import { prerequisites } from '@starwake/testing/vitest';
import { s3Environment } from '../../support/s3.js';
import { startSimulatedS3, type StoreFault } from '../../support/simulated-s3.js';
import { type Action, FIRST_LEDGER, type Plan, type Upgrade } from '../plan.js';
import { configured, type Entry, indexingEntries, servingEntries } from '../plugins.js';
import { type WatchedDatabase, watchedDatabase } from './database.js';
import { startReceiver } from './receiver.js';
import { startRedis } from './redis.js';
import { startGrowingRpc } from './rpc.js';
import { Service } from './service.js';

type Circumstance = 'plugin added' | 'upgrade when pruned' | 'webhook repeated';

export type Tally = Partial<Record<Action | Upgrade['change'] | Circumstance, number>>;

/** Only catches hangs. */
const PATIENCE_MS = 180_000;

/** The indexer under test, and everything that it talks to. */
export class World {
  /** The faults that really happened, which is fewer than were planned. */
  readonly fired: Tally = {};
  /** The plugins whose rebuild was asked for. */
  rebuilds: string[] = [];
  /** The SIGKILLs so far, with which the config changes. */
  kills = 0;
  /** Set once it is installed. */
  upgrade?: Upgrade;
  /** The backup, and the rebuilds and plugins that it knows of. */
  backup?: { readonly file: string; readonly rebuilds: string[]; readonly plugins: string[] };
  readonly lives: Service[] = [];
  database!: WatchedDatabase;
  rpc!: Awaited<ReturnType<typeof startGrowingRpc>>;
  receiver!: Awaited<ReturnType<typeof startReceiver>>;
  redis?: Awaited<ReturnType<typeof startRedis>>;
  store?: Awaited<ReturnType<typeof startSimulatedS3>>;
  /** Each is met by as many requests as it has left, one fault after the other. */
  readonly storeFaults: { readonly fault: StoreFault; left: number; fire(): void }[] = [];
  /** How long the last start took, which shows how busy the machine is. */
  startSeconds = 0;
  readonly folder = mkdtempSync(join(tmpdir(), 'starwake-'));

  constructor(
    readonly plan: Plan,
    private readonly preload?: string,
  ) {}

  get service(): Service {
    return this.lives.at(-1)!;
  }

  /** The indexing plugins of the present life. */
  get entries(): Entry[] {
    const absent = this.kills > 0 ? [] : this.plan.latePlugins;
    return indexingEntries(this.plan).filter(([name]) => !absent.includes(name));
  }

  count(fault: keyof Tally, times = 1): void {
    if (times > 0) this.fired[fault] = (this.fired[fault] ?? 0) + times;
  }

  async open(chain: SimulatedChain): Promise<void> {
    this.database = await watchedDatabase(this.plan.dialect);
    this.rpc = await startGrowingRpc(chain, this.plan.firstTip);
    this.receiver = await startReceiver(
      () => this.count('receiver down'),
      () => this.count('webhook repeated'),
    );
    if (prerequisites.redis) this.redis = await startRedis(this.folder);
    if (this.plan.archiveAfterLedgers === undefined) return;
    // The checks in this process read the archive too.
    Object.assign(process.env, s3Environment);
    const due = () => this.storeFaults.find(({ left }) => left > 0);
    this.store = Object.assign(await startSimulatedS3(), {
      faultOf: () => due()?.fault,
      onFault: () => void (due()!.fire(), due()!.left--),
    });
  }

  async start(): Promise<void> {
    const { plan } = this;
    const file = join(this.folder, 'indexer.config.json');
    const prunes = this.kills === plan.steps.filter(({ action }) => action === 'sigkill').length;
    const config = {
      source: { rpc: this.rpc.url, pollSeconds: 0.3, timeoutSeconds: 3, pageSize: 25 },
      database: this.database.faultyLocation,
      redis: this.redis?.url,
      contracts: 'all',
      startLedger: FIRST_LEDGER,
      retentionLedgers: prunes ? plan.retentionLedgers : 0,
      archive: this.store && { ...this.store.archive, afterLedgers: plan.archiveAfterLedgers },
      rowCacheMegabytes: plan.rowCacheMegabytes,
      api: { port: 0 },
      plugins: [...this.entries, ...servingEntries(this.receiver.url)],
    };
    writeFileSync(file, JSON.stringify(config));
    this.lives.push(new Service(file, this.preload, this.upgrade));
    const began = Date.now();
    await this.until('the API listens', () => this.service.url);
    this.startSeconds = (Date.now() - began) / 1000;
  }

  /** Stops the indexer as an operator does. */
  async stop(): Promise<void> {
    if (this.service.hasExited) throw new Error('The process ended by itself.');
    void this.service.kill('SIGTERM');
    await this.until('the process stops', () => this.service.hasExited);
  }

  /** Opens the database from this process, as a command beside the indexer does. */
  async beside<Result>(work: (harness: Harness) => Promise<Result>): Promise<Result> {
    const harness = await createHarness({
      database: this.database.location,
      plugins: configured(this.entries, this.upgrade),
    });
    return work(harness).finally(() => harness.close());
  }

  private async logState(column: string): Promise<number> {
    const row = await this.database.first<{ value: unknown }>(
      `select ${column} as value from indexer_cursor`,
    );
    return Number(row?.value ?? 0);
  }

  cursor(): Promise<number> {
    return this.logState('last_processed_ledger');
  }

  async isPruned(): Promise<boolean> {
    return (await this.logState('pruned_below + retained_from')) > 0;
  }

  async isLevel(): Promise<boolean> {
    return (await this.cursor()) >= this.rpc.tip;
  }

  /** No fault but SIGKILL may end the process, so that is a failure too. */
  async until(what: string, check: () => unknown, everyMs = 100): Promise<void> {
    for (const deadline = Date.now() + PATIENCE_MS; !(await check()); await sleep(everyMs)) {
      if (this.service.hasExited) throw new Error(`The process ended by itself before ${what}.`);
      if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    }
  }

  async close(): Promise<void> {
    await this.lives.at(-1)?.kill();
    this.receiver?.close();
    this.store?.close();
    await Promise.all([this.rpc?.close(), this.redis?.close(), this.database?.close()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
