import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, startApi } from '@starwake/api';
import { type Logger, StarwakeError } from '@starwake/core';
import { type Indexer, openIndexer } from '@starwake/core/internal';
import { reportProgress } from '../../terminal/progress.js';
import { print } from '../../terminal/status-line.js';
import { countOf } from '../../terminal/text.js';
import { FailureReporter } from './failures.js';
import type { LoadedProject, Project } from './project.js';

const POLL_MS = 250;
/** An editor may empty a file before it writes it. */
const DEBOUNCE_MS = 50;

interface Run {
  readonly stop: AbortController;
  readonly ended: Promise<void>;
}

/** Indexes and serves, and replaces the indexer behind the API whenever the project's files change. */
export class DevServer {
  private readonly failures = new FailureReporter();
  private readonly log: Logger;
  /** The code with which each plugin's last rebuild was asked for. */
  private built: LoadedProject['code'] = new Map();
  private indexer!: Indexer;
  private api!: Api;
  private run?: Run;
  private fatal?: { error: unknown };

  constructor(
    private readonly project: Project,
    log: Logger,
  ) {
    this.log = this.failures.around(log);
  }

  async serve(signal: AbortSignal): Promise<void> {
    const loaded = await this.project.load();
    this.indexer = await this.open(loaded);
    try {
      this.api = await startApi(this.indexer);
      await this.rebuildChanged(loaded);
      this.resume();
      print(`API: ${this.api.url}`);
      print(`Watching ${countOf(this.project.files.length, 'file')}.`);
      while (!signal.aborted && !this.fatal) {
        await sleep(POLL_MS);
        if (this.project.hasChanged) await this.reload();
      }
      if (this.fatal) throw this.fatal.error;
    } finally {
      await this.pause();
      await (this.api as Api | undefined)?.close();
      await this.indexer.close();
    }
  }

  private async reload(): Promise<void> {
    try {
      await sleep(DEBOUNCE_MS);
      const loaded = await this.project.load();
      // Opening may alter tables, and SQLite has one writer.
      await this.pause();
      const [previous, next] = [this.indexer, await this.open(loaded)];
      await this.api.switchTo(next).catch(async (error: unknown) => {
        await next.close();
        throw error;
      });
      this.indexer = next;
      await previous.close();
      this.failures.reset();
      const rebuilt = await this.rebuildChanged(loaded);
      print(rebuilt.length > 0 ? `Reloaded. Rebuilding ${rebuilt.join(', ')} from the log.` : 'Reloaded.');
      const [was, is] = [previous.config.api, next.config.api];
      if (was.host !== is.host || was.port !== is.port) print('A new host or port takes a restart.');
    } catch (error) {
      this.failures.showReloadError(error);
    }
    this.resume();
  }

  private async open({ config }: LoadedProject): Promise<Indexer> {
    if (config.database === ':memory:') {
      const message = 'A database in memory would lose its log at every save. Give --database a file.';
      throw new StarwakeError('invalid_config', message);
    }
    return openIndexer(config, { log: this.log, roles: ['ingest', 'api', 'worker'] });
  }

  /** At the start all count as changed, since nothing tells what was edited in the meantime. */
  private async rebuildChanged({ code }: LoadedProject): Promise<string[]> {
    const { plugins } = await this.indexer.database.status();
    const changed = plugins
      .filter(({ name, cursor }) => cursor > 0 && code.has(name) && code.get(name) !== this.built.get(name))
      .map(({ name }) => name);
    for (const name of changed) await this.indexer.requestRebuild(name);
    this.built = code;
    return changed;
  }

  private resume(): void {
    if (this.run) return;
    const stop = new AbortController();
    this.failures.database = this.indexer.database;
    const running = this.indexer.run({ signal: stop.signal, onProgress: reportProgress(this.log) });
    this.run = { stop, ended: running.catch((error: unknown) => void (this.fatal = { error })) };
  }

  private async pause(): Promise<void> {
    this.run?.stop.abort();
    await this.run?.ended;
    this.run = undefined;
  }
}
