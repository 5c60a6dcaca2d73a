import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHarness, type Harness, type SimulatedChain } from '@starwake/testing';
import { prerequisites } from '@starwake/testing/vitest';
import { type Action, FIRST_LEDGER, type Plan } from '../plan.js';
import { configured, type Entry, indexingEntries, servingEntries } from '../plugins.js';
import { type WatchedDatabase, watchedDatabase } from './database.js';
import { startReceiver } from './receiver.js';
import { startRedis } from './redis.js';
import { startGrowingRpc } from './rpc.js';
import { Service } from './service.js';

export type Tally = Partial<Record<Action | 'plugin added', number>>;

/** Only catches hangs. */
const PATIENCE_MS = 480_000;

/** The indexer under test, and everything that it talks to. */
export class World {
  /** The faults that really happened, which is fewer than were planned. */
  readonly fired: Tally = {};
  /** The plugins whose rebuild was asked for. */
  readonly rebuilds: string[] = [];
  readonly lives: Service[] = [];
  database!: WatchedDatabase;
  rpc!: Awaited<ReturnType<typeof startGrowingRpc>>;
  receiver!: Awaited<ReturnType<typeof startReceiver>>;
  redis?: Awaited<ReturnType<typeof startRedis>>;
  /** How long the last start took, which shows how busy the machine is. */
  startSeconds = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), 'starwake-'));

  constructor(
    readonly plan: Plan,
    private readonly preload?: string,
  ) {}

  get service(): Service {
    return this.lives.at(-1)!;
  }

  /** The indexing plugins of the present life. */
  get entries(): Entry[] {
    const absent = this.lives.length > 1 ? [] : this.plan.latePlugins;
    return indexingEntries(this.plan).filter(([name]) => !absent.includes(name));
  }

  count(fault: keyof Tally, times = 1): void {
    this.fired[fault] = (this.fired[fault] ?? 0) + times;
  }

  async open(chain: SimulatedChain): Promise<void> {
    this.database = await watchedDatabase(this.plan.dialect);
    this.rpc = await startGrowingRpc(chain, this.plan.firstTip);
    this.receiver = await startReceiver(() => this.count('receiver down'));
    if (prerequisites.redis) this.redis = await startRedis(this.folder);
  }

  async start(): Promise<void> {
    const { plan } = this;
    const file = join(this.folder, 'indexer.config.json');
    const isLast = this.lives.length === plan.steps.filter(({ action }) => action === 'sigkill').length;
    const entries = this.lives.length > 0 ? indexingEntries(plan) : this.entries;
    const config = {
      source: { rpc: this.rpc.url, pollSeconds: 0.3, timeoutSeconds: 3, pageSize: 25 },
      database: this.database.faultyLocation,
      redis: this.redis?.url,
      contracts: 'all',
      startLedger: FIRST_LEDGER,
      retentionLedgers: isLast ? plan.retentionLedgers : 0,
      api: { port: 0 },
      plugins: [...entries, ...servingEntries(this.receiver.url)],
    };
    writeFileSync(file, JSON.stringify(config));
    this.lives.push(new Service(file, this.preload));
    const began = Date.now();
    await this.until('the API listens', () => this.service.url);
    this.startSeconds = (Date.now() - began) / 1000;
  }

  /** Opens the database from this process, as a command beside the indexer does. */
  async beside<Result>(work: (harness: Harness) => Promise<Result>): Promise<Result> {
    const harness = await createHarness({
      database: this.database.location,
      plugins: configured(this.entries),
    });
    return work(harness).finally(() => harness.close());
  }

  async cursor(): Promise<number> {
    return (await this.database.log())?.last_processed_ledger ?? 0;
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
    await Promise.all([this.rpc?.close(), this.redis?.close(), this.database?.close()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
